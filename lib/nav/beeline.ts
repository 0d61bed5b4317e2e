import { least } from '../core/collections';
import type { Grid } from './grid';
import { openCost, type Moves } from './moves';
import { stepBit, stepOf, stepX, stepZ, type Route } from './route';

/**
 * A walk to the nearest of the ends that is as short as on open ground, if the first try finds one. Where nothing is
 * paved none is quicker, so this spares most short walks a search.
 */
export function beeline(grid: Grid, moves: Moves, from: number, ends: readonly number[]): Route | null {
  const [column, row] = [grid.column(from), grid.row(from)];
  const end = least(ends, (each) => openCost(grid.column(each) - column, grid.row(each) - row))!;
  const route: Route = [];
  let here = from;
  for (let dx = grid.column(end) - column, dz = grid.row(end) - row; dx !== 0 || dz !== 0;) {
    const lead = Math.abs(dx) - Math.abs(dz);
    const slant = stepOf(Math.sign(dx), Math.sign(dz), 0);
    const straight = stepOf(lead > 0 ? Math.sign(dx) : 0, lead < 0 ? Math.sign(dz) : 0, 0);
    const step = moves.bits[here] & stepBit(slant) ? slant : straight;
    if (!(moves.bits[here] & stepBit(step))) return null;
    route.push(step);
    here += stepX(step) + stepZ(step) * grid.width;
    dx -= stepX(step);
    dz -= stepZ(step);
  }
  return here === end ? route.reverse() : null;
}
