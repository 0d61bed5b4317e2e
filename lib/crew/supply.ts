import { roomIn } from '../building/storage';
import { least, recordOf, sum } from '../core/collections';
import { onGround } from '../core/tiles';
import { BUILDING_ITEMS, ITEM_TYPES, REQUIREMENTS, type ItemType, type Requirement } from '../items/items';
import { MAX_ORDER_COUNT } from '../items/orders';
import { PROCESSES, WORK_IDS, type WorkId } from '../items/processes';
import { DORM_DOOR } from '../town/places';
import type { Crew } from './crew';
import { beingStored } from './jobs/store';

/** How many of each item are free where the crew can reach them. */
export function freeItems({ site }: Crew): Record<Requirement, number> {
  const region = site.regionOf(onGround(DORM_DOOR));
  const free = recordOf(ITEM_TYPES, (type) => site.ledger.count(region, 'free', type));
  return { ...free, any: sum(BUILDING_ITEMS.map((type) => free[type])) };
}

type Restocking =
  | { type: 'addOrder'; recipe: WorkId; goal: 'make'; count: number }
  | { type: 'orderItems'; stockpileId: number; itemType: ItemType; count: number };

const surplusOf = (crew: Crew, type: ItemType): number =>
  crew.site.ledger.surplus(crew.site.regionOf(onGround(DORM_DOOR)), type) + beingStored(crew, type);

/** The shortages as items to come by: logs for any material, and the logs that planks are sawn from too. */
function shoppingList(crew: Crew): [ItemType, number][] {
  const list = recordOf(BUILDING_ITEMS, () => 0);
  for (const [type, short] of shortages(crew)) list[type === 'any' ? 'log' : type] += short;
  const spareLogs = list.log > 0 ? 0 : surplusOf(crew, 'log');
  list.log += Math.max(0, Math.ceil(list.planks / PROCESSES.sawPlanks.yields) - spareLogs);
  return BUILDING_ITEMS.filter((type) => list[type] > 0).map((type) => [type, Math.min(list[type], MAX_ORDER_COUNT)]);
}

/** The orders that would make up the shortages, apart from those that a workshop has already. */
export function restockings(crew: Crew): Restocking[] {
  const { orders, stockpiles } = crew.site.building;
  return shoppingList(crew).flatMap(([itemType, count]): Restocking[] => {
    const recipe = WORK_IDS.find((id) => PROCESSES[id].output === itemType);
    if (recipe)
      return orders.some((order) => order.recipe === recipe) ? [] : [{ type: 'addOrder', recipe, goal: 'make', count }];
    const roomiest = least(stockpiles, (stockpile) => -roomIn(crew.site, stockpile, itemType));
    const room = roomiest ? roomIn(crew.site, roomiest, itemType) : 0;
    return room > 0 ? [{ type: 'orderItems', stockpileId: roomiest!.id, itemType, count: Math.min(count, room) }] : [];
  });
}

/** How many more of each the unclaimed blueprints need than there are. */
export function shortages(crew: Crew): [Requirement, number][] {
  const { site } = crew;
  const region = site.regionOf(onGround(DORM_DOOR));
  const surplus = recordOf(BUILDING_ITEMS, (type) => surplusOf(crew, type));
  const spare = sum(Object.values(surplus).map((count) => Math.max(0, count)));
  return REQUIREMENTS.map((type): [Requirement, number] => [
    type,
    type === 'any' ? site.ledger.wanted(region, type) - spare : -surplus[type],
  ]).filter(([, count]) => count > 0);
}
