import { accept, refuse, type Result } from '../core/result';
import { takeId, type Order, type Supplies } from './supplies';

export const MAX_ORDERS = 12;
export const MAX_ORDER_COUNT = 400;

export function addOrder(supplies: Supplies, { recipe, goal, count }: Omit<Order, 'id'>): Result {
  if (supplies.orders.length >= MAX_ORDERS) return refuse(`The workshops take ${MAX_ORDERS} orders at a time.`);
  supplies.orders.push({ id: takeId(supplies), recipe, goal, count });
  return accept();
}
