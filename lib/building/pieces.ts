import { idsOf, recordOf } from '../core/collections';
import { copyCell, FACINGS, type Cell, type Facing, type Tile } from '../core/tiles';
import type { ItemType, Requirement } from '../items/items';
import { COVER, facingFlags, FLOOR, LADDER, OPAQUE, RAMP, SOLID, WALL, type Grid } from '../nav/grid';

/** A cell has a place for one floor, and one for whatever stands in it. */
export const SLOTS = ['upright', 'floor'] as const;
export type Slot = (typeof SLOTS)[number];

interface PieceRow {
  name: string;
  slot: Slot;
  /** Who gets through its cell: only `climbers` go along a ramp. */
  passes: 'anyone' | 'climbers' | 'nobody';
  /** The footing that it gives, as a grid flag. */
  gives?: number;
  blocksSight?: true;
  /** Whether it roofs the cell below, and can hold up a piece beside it. */
  covers?: true;
  /** What holds it up aloft: any piece `beside` or under it, or the `edges` of walls below too, or only `footing` of its own. */
  restsOn: 'beside' | 'edges' | 'footing';
  /** Whether its facing matters. */
  turns?: true;
}

// prettier-ignore
const ROWS = {
  wall: { name: 'Wall', slot: 'upright', passes: 'nobody', gives: WALL, blocksSight: true, covers: true, restsOn: 'beside' },
  floor: { name: 'Floor', slot: 'floor', passes: 'anyone', gives: FLOOR, covers: true, restsOn: 'edges' },
  ladder: { name: 'Ladder', slot: 'upright', passes: 'anyone', gives: LADDER, covers: true, restsOn: 'beside' },
  ramp: { name: 'Ramp', slot: 'upright', passes: 'climbers', gives: RAMP, covers: true, restsOn: 'beside', turns: true },
} satisfies Record<string, PieceRow>;

export type PieceKind = keyof typeof ROWS;
export const PIECES: Record<PieceKind, PieceRow> = ROWS;
export const PIECE_KINDS = idsOf(PIECES);
export const BUILD_SECONDS = 3;

/** What blueprints and built pieces have in common. */
export interface Placement {
  kind: PieceKind;
  at: Cell;
  /** The side that its front is on, or that a ramp rises towards. */
  facing: Facing;
}

/** It keeps the id of its blueprint. */
export interface Piece extends Placement {
  id: number;
  itemType: ItemType;
}

/** A blueprint as the player asks for it. */
export interface Drawing extends Placement {
  requiredItemType: Requirement;
  /** "Build this first". */
  urgent: boolean;
}

/** The id of the blueprint that it would shut in; the player; or that its builder would have no way out. */
export type Blocker = number | 'player' | 'trap';

export interface Blueprint extends Drawing {
  id: number;
  /** While it has a blocker it sleeps: no Builder looks at it. */
  blocker: Blocker | null;
}

const FLAGS = recordOf(PIECE_KINDS, (kind) => {
  const { slot, passes, gives = 0, blocksSight, covers } = PIECES[kind];
  return slot === 'floor'
    ? gives
    : gives | (passes === 'nobody' ? SOLID : 0) | (blocksSight ? OPAQUE : 0) | (covers ? COVER : 0);
});

export const flagsOf = ({ kind, facing }: Placement): number =>
  FLAGS[kind] | (FLAGS[kind] & RAMP ? facingFlags(FACINGS.indexOf(facing)) : 0);
/** A solid piece takes its cell away from those who walk on the level. */
export const isSolid = ({ kind }: Placement): boolean => PIECES[kind].passes !== 'anyone';
export const isPaving = ({ kind, at }: Placement): boolean => kind === 'floor' && at.level === 0;
export const nounFor = ({ kind }: Placement): string => PIECES[kind].name.toLowerCase();

/** A copy of a placement alone, without what makes it a piece or a blueprint. */
export const placementOf = ({ kind, at, facing }: Placement): Placement => ({ kind, at: copyCell(at), facing });

/** The drawing of a blueprint, or one that would have a piece built again. */
export function drawingOf(thing: Drawing | Piece): Drawing {
  if ('itemType' in thing) return { ...placementOf(thing), requiredItemType: thing.itemType, urgent: false };
  return { ...placementOf(thing), requiredItemType: thing.requiredItemType, urgent: thing.urgent };
}

/** The same drawing on each of these tiles of a level. */
export function drawingsOn(
  kind: PieceKind,
  requiredItemType: Requirement,
  level: number,
  tiles: readonly Tile[],
  facing: Facing = 'north',
): Drawing[] {
  return tiles.map(({ x, z }) => ({ kind, at: { x, z, level }, facing, requiredItemType, urgent: false }));
}

/**
 * The cells that a piece can be built from: those at its sides, on its level and the next each way. Aloft it can also be
 * reached from under its corners, as the corner of a house is from indoors, and a ladder from the top of the one below.
 */
export function standsOf(grid: Grid, { kind, at }: Placement): number[] {
  const index = grid.index(at);
  const stands = grid.around(index);
  if (at.level > 0) stands.push(...grid.corners(index - grid.layer));
  if (at.level > 0 && kind === 'ladder') stands.push(index);
  return stands;
}
