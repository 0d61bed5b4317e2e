import { idsOf } from '../core/collections';

/** The town's colours, each with the one that suits a roof over it. */
export const PAINTS = {
  cream: 'teal',
  sand: 'brick',
  mint: 'wine',
  coral: 'slate',
  yellow: 'pine',
  pink: 'slate',
  blue: 'brick',
  teal: 'wine',
  brick: 'slate',
  wine: 'slate',
  pine: 'brick',
  slate: 'wine',
} as const;
export type Paint = keyof typeof PAINTS;
export const PAINT_IDS = idsOf(PAINTS);
