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

/** The logs to buy: for blueprints that name them, for those that take anything, and for planks that are not on the sawbench yet. */
function logsLacking(crew: Crew, planks: number): number {
  const { site, state } = crew;
  const others = BUILDING_ITEMS.filter((type) => type !== 'log').map((type) => Math.max(0, surplusOf(crew, type)));
  const forAny = site.ledger.wanted(site.regionOf(onGround(DORM_DOOR)), 'any') - sum(others);
  const sawing = state.crew.workers.filter(({ job }) => job?.kind === 'craft' && job.process === 'sawPlanks').length;
  const toSaw = Math.ceil(planks / PROCESSES.sawPlanks.yields) - sawing;
  return Math.max(0, forAny) + Math.max(0, toSaw) - surplusOf(crew, 'log');
}

/** How many the workshops have been asked for. An order to keep a stock never runs out. */
function onOrder({ site }: Crew, type: Requirement): number {
  const orders = site.building.orders.filter(({ recipe }) => PROCESSES[recipe].output === type);
  return sum(orders.map(({ goal, count }) => (goal === 'make' ? count : Infinity)));
}

/** The shortages as items to come by, less those that are on order. */
function shoppingList(crew: Crew): [ItemType, number][] {
  const list = recordOf(BUILDING_ITEMS, (type) => -surplusOf(crew, type));
  list.log = logsLacking(crew, list.planks);
  return BUILDING_ITEMS.map((type): [ItemType, number] => [
    type,
    Math.min(list[type] - onOrder(crew, type), MAX_ORDER_COUNT),
  ]).filter(([, count]) => count > 0);
}

/** Whether the workshops will make up every shortage, with nothing more from the player. */
export const isAllOnOrder = (crew: Crew): boolean => shoppingList(crew).length === 0;

/** The orders that would make up the shortages. */
export function restockings(crew: Crew): Restocking[] {
  const { stockpiles } = crew.site.building;
  return shoppingList(crew).flatMap(([itemType, count]): Restocking[] => {
    const recipe = WORK_IDS.find((id) => PROCESSES[id].output === itemType);
    if (recipe) return [{ type: 'addOrder', recipe, goal: 'make', count }];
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
