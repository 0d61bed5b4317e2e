import { Buckets, NOTHING } from '../core/collections';
import { COVER, FLOOR, LADDER, RAMP, WALL, type Grid } from '../nav/grid';
import { flagsOf, PIECES, type Piece, type Placement } from './pieces';
import type { Placed } from './placed';

export const ANY_PIECE = FLOOR | COVER;

/** Tries each cell that could hold up a piece above the ground, with the flags that would do it: below, beside, or its own. */
function someSupport(grid: Grid, { kind, at }: Placement, test: (cell: number, flags: number) => boolean): boolean {
  const { slot, restsOn } = PIECES[kind];
  const index = grid.index(at);
  const below = index - grid.layer;
  if (test(below, WALL | LADDER)) return true;
  for (const side of grid.sides) {
    // A floor lies level with the tops of the walls one level down, and can rest on their edges.
    if (restsOn === 'edges' && test(below + side, WALL | LADDER | RAMP)) return true;
    if (restsOn !== 'footing' && test(index + side, ANY_PIECE)) return true;
  }
  return test(index, slot === 'floor' ? COVER : FLOOR);
}

export function isSupported(grid: Grid, placement: Placement): boolean {
  return placement.at.level === 0 || someSupport(grid, placement, (cell, flags) => grid.has(cell, flags));
}

/** Those of the doomed that must stay, for every other piece to keep a chain of supports down to the ground. */
export function stillNeeded(
  grid: Grid,
  standing: Placed<Piece>,
  doomed: ReadonlySet<Piece>,
  gone: ReadonlySet<Piece>,
): Set<Piece> {
  // Nothing rests on what is above it, so the lower levels are firm.
  const lowest = Math.max(1, Math.min(...[...doomed].map(({ at }) => at.level)));
  const aloft = standing.rows.filter((piece) => piece.at.level >= lowest && !gone.has(piece));
  if (aloft.every((piece) => doomed.has(piece))) return new Set();
  const borne = new Buckets<Piece, Piece>();
  const firm = new Set<Piece>();
  for (const piece of aloft) {
    someSupport(grid, piece, (cell, flags) => {
      for (const support of grid.has(cell, flags) ? standing.allAt(cell) : NOTHING) {
        if (!(flagsOf(support) & flags) || gone.has(support)) continue;
        borne.add(support, piece);
        if (support.at.level < lowest) firm.add(support);
      }
      return false;
    });
  }
  // A doomed piece is built on only once nothing else is left to reach, so each chain has as few of them as it can.
  const restsOn = new Map<Piece, Piece | null>([...firm].map((piece) => [piece, null]));
  const reserve = [...firm].filter((piece) => doomed.has(piece));
  const spreadFrom = (reached: Piece[]): void => {
    for (const support of reached)
      for (const piece of borne.get(support)) {
        if (restsOn.has(piece)) continue;
        restsOn.set(piece, support);
        (doomed.has(piece) ? reserve : reached).push(piece);
      }
  };
  spreadFrom([...firm].filter((piece) => !doomed.has(piece)));
  for (const piece of reserve) spreadFrom([piece]);
  const kept = new Set(aloft.filter((piece) => !doomed.has(piece)));
  for (const piece of kept) if (restsOn.get(piece)) kept.add(restsOn.get(piece)!);
  return new Set([...doomed].filter((piece) => kept.has(piece)));
}
