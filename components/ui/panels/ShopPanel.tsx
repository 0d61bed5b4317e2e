import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { ADDITIVES, INPUTS, type AdditiveId, type InputId } from '../../../lib/items/goods';
import { GEAR, gearNeeds, type Gear } from '../../../lib/story/gear';
import { isNight } from '../../../lib/town/clock';
import { PERKS } from '../../../lib/town/perks';
import { charge, dollars } from '../../../lib/town/wallet';
import {
  isBroke,
  NIGHT_PRICE_FACTORS,
  priceNow,
  shopItemName,
  SHOPS,
  unlessRanked,
  type ShopId,
  type ShopItem,
} from '../../../lib/trade/shops';
import { inPantry } from '../../../lib/trade/trade';
import { act, useView } from '../../state/game';
import { Button, Row } from '../controls';
import { PerkRow } from '../PerkRow';
import { percent } from '../format';
import { Effects } from '../icons';
import { Panel, Speech } from './Panel';

function purposeOf({ kind, refId }: ShopItem): ReactNode {
  if (kind === 'additive') return <Effects effects={[ADDITIVES[refId as AdditiveId].effect]} />;
  if (kind === 'input') return INPUTS[refId as InputId].use;
  return kind === 'key' ? 'Opens a gate for good' : 'The base of one batch: five bottles';
}

function ItemRow({ shopId, item }: { shopId: ShopId; item: ShopItem }): ReactNode {
  const { price, owned, isLocked } = useView(({ world }) => ({
    price: charge(world, priceNow(world.tick, shopId, item)),
    owned: item.kind === 'key' ? Number(world.keys.includes(item.refId)) : inPantry(world.trade, item.refId),
    isLocked: unlessRanked(world, item) !== null,
  }));
  const name = shopItemName(item);
  const buy = (count: number): boolean => act({ type: 'buy', shopId, refId: item.refId, count });
  const title = (
    <>
      {name} {owned > 0 && <span className="badge">{item.kind === 'key' ? 'Owned' : `have ${owned}`}</span>}
    </>
  );
  return (
    <Row title={title} note={purposeOf(item)}>
      {isLocked ? (
        <span className="locked">
          <Lock aria-label="Locked" /> Rank {item.rankReq}
        </span>
      ) : item.kind === 'key' && owned > 0 ? null : (
        <>
          <Button primary repeats about={name} onClick={() => buy(1)}>
            Buy {dollars(price)}
          </Button>
          {item.kind !== 'key' && (
            <Button about={`buy five ${name}`} onClick={() => buy(5)}>
              ×5 {dollars(5 * price)}
            </Button>
          )}
        </>
      )}
    </Row>
  );
}

function GearRow({ gear }: { gear: Gear }): ReactNode {
  const { id, price } = gear;
  const { due, isOwned, needs } = useView(({ world }) => ({
    due: charge(world, price),
    isOwned: world.perks.includes(id),
    needs: gearNeeds(world, gear),
  }));
  const { name } = PERKS[id];
  return (
    <PerkRow id={id} needs={isOwned ? null : needs}>
      {isOwned ? (
        <span className="badge">Owned</span>
      ) : (
        <Button primary disabled={needs !== null} about={name} onClick={() => act({ type: 'buyGear', gearId: id })}>
          Buy {dollars(due)}
        </Button>
      )}
    </PerkRow>
  );
}

export function ShopPanel({ id }: { id: ShopId }): ReactNode {
  const { broke, night } = useView(({ world }) => ({ broke: isBroke(world), night: isNight(world.tick) }));
  const nightFactor = NIGHT_PRICE_FACTORS[id];
  return (
    <Panel title={SHOPS[id].name}>
      <Speech speakerId={id} />
      {nightFactor && (
        <p>
          {night
            ? `Night prices: ${percent(1 - nightFactor)} off.`
            : `Prices fall by ${percent(1 - nightFactor)} after dark.`}
        </p>
      )}
      {broke && id === 'supplier' && (
        <Button primary onClick={() => act({ type: 'begForSyrup' })}>
          Ask for a syrup on the house
        </Button>
      )}
      <ul>
        {SHOPS[id].items.map((item) => (
          <ItemRow key={item.refId} shopId={id} item={item} />
        ))}
        {GEAR.map((gear) => gear.shopId === id && <GearRow key={gear.id} gear={gear} />)}
      </ul>
      <small>Once you have bought here, this shop also delivers to your bench, garden and kettle.</small>
    </Panel>
  );
}
