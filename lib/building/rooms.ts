import { tilesOf, TOP_BUILD_LEVEL, type Cell } from '../core/tiles';
import { BLOCKED, COVER, LADDER, LINKING, SOLID, WALL, type Grid } from '../nav/grid';
import { TOWN_PLAN } from '../town/townPlan';
import { perRevision } from './perRevision';
import { isFurniture, PIECES } from './pieces';
import type { Site } from './site';
import { ANY_PIECE } from './support';

export const LEAST_ROOM_TILES = 4;
/** Anything larger is a walled field. */
const MOST_TILES = 100;
const MOST_DOORWAYS = 2;
const TILES_PER_BED = 2;

/** A space that is a room, or that looks as if it was meant to be one. */
export interface Room {
  cells: Cell[];
  beds: Cell[];
  isWalled: boolean;
  /** What it lacks to count as a room; `null` if it counts. */
  missing: string | null;
}

export const roomsOf = perRevision((site): Room[] => (site.home ? findRooms(site) : []));

export const roomBeds = perRevision((site): Cell[] => roomsOf(site).flatMap((room) => room.beds));

function isGap({ flags, width }: Grid, index: number): boolean {
  const between = (flags[index - 1] & flags[index + 1]) | (flags[index - width] & flags[index + width]);
  return (between & WALL) !== 0 && (flags[index] & (WALL | BLOCKED)) === 0;
}

/** A gap one tile wide between two walls, which opens onto something wider. */
function isDoorway(grid: Grid, index: number): boolean {
  const opensOnto = (side: number): boolean => !grid.has(index + side, WALL) && !isGap(grid, index + side);
  return isGap(grid, index) && grid.sides.some(opensOnto);
}

const isCovered = (grid: Grid, index: number): boolean => grid.has(index + grid.layer, ANY_PIECE);
/** A ladder has a hatch of its own. */
const isRoofed = (grid: Grid, index: number): boolean => isCovered(grid, index) || grid.has(index, LADDER);

const isDoor = (grid: Grid, index: number): boolean => grid.has(index, WALL) && !grid.has(index, SOLID);

function findRooms(site: Site): Room[] {
  const { grid } = site;
  const isFurnished = (index: number): boolean => grid.has(index, SOLID) && !grid.has(index, COVER);
  const seen = new Uint8Array(grid.size);
  const rooms: Room[] = [];
  const isInterior = (index: number): boolean =>
    (grid.isStandable(index) || isFurnished(index)) && !grid.has(index, WALL) && !isDoorway(grid, index);
  for (const tile of tilesOf(TOWN_PLAN.yard.bounds)) {
    for (let level = 0; level <= TOP_BUILD_LEVEL; level++) {
      const start = grid.groundIndex(tile) + level * grid.layer;
      if (seen[start] || !isInterior(start) || !grid.sides.some((side) => grid.has(start + side, WALL))) continue;
      const room = surveySpace(site, start, isInterior, seen);
      if (room) rooms.push(room);
    }
  }
  return rooms;
}

function surveySpace(
  { grid, pieces }: Site,
  start: number,
  isInterior: (index: number) => boolean,
  seen: Uint8Array,
): Room | null {
  const inside = [start];
  const doorways = new Set<number>();
  let ringed = true;
  seen[start] = 1;
  for (const index of inside) {
    for (const side of grid.sides) {
      const next = index + side;
      if (seen[next]) continue;
      if (isInterior(next)) {
        seen[next] = 1;
        inside.push(next);
      } else if (isDoorway(grid, next)) doorways.add(next);
      else if (!grid.has(next, WALL)) ringed = false;
    }
  }
  const indexes = Array.from(Int32Array.from(inside).sort());
  const toCells = (some: number[]): Cell[] => some.map((index) => grid.cell(index));
  if (!ringed || indexes.length > MOST_TILES) {
    const covered = indexes.filter((index) => isCovered(grid, index) && !grid.has(index, LADDER));
    if (covered.length < LEAST_ROOM_TILES) return null;
    return { cells: toCells(covered), beds: [], isWalled: false, missing: 'Needs walls all round' };
  }
  // Upstairs, the ladder's hatch is the way in.
  const hatch = start >= grid.layer && indexes.some((index) => grid.has(index - grid.layer, LADDER));
  const hasDoor = indexes.some((index) => grid.sides.some((side) => isDoor(grid, index + side)));
  const missing = lackOf(
    indexes.length,
    doorways.size || Number(hatch || hasDoor),
    indexes.filter((index) => !isRoofed(grid, index)).length,
  );
  const bare = indexes.filter((index) => grid.isOpen(index) && !grid.has(index, LINKING));
  const furniture = indexes.flatMap((index) => pieces.allAt(index).filter(isFurniture));
  const unfenced = indexes.filter((index) => grid.isStandable(index));
  const beds =
    furniture.length > 0
      ? furniture.flatMap(({ kind, at }) => (PIECES[kind].use === 'sleep' ? [grid.index(at)] : []))
      : [...new Set([...bare, ...unfenced])].slice(0, Math.floor(indexes.length / TILES_PER_BED));
  return { cells: toCells(indexes), beds: missing ? [] : toCells(beds), isWalled: true, missing };
}

function lackOf(tiles: number, doorways: number, unroofed: number): string | null {
  if (tiles < LEAST_ROOM_TILES) return `Needs ${LEAST_ROOM_TILES} tiles inside`;
  if (doorways === 0) return 'Needs a doorway';
  if (doorways > MOST_DOORWAYS) return 'Too many doorways';
  return unroofed > 0 ? 'Needs a whole roof' : null;
}
