import { Color } from 'three';
import type { Paint } from '../../../lib/building/paints';
import type { Tile } from '../../../lib/core/tiles';
import type { Requirement } from '../../../lib/items/items';
import { ITEM_LOOKS } from '../itemLooks';
import type { Finish } from '../kit';
import { hexOf, type Colour } from '../palette';

/** What a piece is made of and painted. `any` is for a blueprint that takes whatever comes. */
export interface Stuff {
  item: Requirement;
  paint?: Paint;
}

/** How much of an item's own colour shows through paint. Its pattern always does. */
const SHOWS_THROUGH = 0.12;

export function colourOfStuff({ item, paint }: Stuff): Colour {
  const own = item === 'any' ? 'glass' : ITEM_LOOKS[item].colour;
  return paint ? `#${new Color(hexOf(paint)).lerp(new Color(hexOf(own)), SHOWS_THROUGH).getHexString()}` : own;
}

export const finishOf = ({ item }: Stuff, as: 'pattern' | 'roofing' = 'pattern'): Finish => ({
  pattern: item === 'any' ? 'plain' : (ITEM_LOOKS[item][as] ?? 'shingles'),
});

export const trimOf = ({ item, paint }: Stuff): Colour => (paint || item === 'any' ? 'cream' : ITEM_LOOKS[item].trim);

/** The turn that points a model's front, +z, this way. */
export const yawAlong = ({ x, z }: Tile): number => Math.atan2(x, z);
