import type { Tile } from '../core/tiles';
import type { BuildingItem, Item } from '../items/items';
import type { WorkshopRecipeId } from '../items/processes';
import type { Blueprint, Piece } from './pieces';

export interface Stockpile {
  id: number;
  tiles: Tile[];
  accepts: BuildingItem[];
}

export const ORDER_AIMS = ['make', 'keep'] as const;

export interface Order {
  id: number;
  recipe: WorkshopRecipeId;
  /** Make so many more, or keep so many in stock. */
  goal: (typeof ORDER_AIMS)[number];
  count: number;
}

/** A tree to fell or a boulder to break. */
export interface Mark extends Tile {
  id: number;
}

export interface Building {
  /** One sequence numbers everything, workers included, so an id alone says what is claimed. */
  nextId: number;
  /** Loose items only. A carried one is its carrier's load. */
  items: Item[];
  blueprints: Blueprint[];
  pieces: Piece[];
  stockpiles: Stockpile[];
  orders: Order[];
  marks: Mark[];
}

export function newBuilding(): Building {
  return { nextId: 1, items: [], blueprints: [], pieces: [], stockpiles: [], orders: [], marks: [] };
}

export const takeId = (building: Building): number => building.nextId++;
