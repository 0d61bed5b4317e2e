import type { Cell } from '../core/tiles';
import { MAX_NEIGHBOURS, type Grid } from './grid';
import { cellsAlong, stepOf, type Route } from './route';

/** A way round that takes more searching than this is not worth the walk. */
const MOST_CELLS = 500;

/** A route that rejoins this one beyond the last of its cells that is to be avoided, and enters none. `null` if there is none. */
export function detourFrom(grid: Grid, start: Cell, route: Route, isAvoided: (cell: Cell) => boolean): Route | null {
  const along = cellsAlong(start, route);
  const rejoinsAt = along.findLastIndex(isAvoided) + 1;
  if (rejoinsAt === along.length) return null;
  // The search starts from the far end, so that each cell learns its step towards it.
  const end = grid.index(along[rejoinsAt]);
  const onward = new Map([[end, end]]);
  const next = new Int32Array(MAX_NEIGHBOURS);
  for (const index of onward.keys()) {
    if (onward.has(grid.index(start)) || onward.size > MOST_CELLS) break;
    for (const beside of next.slice(0, grid.neighbours(index, next)))
      if (!onward.has(beside) && !isAvoided(grid.cell(beside))) onward.set(beside, index);
  }
  if (!onward.has(grid.index(start))) return null;
  const steps: Route = [];
  for (let index = grid.index(start); index !== end; index = onward.get(index)!) {
    const [from, to] = [grid.cell(index), grid.cell(onward.get(index)!)];
    steps.push(stepOf(to.x - from.x, to.z - from.z, to.level - from.level));
  }
  return [...route.slice(0, route.length - rejoinsAt), ...steps.reverse()];
}
