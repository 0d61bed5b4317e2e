import { FLOOR, LADDER, RAMP, WALL, type Grid } from '../nav/grid';
import type { PieceKind } from './pieces';

export const ANY_PIECE = FLOOR | WALL | LADDER | RAMP;

/** Says which pieces a cell holds, as grid flags. */
export type Holdings = (index: number) => number;

/** The cells whose pieces would hold up a piece above the ground: below it, beside it, or sharing its cell. */
function supportsOf(grid: Grid, index: number, kind: PieceKind, holds: Holdings): number[] {
  const below = index - grid.layer;
  const beside = grid.sides.map((side) => index + side);
  // A floor lies level with the tops of the walls one level down, and can rest on their edges.
  const ledges = kind === 'floor' ? grid.sides.map((side) => below + side) : [];
  return [
    ...[below, ...ledges].filter((cell) => holds(cell) & (WALL | LADDER | (cell === below ? 0 : RAMP))),
    ...beside.filter((cell) => holds(cell) & ANY_PIECE),
    ...(holds(index) & (kind === 'floor' ? ANY_PIECE & ~FLOOR : FLOOR) ? [index] : []),
  ];
}

export function isSupported(grid: Grid, index: number, kind: PieceKind): boolean {
  return index < grid.layer || supportsOf(grid, index, kind, (cell) => grid.flags[cell]).length > 0;
}

/** Whether a chain of supports leads from a cell's pieces down to the ground. */
export function isGrounded(grid: Grid, start: number, holds: Holdings): boolean {
  const seen = new Set([start]);
  for (const index of seen) {
    if (index < grid.layer) return true;
    for (const cell of supportsOf(grid, index, holds(index) & FLOOR ? 'floor' : 'wall', holds)) seen.add(cell);
  }
  return false;
}
