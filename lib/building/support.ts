import { COVER, FLOOR, LADDER, RAMP, WALL, type Grid } from '../nav/grid';
import { PIECES, type PieceKind, type Placement } from './pieces';

export const ANY_PIECE = FLOOR | COVER;

/** Says which pieces a cell holds, as grid flags. */
export type Holdings = (index: number) => number;

/** The cells whose pieces would hold up a piece above the ground: below it, beside it, or sharing its cell. */
function supportsOf(grid: Grid, index: number, kind: PieceKind, holds: Holdings): number[] {
  const { slot, restsOn } = PIECES[kind];
  const below = index - grid.layer;
  const beside = restsOn === 'footing' ? [] : grid.sides.map((side) => index + side);
  // A floor lies level with the tops of the walls one level down, and can rest on their edges.
  const ledges = restsOn === 'edges' ? grid.sides.map((side) => below + side) : [];
  return [
    ...[below, ...ledges].filter((cell) => holds(cell) & (WALL | LADDER | (cell === below ? 0 : RAMP))),
    ...beside.filter((cell) => holds(cell) & ANY_PIECE),
    ...(holds(index) & (slot === 'floor' ? COVER : FLOOR) ? [index] : []),
  ];
}

export function isSupported(grid: Grid, { kind, at }: Placement): boolean {
  return at.level === 0 || supportsOf(grid, grid.index(at), kind, (cell) => grid.flags[cell]).length > 0;
}

/** Whether a chain of supports leads from a piece down to the ground. */
export function isGrounded(grid: Grid, { kind, at }: Placement, holds: Holdings): boolean {
  const seen = new Set(at.level === 0 ? [0] : supportsOf(grid, grid.index(at), kind, holds));
  for (const index of seen) {
    if (index < grid.layer) return true;
    const restsOnEdges = holds(index) & FLOOR || !(holds(index) & (WALL | LADDER | RAMP));
    for (const cell of supportsOf(grid, index, restsOnEdges ? 'floor' : 'wall', holds)) seen.add(cell);
  }
  return false;
}
