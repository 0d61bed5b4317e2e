import type { Piece } from '../../lib/building/pieces';
import { FACINGS, type Cell, type Facing } from '../../lib/core/tiles';
import { FLOOR, LADDER, RAMP, WALL, type Grid } from '../../lib/nav/grid';
import type { TrimKind } from '../models/trim';

export interface Trim {
  kind: TrimKind;
  at: Cell;
  facing: Facing;
}

/** The trim that a piece needs on its open sides. Walls that join have none between them, and so read as one. */
export function trimOf(grid: Grid, { kind, at }: Piece, topLevel: number): Trim[] {
  const index = grid.index(at);
  const isWall = (cell: number): boolean => grid.has(cell, WALL);
  const isCovered = (cell: number): boolean => at.level < topLevel && grid.has(cell + grid.layer, FLOOR | WALL);
  return FACINGS.flatMap((facing, side) => {
    const [ahead, right, behind, left] = [0, 3, 2, 1].map((turns) => index + grid.sides[(side + turns) % 4]);
    const trim = (trimKind: TrimKind, rise = 0): Trim => ({
      kind: trimKind,
      at: { ...at, level: at.level + rise },
      facing,
    });
    if (kind === 'floor') {
      const goesOn = grid.has(ahead, FLOOR | WALL) || grid.has(ahead - grid.layer, WALL | RAMP | LADDER);
      return goesOn ? [] : [trim('coping')];
    }
    if (kind !== 'wall' || isWall(ahead)) return [];
    const isOutsideOfRoom = isWall(left) && isWall(right) && !isWall(behind) && isCovered(behind) && !isCovered(ahead);
    return [
      ...(at.level === 0 ? [trim('footing')] : []),
      ...(isCovered(index) || isCovered(ahead) || grid.has(ahead, RAMP) ? [] : [trim('coping', 1)]),
      ...(isWall(right) ? [] : [trim('cornerPost')]),
      ...(isOutsideOfRoom ? [trim('window')] : []),
    ];
  });
}
