import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { orderStatus } from '../../../lib/crew/reasons';
import { freeItems } from '../../../lib/crew/supply';
import { nameOf } from '../../../lib/items/items';
import { WORK_IDS, PROCESSES, STATIONS, type StationKind, type WorkId } from '../../../lib/items/processes';
import { act, useView } from '../../state/game';
import { Button, Choice, Row } from '../controls';
import { ItemIcon } from '../icons';
import { Panel } from './Panel';

const AMOUNTS = [4, 8, 20, 40, 100];

export function WorkshopPanel({ id }: { id: StationKind }): ReactNode {
  const [count, setCount] = useState(8);
  const { orders, free } = useView(({ world, crew }) => ({
    orders: world.building.orders
      .filter(({ recipe }) => PROCESSES[recipe].station === id)
      .map((order) => ({ ...order, status: orderStatus(crew, order) })),
    free: freeItems(crew),
  }));
  // One standing order a recipe: a new amount takes the place of the old.
  const keepInStock = (recipe: WorkId): void => {
    for (const order of orders)
      if (order.recipe === recipe && order.goal === 'keep') act({ type: 'cancelOrder', orderId: order.id });
    act({ type: 'addOrder', recipe, goal: 'keep', count });
  };
  return (
    <Panel title={STATIONS[id].name}>
      <div className="cluster">
        <b>How many</b>
        <Choice label="How many" values={AMOUNTS} value={count} onPick={setCount} />
      </div>
      <ul>
        {WORK_IDS.filter((recipe) => PROCESSES[recipe].station === id).map((recipe) => {
          const { name, input, output, yields } = PROCESSES[recipe];
          return (
            <li key={recipe} className="block">
              <b>
                <ItemIcon type={output} /> {name}
              </b>
              <small>
                {yields} {input ? `from each load of ${nameOf(input).toLowerCase()}` : 'at a time'}. {free[output]} free
                now.
              </small>
              <div className="cluster">
                <Button primary about={name} onClick={() => act({ type: 'addOrder', recipe, goal: 'make', count })}>
                  Make {count}
                </Button>
                <Button about={name} onClick={() => keepInStock(recipe)}>
                  Keep {count} in stock
                </Button>
              </div>
            </li>
          );
        })}
      </ul>
      <h3>Orders</h3>
      {orders.length === 0 && <small>None. Builders fill orders between their blueprints.</small>}
      <ul>
        {orders.map((order) => (
          <Row
            key={order.id}
            title={`${PROCESSES[order.recipe].name}: ${order.goal} ${order.count}`}
            note={order.status}
          >
            <Button
              icon={Trash2}
              label="Remove this order"
              onClick={() => act({ type: 'cancelOrder', orderId: order.id })}
            />
          </Row>
        ))}
      </ul>
    </Panel>
  );
}
