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

/** The orders that would make up the shortages, apart from those that a workshop has already. */
export function restockings(crew: Crew): Restocking[] {
  const { orders, stockpiles } = crew.site.building;
  return shortages(crew).flatMap(([type, short]): Restocking[] => {
    const [itemType, count] = [type === 'any' ? 'log' : type, Math.min(short, MAX_ORDER_COUNT)];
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
  const surplus = recordOf(BUILDING_ITEMS, (type) => site.ledger.surplus(region, type) + beingStored(crew, type));
  const spare = sum(Object.values(surplus).map((count) => Math.max(0, count)));
  return REQUIREMENTS.map((type): [Requirement, number] => [
    type,
    type === 'any' ? site.ledger.wanted(region, type) - spare : -surplus[type],
  ]).filter(([, count]) => count > 0);
}
