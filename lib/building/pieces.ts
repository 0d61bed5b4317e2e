import { idsOf } from '../core/collections';
import { FACINGS, type Cell, type Facing, type Tile } from '../core/tiles';
import type { BuildingItem, Requirement } from '../items/items';
import { FLOOR, LADDER, rampFlags, WALL, type Grid } from '../nav/grid';

/** A solid piece takes its cell away from those who walk on the level. */
export const PIECES = {
  wall: { name: 'Wall', solid: true, flags: () => WALL },
  floor: { name: 'Floor', solid: false, flags: () => FLOOR },
  ladder: { name: 'Ladder', solid: false, flags: () => LADDER },
  ramp: { name: 'Ramp', solid: true, flags: (facing: Facing) => rampFlags(FACINGS.indexOf(facing)) },
};
export type PieceKind = keyof typeof PIECES;
export const PIECE_KINDS = idsOf(PIECES);
export const BUILD_SECONDS = 3;

/** What blueprints and built pieces have in common. */
export interface Placement {
  kind: PieceKind;
  at: Cell;
  /** The side that a ramp rises towards. */
  facing: Facing;
}

export interface Piece extends Placement {
  itemType: BuildingItem;
}

/** The id of the blueprint that it would shut in; the player; or that its builder would have no way out. */
export type Blocker = number | 'player' | 'trap';

export interface Blueprint extends Placement {
  id: number;
  requiredItemType: Requirement;
  /** "Build this first". */
  urgent: boolean;
  /** While it has a blocker it sleeps: no Builder looks at it. */
  blocker: Blocker | null;
}

export const flagsOf = ({ kind, facing }: Placement): number => PIECES[kind].flags(facing);
export const isSolid = ({ kind }: Placement): boolean => PIECES[kind].solid;
export const isPaving = ({ kind, at }: Placement): boolean => kind === 'floor' && at.level === 0;

/** The cells that a piece can be built from. A ladder aloft can also be built from the top of the one below it. */
export function standsOf(grid: Grid, { kind, at }: Placement): number[] {
  const index = grid.index(at);
  const stands = grid.around(index);
  if (kind === 'ladder' && at.level > 0) stands.push(index);
  return stands;
}

/** The same piece on each of these tiles of a level. */
export function piecesOn(kind: PieceKind, itemType: BuildingItem, level: number, tiles: readonly Tile[]): Piece[] {
  return tiles.map((tile) => ({ kind, itemType, facing: 'north', at: { ...tile, level } }));
}
