import { idsOf } from '../core/collections';
import { FACINGS, type Cell, type Facing } from '../core/tiles';
import { FLOOR, LADDER, rampFlags, WALL } from '../nav/grid';
import type { BuildingItem, Requirement } from './items';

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
export interface Shape {
  kind: PieceKind;
  at: Cell;
  /** The side that a ramp rises towards. */
  facing: Facing;
}

export interface Piece extends Shape {
  itemType: BuildingItem;
}

/** The id of the blueprint that it would shut in; the player; or that its builder would have no way out. */
export type Blocker = number | 'player' | 'trap';

export interface Blueprint extends Shape {
  id: number;
  requiredItemType: Requirement;
  /** "Build this first". */
  urgent: boolean;
  /** While it has a blocker it sleeps: no Builder looks at it. */
  blocker: Blocker | null;
}

export const flagsOf = ({ kind, facing }: Shape): number => PIECES[kind].flags(facing);
export const isSolid = ({ kind }: Shape): boolean => PIECES[kind].solid;
export const isPaving = ({ kind, at }: Shape): boolean => kind === 'floor' && at.level === 0;
