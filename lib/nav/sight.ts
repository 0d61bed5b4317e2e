import { sum } from '../core/collections';
import type { Cell } from '../core/tiles';
import { FLOOR, OPAQUE, type Grid } from './grid';

/** Whether sight cannot go on from one cell into the next. It may end in an opaque cell, but not pass through one. */
function stops(grid: Grid, from: number, into: number, end: number): boolean {
  const isFloorBetween = Math.abs(into - from) === grid.layer && grid.has(Math.max(from, into), FLOOR);
  return isFloorBetween || (into !== end && grid.has(into, OPAQUE));
}

/** Where a line passes exactly through an edge or corner, it gets by if any way round that is clear. */
function canCross(grid: Grid, from: number, offsets: readonly number[], end: number): boolean {
  return (
    offsets.length === 0 ||
    offsets.some(
      (offset, n) =>
        !stops(grid, from, from + offset, end) && canCross(grid, from + offset, offsets.toSpliced(n, 1), end),
    )
  );
}

/** Whether nothing blocks the line between the middles of two cells. It is worked in whole numbers, and so is the same both ways. */
export function isInSight(grid: Grid, from: Cell, to: Cell): boolean {
  if (!grid.contains(from) || !grid.contains(to)) return false;
  const spans = [to.x - from.x, to.z - from.z, to.level - from.level];
  const offsets = [1, grid.width, grid.layer].map((size, axis) => size * Math.sign(spans[axis]));
  const whole = spans.reduce((product, span) => product * Math.max(1, Math.abs(span)), 1);
  // How far along the line, out of twice `whole`, each axis next crosses into another cell.
  const next = spans.map((span) => whole / Math.abs(span));
  const end = grid.index(to);
  for (let index = grid.index(from); index !== end;) {
    const soonest = Math.min(next[0], next[1], next[2]);
    const crossed: number[] = [];
    for (let axis = 0; axis < 3; axis++) {
      if (next[axis] !== soonest) continue;
      crossed.push(offsets[axis]);
      next[axis] += (2 * whole) / Math.abs(spans[axis]);
    }
    if (!canCross(grid, index, crossed, end)) return false;
    index += sum(crossed);
  }
  return true;
}
