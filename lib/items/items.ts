import { idsOf } from '../core/collections';
import type { Cell } from '../core/tiles';

interface BuildingItemRow {
  name: string;
  /** What a sketch writes for it lying loose, as a wall blueprint, and as a built wall. */
  letters: string;
  /** How many the Yard starts with. */
  startsWith: number;
  /** Only items with a price can be ordered outside the sandbox. */
  price?: number;
  /** Where more of it comes from. */
  source: string;
}

const ROWS = {
  log: { name: 'Logs', letters: 'lL1', startsWith: 20, price: 4, source: 'Fell trees, or order logs at a stockpile' },
  planks: { name: 'Planks', letters: 'pP2', startsWith: 20, source: 'Saw logs at the sawbench' },
  bricks: { name: 'Bricks', letters: 'bB3', startsWith: 20, source: 'Fire bricks at the kiln' },
  stone: {
    name: 'Stone',
    letters: 'sS4',
    startsWith: 20,
    price: 5,
    source: 'Break boulders, or order stone at a stockpile',
  },
  tiles: { name: 'Tiles', letters: 'tT5', startsWith: 0, source: 'Fire tiles at the kiln' },
} satisfies Record<string, BuildingItemRow>;

export type BuildingItem = keyof typeof ROWS;
/** Clay is hauled like the others, but nothing is built of it. */
export type ItemType = BuildingItem | 'clay';
export type Requirement = BuildingItem | 'any';

export const BUILDING_ITEMS: Record<BuildingItem, BuildingItemRow> = ROWS;
export const BUILDING_ITEM_IDS = idsOf(BUILDING_ITEMS);
export const ITEM_TYPES: readonly ItemType[] = [...BUILDING_ITEM_IDS, 'clay'];
export const REQUIREMENTS: readonly Requirement[] = ['any', ...BUILDING_ITEM_IDS];

export function nameOf(type: ItemType | Requirement): string {
  if (type === 'any') return 'Any';
  return type === 'clay' ? 'Clay' : BUILDING_ITEMS[type].name;
}

export interface Item {
  id: number;
  type: ItemType;
  at: Cell;
}

/** A set of item types, one bit each. */
export type TypeMask = number;
export const maskOf = (type: ItemType): TypeMask => 1 << ITEM_TYPES.indexOf(type);
