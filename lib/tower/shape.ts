import { centreOf, type Point } from '../core/tiles';
import { MCS } from '../town/places';
import { isFinished, type Tower } from './tower';

export const STOREY_METRES = 2.4;
const TOWER_BASE = 0.3;
export const TOWER_SIDE = 5.6;
/** The tower stands at the back of its plot, and the stock in front of it. */
export const TOWER_Z = -0.6;
export const CROWN_METRES = 0.5;

export const storeyHeight = (floorsBelow: number): number => TOWER_BASE + floorsBelow * STOREY_METRES;

/** The middle of the top of what is built. */
export function deckOf(tower: Tower): Point {
  const { x, z } = centreOf(MCS);
  return {
    x,
    y: storeyHeight(Math.max(1, tower.floorsBuilt)) + (isFinished(tower) ? CROWN_METRES : 0),
    z: z + TOWER_Z,
  };
}
