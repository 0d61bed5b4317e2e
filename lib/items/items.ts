import { idsOf } from '../core/collections';
import type { Cell } from '../core/tiles';
import type { Recipe } from './goods';

/** What an item is good for: `building` pieces of it, `storing` it in a stockpile, and holding `soda`. */
type Use = 'building' | 'storing' | 'soda';

interface ItemRow {
  name: string;
  uses: readonly Use[];
  /** Where more of it comes from. */
  source: string;
  /** Only items with a price can be bought outside the sandbox. */
  price?: number;
  /** How many the Yard starts with. */
  startsWith?: number;
  /** What a sketch writes for it lying loose, as a wall blueprint, and as a built wall. */
  letters?: string;
}

const BUILDS = ['building', 'storing'] as const;

// prettier-ignore
const ROWS = {
  log: { name: 'Logs', uses: BUILDS, letters: 'lL1', startsWith: 20, price: 4, source: 'Fell trees, or order logs at a stockpile' },
  planks: { name: 'Planks', uses: BUILDS, letters: 'pP2', startsWith: 20, source: 'Saw logs at the sawbench' },
  bricks: { name: 'Bricks', uses: BUILDS, letters: 'bB3', startsWith: 20, source: 'Fire bricks at the kiln' },
  stone: { name: 'Stone', uses: BUILDS, letters: 'sS4', startsWith: 20, price: 5, source: 'Break boulders, or order stone at a stockpile' },
  tiles: { name: 'Tiles', uses: BUILDS, letters: 'tT5', source: 'Fire tiles at the kiln' },
  clay: { name: 'Clay', uses: [], source: 'Builders dig it at the clay pit' },
zoomhaze: { name: 'Zoomhaze Cordial', uses: ['storing'], source: 'Brewers grow it in a grow bed' },
  snoozeroot: { name: 'Snoozeroot Cordial', uses: ['storing'], source: 'Brewers grow it in a grow bed' },
  moonshine: { name: 'Moonshine Syrup', uses: ['storing'], source: 'Brewers cook it in a kettle of your own' },
  keg: { name: 'Kegs', uses: ['storing', 'soda'], source: 'Brewers fill them at a vat' },
  crate: { name: 'Crates', uses: ['storing', 'soda'], source: 'Brewers fill them at a bottler' },
} satisfies Record<string, ItemRow>;

export type ItemType = keyof typeof ROWS;
/** What a blueprint asks to be built of. */
export type Requirement = ItemType | 'any';

export const ITEMS: Record<ItemType, ItemRow> = ROWS;
export const ITEM_TYPES = idsOf(ITEMS);
export const isFor = (use: Use, type: ItemType): boolean => ITEMS[type].uses.includes(use);
export const BUILDING_ITEMS = ITEM_TYPES.filter((type) => isFor('building', type));
export const STORED_ITEMS = ITEM_TYPES.filter((type) => isFor('storing', type));
export const REQUIREMENTS: readonly Requirement[] = ['any', ...BUILDING_ITEMS];

export const nameOf = (type: Requirement): string => (type === 'any' ? 'Any' : ITEMS[type].name);

/** An item, wherever it is. */
export interface Thing {
  id: number;
  type: ItemType;
  /** What a keg or crate holds. */
  soda?: Recipe;
}

export interface Item extends Thing {
  at: Cell;
}

export const thingOf = ({ id, type, soda }: Thing): Thing => ({ id, type, ...(soda && { soda }) });
