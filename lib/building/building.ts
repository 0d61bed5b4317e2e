import type { Tile } from '../core/tiles';
import type { Supplies } from '../items/supplies';
import type { Blueprint, Piece } from './pieces';

/** A tree to fell or a boulder to break. */
export interface Mark extends Tile {
  id: number;
}

export interface Building extends Supplies {
  blueprints: Blueprint[];
  pieces: Piece[];
  marks: Mark[];
}

export function newBuilding(): Building {
  return { nextId: 1, items: [], blueprints: [], pieces: [], stockpiles: [], orders: [], marks: [] };
}
