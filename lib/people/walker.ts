import type { NumberedBuckets } from '../core/collections';
import { centreOf, copyCell, TILE_METRES, type Cell, type Point } from '../core/tiles';
import { TICKS_PER_SECOND } from '../core/time';
import { STRAIGHT_COST } from '../nav/moves';
import type { Nav } from '../nav/nav';
import { stepLength, stepOf, stepRise, stepX, stepZ, type Route, type Step } from '../nav/route';

/** Anyone who walks from cell to cell. */
export interface Walker {
  /** The cell that they stand on, or are stepping onto. */
  at: Cell;
  /** Their latest step, and how much of that is left to walk. */
  step: Step;
  stride: number;
  route: Route;
}

/** A stride is a step's length times this, so that a tick's share of it is a whole number at any speed. */
export const STRIDE_SCALE = 10;

export const newWalker = (at: Cell): Walker => ({ at: copyCell(at), step: stepOf(0, 1, 0), stride: 0, route: [] });

/** The share of their step that is still to walk, once they have gone this much further. */
export const shareLeft = ({ step, stride }: Walker, further = 0): number =>
  Math.max(0, stride - further) / (stepLength(step) * STRIDE_SCALE);

/** Where their feet are, seen from above. */
export function pointOf(walker: Walker, further = 0): Point {
  const { x, y, z } = centreOf(walker.at);
  const metres = shareLeft(walker, further) * TILE_METRES;
  return { x: x - stepX(walker.step) * metres, y, z: z - stepZ(walker.step) * metres };
}

export const hasArrived = ({ stride, route }: Walker): boolean => stride === 0 && route.length === 0;

/** Sets a walker off for a cell, or failing that for one beside it. Returns whether there is a way. */
export function headFor(nav: Nav, walker: Walker, to: Cell): boolean {
  const [from, end] = [nav.grid.index(walker.at), nav.grid.index(to)];
  const route = nav.route(from, end) ?? nav.route(from, end, nav.grid.around(end));
  walker.route = route ?? [];
  return route !== null;
}

/** How much of a stride someone covers in a tick at this speed. */
export const strideAt = (metresPerSecond: number): number =>
  Math.round((STRAIGHT_COST * STRIDE_SCALE * metresPerSecond) / TILE_METRES / TICKS_PER_SECOND);

/**
 * Walks on, and keeps `occupants` up to date: in mid-step a walker is on two cells.
 * Each step is checked as it begins, so a wall that went up across the route ends the route there.
 */
export function walk<W extends Walker>(nav: Nav, walker: W, distance: number, occupants?: NumberedBuckets<W>): void {
  if (walker.stride > distance) {
    walker.stride -= distance;
    return;
  }
  const here = nav.grid.index(walker.at);
  const spare = distance - walker.stride;
  if (walker.stride > 0) occupants?.remove(here - nav.offsetOf(walker.step), walker);
  walker.stride = 0;

  const step = walker.route.pop();
  if (step === undefined) return;
  if (!nav.canStep(here, step)) {
    walker.route = [];
    return;
  }
  walker.step = step;
  walker.stride = stepLength(step) * STRIDE_SCALE - spare;
  walker.at.x += stepX(step);
  walker.at.z += stepZ(step);
  walker.at.level += stepRise(step);
  occupants?.add(nav.grid.index(walker.at), walker);
}
