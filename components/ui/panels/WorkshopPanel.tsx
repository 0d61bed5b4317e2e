import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { orderStatus } from '../../../lib/crew/reasons';
import { freeItems } from '../../../lib/crew/supply';
import { nameOf } from '../../../lib/items/items';
import {
  WORKSHOP_RECIPE_IDS,
  WORKSHOP_RECIPES,
  WORKSHOPS,
  type WorkshopId,
  type WorkshopRecipeId,
} from '../../../lib/items/processes';
import { act, useView } from '../../state/game';
import { Button, Choice, Row } from '../controls';
import { ItemIcon } from '../icons';
import { Panel } from './Panel';

const AMOUNTS = [4, 8, 20, 40, 100];

export function WorkshopPanel({ id }: { id: WorkshopId }): ReactNode {
  const [count, setCount] = useState(8);
  const { orders, free } = useView(({ world, crew }) => ({
    orders: world.building.orders
      .filter(({ recipe }) => WORKSHOP_RECIPES[recipe].workshop === id)
      .map((order) => ({ ...order, status: orderStatus(crew, order) })),
    free: freeItems(crew),
  }));
  // One standing order a recipe: a new amount takes the place of the old.
  const keepInStock = (recipe: WorkshopRecipeId): void => {
    for (const order of orders)
      if (order.recipe === recipe && order.goal === 'keep') act({ type: 'cancelOrder', orderId: order.id });
    act({ type: 'addOrder', recipe, goal: 'keep', count });
  };
  return (
    <Panel title={WORKSHOPS[id].name}>
      <div className="cluster">
        <b>How many</b>
        <Choice label="How many" values={AMOUNTS} value={count} onPick={setCount} />
      </div>
      <ul>
        {WORKSHOP_RECIPE_IDS.filter((recipe) => WORKSHOP_RECIPES[recipe].workshop === id).map((recipe) => {
          const { name, input, output, yields } = WORKSHOP_RECIPES[recipe];
          return (
            <li key={recipe} className="block">
              <b>
                <ItemIcon type={output} /> {name}
              </b>
              <small>
                {yields} from each load of {nameOf(input).toLowerCase()}. {free[output]} free now.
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
            title={`${WORKSHOP_RECIPES[order.recipe].name}: ${order.goal} ${order.count}`}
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
