import type { Tile } from '../core/tiles';
import type { Item, ItemType } from './items';
import type { WorkId } from './processes';

export interface Stockpile {
  id: number;
  tiles: Tile[];
  accepts: ItemType[];
}

export const ORDER_AIMS = ['make', 'keep'] as const;

/** What the player asks of the workshops. */
export interface Order {
  id: number;
  recipe: WorkId;
  /** Its aim: to make so many more, or to keep so many in stock. */
  goal: (typeof ORDER_AIMS)[number];
  count: number;
}

export interface Supplies {
  /** One sequence numbers everything, workers included, so an id alone says what is claimed. */
  nextId: number;
  /** Loose items only. A carried one is its carrier's load. */
  items: Item[];
  stockpiles: Stockpile[];
  orders: Order[];
}

export const takeId = (supplies: Supplies): number => supplies.nextId++;
