import { idsOf } from '../../lib/core/collections';

/**
 * Surface patterns, which the shader draws in world space, so that neighbouring walls join without a seam.
 * A row is: a unit's width and height in metres, the shift of every other course, how dark the joints are,
 * how much units differ, and how rounded each course looks.
 */
export const PATTERNS = {
  plain: [1, 1, 0, 0, 0, 0],
  bricks: [0.5, 0.25, 0.5, 0.24, 0.16, 0],
  planks: [2, 0.333, 0.37, 0.3, 0.14, 0],
  blocks: [1, 0.667, 0.5, 0.3, 0.18, 0.1],
  tiles: [0.5, 0.5, 0, -0.3, 0.14, 0],
  logs: [4, 0.5, 0.5, 0.4, 0.12, 0.5],
  shingles: [0.45, 0.36, 0.5, 0.16, 0.14, 0.16],
  shakes: [0.34, 0.52, 0.37, 0.2, 0.16, 0.12],
  siding: [40, 0.3, 0, 0.13, 0.02, 0.04],
  corrugated: [0.33, 40, 0, 0.26, 0.06, 0],
  cobbles: [0.62, 0.46, 0.5, 0.17, 0.13, 0.05],
  slabs: [2, 2, 0, 0.16, 0.07, 0],
  furrows: [90, 1.6, 0, 0.1, 0.05, 0.22],
  // These have code of their own in the shader.
  mottled: [1, 1, 0, 0, 0, 0],
  water: [1, 1, 0, 0, 0, 0],
  tuft: [1, 1, 0, 0, 0, 0],
  text: [1, 1, 0, 0, 0, 0],
} satisfies Record<string, number[]>;

export type Pattern = keyof typeof PATTERNS;
export const patternNumber = (pattern: Pattern): number => idsOf(PATTERNS).indexOf(pattern);
