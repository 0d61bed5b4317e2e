import { Square, SquareCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { isFor, ITEMS, STORED_ITEMS } from '../../../lib/items/items';
import { ITEMS_PER_TILE } from '../../../lib/items/stockpiles';
import { has } from '../../../lib/town/modes';
import { dollars } from '../../../lib/town/wallet';
import { act, useView } from '../../state/game';
import { Button, Row } from '../controls';
import { ItemIcon } from '../icons';
import { Panel } from './Panel';

export function StockpilePanel({ id }: { id: number }): ReactNode {
  const { accepts, held, size, isFree } = useView(({ world, site }) => {
    const { tiles = [], accepts: filter = [] } = world.building.stockpiles.find((each) => each.id === id) ?? {};
    const items = tiles.flatMap((tile) => site.items.at(site.grid.groundIndex(tile)));
    const counts = STORED_ITEMS.map((type) => items.filter((item) => item.type === type).length);
    return { accepts: filter, held: counts, size: tiles.length, isFree: !has(world, 'prices') };
  });
  return (
    <Panel title="Stockpile">
      <p>
        {size} tiles, each for {ITEMS_PER_TILE} items of one kind. Orders arrive here at once.
      </p>
      <ul>
        {STORED_ITEMS.map((type, n) => {
          const { name, price, source } = ITEMS[type];
          const isAccepted = accepts.includes(type);
          const toggled = isAccepted ? accepts.filter((each) => each !== type) : [...accepts, type];
          const title = (
            <>
              <ItemIcon type={type} /> {held[n]} {name}
            </>
          );
          return (
            <Row key={type} title={title} note={source}>
              {isAccepted && isFor('building', type) && (isFree || price) && (
                <Button
                  primary
                  about={name}
                  onClick={() => act({ type: 'orderItems', stockpileId: id, itemType: type, count: ITEMS_PER_TILE })}
                >
                  Order {ITEMS_PER_TILE}
                  {!isFree && `: ${dollars(price! * ITEMS_PER_TILE)}`}
                </Button>
              )}
              <Button
                icon={isAccepted ? SquareCheck : Square}
                about={name}
                aria-pressed={isAccepted}
                onClick={() => act({ type: 'filterStockpile', stockpileId: id, accepts: toggled })}
              >
                Keep
              </Button>
            </Row>
          );
        })}
      </ul>
    </Panel>
  );
}
