import { takeId, type Building, type Order } from '../building/building';
import { accept, refuse, type Result } from '../core/result';
import { WORKSHOP_RECIPES } from './processes';

export const MAX_ORDERS = 12;
export const MAX_ORDER_COUNT = 400;

export function addOrder(building: Building, { recipe, goal, count }: Omit<Order, 'id'>): Result {
  if (building.orders.length >= MAX_ORDERS) return refuse(`The workshops take ${MAX_ORDERS} orders at a time.`);
  building.orders.push({ id: takeId(building), recipe, goal, count });
  return accept();
}

export function removeOrder(building: Building, id: number): void {
  building.orders = building.orders.filter((order) => order.id !== id);
}

/** Counts a finished batch against its order. */
export function creditBatch(building: Building, order: Order): void {
  if (order.goal === 'keep') return;
  order.count -= WORKSHOP_RECIPES[order.recipe].yields;
  if (order.count <= 0) removeOrder(building, order.id);
}
