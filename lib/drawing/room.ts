import { PAINTS, type Paint } from '../building/paints';
import {
  drawingsOn,
  flagsOf,
  isPaving,
  isWalling,
  PIECES,
  type Drawing,
  type Piece,
  type PieceKind,
  type Placement,
} from '../building/pieces';
import { LEAST_ROOM_TILES, roomBeds } from '../building/rooms';
import { ANY_PIECE } from '../building/support';
import { least } from '../core/collections';
import {
  besideTile,
  cellBefore,
  FACINGS,
  grown,
  inArea,
  onGround,
  outlineOf,
  SIDES,
  tilesOf,
  TOP_BUILD_LEVEL,
  type Area,
  type Facing,
  type Tile,
} from '../core/tiles';
import type { Requirement } from '../items/items';
import { FLOOR, LADDER, RAMP, SOLID, WALL } from '../nav/grid';
import type { Draft } from './draft';
import { whyNotHere } from './ground';

const LEAST_SIDE = 3;
/** The roof takes the level above. */
const TOP_STOREY = TOP_BUILD_LEVEL - 1;

export const isTooSmallForBeds = (walls: Area): boolean => tilesOf(grown(walls, -1)).length < LEAST_ROOM_TILES;

export interface RoomStyle {
  requiredItemType: Requirement;
  paint?: Paint;
  /** The side that the door is on, if there is room there. */
  facing?: Facing;
}

interface Opening {
  tile: Tile;
  facing: Facing;
  /** How many tiles from the nearer corner, and from the middle of its side. */
  fromCorner: number;
  fromMiddle: number;
}

/** The tiles of an area's outline between its corners. */
function openingsOf(walls: Area): Opening[] {
  const inside = grown(walls, -1);
  return FACINGS.flatMap((facing, side) => {
    const tiles = outlineOf(walls).filter(({ x, z }) => inArea(inside, { x: x - SIDES[side].x, z: z - SIDES[side].z }));
    return tiles.map((tile, n) => ({
      tile,
      facing,
      fromCorner: Math.min(n, tiles.length - 1 - n),
      fromMiddle: Math.abs(n - (tiles.length >> 1)),
    }));
  });
}

/** One storey of a house, drafted on what is built and drawn there already. */
class Storey {
  constructor(
    private readonly draft: Draft,
    private readonly walls: Area,
    private readonly level: number,
    private readonly style: RoomStyle,
  ) {}

  get isRoomAlready(): boolean {
    const isCovered = (tile: Tile): boolean => this.flags(tile, 1) !== 0 || (this.flags(tile) & LADDER) !== 0;
    return (
      outlineOf(this.walls).every((tile) => isWalling(this.upright(tile))) &&
      tilesOf(grown(this.walls, -1)).every(isCovered)
    );
  }

  /** Returns why it cannot be done, if it cannot. */
  draw(): string | null {
    const { walls, level, style } = this;
    const [outline, inside] = [outlineOf(walls), tilesOf(grown(walls, -1))];
    if (level > TOP_STOREY) return `A house has ${TOP_STOREY + 1} storeys at most.`;
    if (inside.some((tile) => isWalling(this.upright(tile)))) return 'There is a wall inside it.';
    const isOverRoom = (tile: Tile): boolean =>
      isWalling(this.upright(tile, -1)) ||
      this.upright(tile)?.kind === 'roof' ||
      (this.flags(tile) & FLOOR) !== 0 ||
      (this.flags(tile, -1) & LADDER) !== 0;
    if (level > 0 && !tilesOf(walls).every(isOverRoom)) return 'A storey needs a room under all of it.';

    this.liftRoof();
    const doors = this.doors();
    if (!(level === 0 ? doors.length > 0 : this.addWayUp(inside)))
      return level === 0 ? 'There is no room for a door.' : 'There is no room below for a ladder.';
    const needsFloor = (tile: Tile): boolean =>
      !(this.flags(tile) & FLOOR) &&
      (level === 0 ||
        !(this.flags(tile, -1) & (WALL | LADDER)) ||
        (inArea(grown(walls, -1), tile) && !(this.flags(tile, -1) & LADDER)));
    this.add('floor', 0, (level === 0 ? inside : tilesOf(walls)).filter(needsFloor));

    const windows = openingsOf(walls).filter(
      (each) => each.fromCorner % 2 === 0 && !isWalling(this.upright(this.beyond(each))),
    );
    for (const { tile, facing } of doors)
      if (this.upright(tile)?.kind !== 'door') this.add('door', 0, [tile], facing, style.paint);
    for (const { tile, facing } of windows) if (!this.upright(tile)) this.add('window', 0, [tile], facing, style.paint);
    this.add(
      'wall',
      0,
      outline.filter((tile) => !isWalling(this.upright(tile))),
      'north',
      style.paint,
    );
    this.add(
      'roof',
      1,
      tilesOf(walls).filter((tile) => !this.upright(tile, 1)),
      'north',
      style.paint && PAINTS[style.paint],
    );
    return null;
  }

  private add(kind: PieceKind, rise: number, tiles: Tile[], facing?: Facing, paint?: Paint): void {
    this.draft.draw(drawingsOn(kind, this.style.requiredItemType, this.level + rise, tiles, facing, { paint }));
  }

  private index(tile: Tile, rise: number): number {
    return this.draft.site.grid.index({ ...tile, level: this.level + rise });
  }

  private upright(tile: Tile, rise = 0): Drawing | Piece | undefined {
    return this.draft.plannedAt(this.index(tile, rise), 'upright');
  }

  private flags(tile: Tile, rise = 0): number {
    return this.draft.plannedFlags(this.index(tile, rise));
  }

  private beyond({ tile, facing }: Opening): Tile {
    return cellBefore(onGround(tile), facing);
  }

  private liftRoof(): void {
    const { draft } = this;
    const indexes = tilesOf(this.walls).map((tile) => this.index(tile, 0));
    const isRoof = (thing: Placement | undefined): boolean => thing?.kind === 'roof';
    draft.cancel(indexes.flatMap((index) => draft.drawnAt(index, 'upright') ?? []).filter(isRoof));
    draft.demolish(indexes.flatMap((index) => draft.builtAt(index, 'upright') ?? []).filter(isRoof));
  }

  /** On the ground, one to the open air; and on any storey, one through a wall that is shared with another room. */
  private doors(): Opening[] {
    const { site } = this.draft;
    const first = FACINGS.indexOf(this.style.facing ?? 'south');
    const openings = openingsOf(this.walls).filter((each) => !(this.flags(this.beyond(each)) & (SOLID | RAMP | WALL)));
    const best = (some: Opening[]): Opening[] =>
      [
        least(
          some,
          ({ facing, fromMiddle }) => [0, 1, 3, 2][(FACINGS.indexOf(facing) - first + 4) % 4] * 100 + fromMiddle,
        ) ?? [],
      ].flat();
    const shared = openings.filter(
      (each) => isWalling(this.upright(each.tile)) && this.flags(this.beyond(each), 1) & ANY_PIECE,
    );
    const toOpenAir = openings.filter(
      (each) => !shared.includes(each) && site.outlook.isOutside(this.index(this.beyond(each), 0)),
    );
    const sharedDoor = shared.filter(({ tile }) => this.upright(tile)?.kind === 'door');
    return [...best(sharedDoor.length > 0 ? sharedDoor : shared), ...(this.level === 0 ? best(toOpenAir) : [])];
  }

  /** A ladder in the storey below, out of the way of its doors. Returns whether there is one. */
  private addWayUp(inside: Tile[]): boolean {
    if (inside.some((tile) => this.flags(tile, -1) & LADDER)) return true;
    const isFree = (tile: Tile): boolean =>
      !this.upright(tile, -1) &&
      (this.level === 1 || (this.flags(tile, -1) & FLOOR) !== 0 || (this.flags(tile, -2) & LADDER) !== 0);
    const isInTheWay = (tile: Tile): boolean =>
      besideTile(tile).some((side) => this.upright(side, -1)?.kind === 'door') ||
      (this.level > 1 && (this.flags(tile, -2) & LADDER) !== 0);
    const spot = least(inside.filter(isFree), (tile) => Number(isInTheWay(tile)));
    if (spot) this.add('ladder', -1, [spot]);
    return spot !== undefined;
  }
}

/** Whether the crew could finish all that a draft draws. */
function canBeFinished(draft: Draft): boolean {
  const { crew, site, edits } = draft;
  const { grid, nav } = site;
  const drawn = edits.flatMap((edit) => (edit.does === 'draw' ? [edit.drawing] : []));
  const kept = site.blueprints.rows.filter(
    (each) => !isPaving(each) && draft.drawnAt(grid.index(each.at), PIECES[each.kind].slot) === each,
  );
  const regions = new Set(
    site.home ? [site.regionOf(onGround(site.home))] : crew.state.crew.workers.map((worker) => crew.regionOf(worker)),
  );
  const isReached = (cell: number): boolean =>
    regions.size > 0 ? regions.has(nav.region(cell)) : cell < grid.layer && grid.isOpen(cell);
  const left = site.foresight.neverBuilt(
    [...kept, ...drawn],
    site.outlook.anchorOf([...regions][0]),
    isReached,
    (trial) => {
      for (const edit of edits)
        if (edit.does === 'demolish') trial.set(grid.index(edit.drawing.at), flagsOf(edit.drawing), false);
    },
  );
  return !left.some((each) => drawn.includes(each));
}

/** A floor, walls, a door, windows and a roof. Over a room, a storey with a ladder up to it. */
export function draftRoom(draft: Draft, walls: Area, level: number, style: RoomStyle): Draft {
  const corner = { x: walls.x, z: walls.z, level };
  draft.needs = 'whole';
  if (Math.min(walls.width, walls.depth) < LEAST_SIDE)
    return draft.refuse(corner, `Drag out at least ${LEAST_SIDE} by ${LEAST_SIDE} tiles.`);
  for (const wall of drawingsOn('wall', 'any', level, tilesOf(walls))) {
    const reason = whyNotHere(draft.crew, wall);
    if (reason) draft.refuse(wall.at, reason);
  }
  if (draft.refused.length > 0) return draft;

  if (isTooSmallForBeds(walls)) draft.warning = 'Too small to have beds: that takes 4 by 4, or 3 by 6.';
  if (roomBeds(draft.site).some((bed) => bed.level === level - 1 && inArea(walls, bed)))
    draft.warning = 'The roof comes off: the beds below are lost until the new floor is laid.';
  const storey = new Storey(draft, walls, level, style);
  if (level < TOP_BUILD_LEVEL && storey.isRoomAlready) return draftRoom(draft, walls, level + 1, style);
  const reason = storey.draw();
  if (reason) return draft.refuse(corner, reason);
  const isSound = draft.refused.length > 0 || canBeFinished(draft);
  return isSound ? draft : draft.refuse(corner, 'The crew could not reach all of it.');
}
