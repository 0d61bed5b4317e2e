import * as v from 'valibot';
import { idsOf, recordOf } from '../core/collections';
import { copyCell, FACINGS, type Cell, type Facing, type Tile } from '../core/tiles';
import type { ItemType, Requirement } from '../items/items';
import { COVER, facingFlags, FLOOR, LADDER, OPAQUE, RAMP, SOLID, WALL, type Grid } from '../nav/grid';
import { PAINT_IDS, type Paint } from './paints';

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
  /** Pieces of one run are drawn thin, and joined to each other. */
  run?: 'wall' | 'fence';
  /** For furniture: what people do at it. */
  use?: 'sleep' | 'sit' | 'stand' | 'none';
}

const WALLING = { slot: 'upright', gives: WALL, covers: true, restsOn: 'beside', run: 'wall' } as const;

/** People get into a bed or onto a seat, so those leave their cell open. */
function furniture(name: string, use: PieceRow['use'] = 'none'): PieceRow {
  return {
    name,
    slot: 'upright',
    passes: use === 'sleep' || use === 'sit' ? 'anyone' : 'nobody',
    restsOn: 'footing',
    turns: true,
    use,
  };
}

// prettier-ignore
const ROWS = {
  wall: { name: 'Wall', ...WALLING, passes: 'nobody', blocksSight: true },
  door: { name: 'Door', ...WALLING, passes: 'anyone', blocksSight: true },
  window: { name: 'Window', ...WALLING, passes: 'nobody' },
  fence: { name: 'Fence', slot: 'upright', passes: 'nobody', restsOn: 'footing', run: 'fence' },
  roof: { name: 'Roof', slot: 'upright', passes: 'nobody', blocksSight: true, covers: true, restsOn: 'edges' },
  floor: { name: 'Floor', slot: 'floor', passes: 'anyone', gives: FLOOR, covers: true, restsOn: 'edges' },
  ladder: { name: 'Ladder', slot: 'upright', passes: 'anyone', gives: LADDER, covers: true, restsOn: 'beside' },
  ramp: { name: 'Ramp', slot: 'upright', passes: 'climbers', gives: RAMP, covers: true, restsOn: 'beside', turns: true },
bed: furniture('Bed', 'sleep'),
  table: furniture('Table', 'stand'),
  seat: furniture('Seat', 'sit'),
  lamp: furniture('Lamp'),
  planter: furniture('Planter', 'stand'),
  grill: furniture('Grill', 'stand'),
  sign: furniture('Sign', 'stand'),
  tree: furniture('Tree'),
  pond: furniture('Pond', 'stand'),
  barrels: furniture('Barrels'),
  sawbench: furniture('Sawbench'),
  kiln: furniture('Kiln'),
  vat: furniture('Vat'),
  bottler: furniture('Bottler'),
  growBed: furniture('Grow Bed'),
  kettle: furniture('Kettle'),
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

export const MAX_SIGN_LENGTH = 24;

/** What costs nothing to change, and carries over from a blueprint to its piece. */
export interface Dressing {
  paint?: Paint;
  /** A sign's words. */
  text?: string;
}

/** It keeps the id of its blueprint. */
export interface Piece extends Placement, Dressing {
  id: number;
  itemType: ItemType;
}

/** A blueprint as the player asks for it. */
export interface Drawing extends Placement, Dressing {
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
export const isFurniture = ({ kind }: Pick<Placement, 'kind'>): boolean => PIECES[kind].use !== undefined;
export const isWalling = (placement: Placement | undefined): boolean =>
  !!placement && PIECES[placement.kind].run === 'wall';
/** Whether one piece can be built in the place of another, with no demolishing first. */
export const canReplace = (next: Placement, old: Placement): boolean =>
  isWalling(next) && isWalling(old) && next.kind !== old.kind;
export const nounFor = ({ kind }: Placement): string => PIECES[kind].name.toLowerCase();

/** A copy of a placement alone, without what makes it a piece or a blueprint. */
export const placementOf = ({ kind, at, facing }: Placement): Placement => ({ kind, at: copyCell(at), facing });

/** Leaves out what is not set, as a save does. */
export const dressingOf = ({ paint, text }: { [Trait in keyof Dressing]?: Dressing[Trait] | null }): Dressing => ({
  ...(paint && { paint }),
  ...(text && { text }),
});

/** The drawing of a blueprint, or one that would have a piece built again. */
export function drawingOf(thing: Drawing | Piece): Drawing {
  const { kind, at, facing } = thing;
  const requiredItemType = 'itemType' in thing ? thing.itemType : thing.requiredItemType;
  const urgent = 'urgent' in thing && thing.urgent;
  return { kind, at: copyCell(at), facing, requiredItemType, urgent, ...dressingOf(thing) };
}

/** The same drawing on each of these tiles of a level. */
export function drawingsOn(
  kind: PieceKind,
  requiredItemType: Requirement,
  level: number,
  tiles: readonly Tile[],
  facing: Facing = 'north',
  dressing: Dressing = {},
): Drawing[] {
  return tiles.map(({ x, z }) => ({
    kind,
    at: { x, z, level },
    facing,
    requiredItemType,
    urgent: false,
    ...dressingOf(dressing),
  }));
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

/** A `Dressing`, wherever one is read. */
export const DRESSING_FIELDS = {
  paint: v.optional(v.picklist(PAINT_IDS)),
  text: v.optional(v.pipe(v.string(), v.maxLength(MAX_SIGN_LENGTH))),
};
