import { sum } from '../core/collections';
import { TILE_METRES, type Cell } from '../core/tiles';
import { CLIMB_COST, DIAGONAL_COST, STRAIGHT_COST } from './moves';

/** A move to a touching cell, as a number from 0 to 26: its change of x, z and level, each -1 to 1, in base three. */
export type Step = number;
/** The steps of a walk, last first, so that the next one pops off the end. */
export type Route = Step[];

export const LAST_STEP = 26;

export const stepOf = (dx: number, dz: number, rise: number): Step => dx + 1 + (dz + 1) * 3 + (rise + 1) * 9;
export const stepX = (step: Step): number => (step % 3) - 1;
export const stepZ = (step: Step): number => (((step / 3) | 0) % 3) - 1;
export const stepRise = (step: Step): number => ((step / 9) | 0) - 1;

/** The direction of each level step, by its number modulo nine. Standing still has one that no cell offers. */
const DIRECTIONS = [7, 0, 1, 6, 16, 2, 5, 4, 3];
/** A level step's bit among a cell's moves. */
export const stepBit = (step: Step): number => 1 << DIRECTIONS[step % 9];

export const stepBack = (step: Step): Step => LAST_STEP - step;

export function stepLength(step: Step): number {
  if (stepRise(step) !== 0) return CLIMB_COST;
  return stepX(step) !== 0 && stepZ(step) !== 0 ? DIAGONAL_COST : STRAIGHT_COST;
}

export const metresAlong = (route: Route): number => (sum(route.map(stepLength)) / STRAIGHT_COST) * TILE_METRES;

export function cellAfter({ x, z, level }: Cell, step: Step): Cell {
  return { x: x + stepX(step), z: z + stepZ(step), level: level + stepRise(step) };
}

/** Every cell of a walk, from first to last. */
export function cellsAlong(start: Cell, route: Route): Cell[] {
  const cells = [start];
  for (let n = route.length, at = start; n-- > 0;) cells.push((at = cellAfter(at, route[n])));
  return cells;
}
