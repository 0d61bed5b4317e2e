import { sum } from '../core/collections';
import { sameTile, SIDES, type Facing, type Tile } from '../core/tiles';
import { BLOCKED, FLOOR, LADDER, RAMP, WALL, type Grid } from '../nav/grid';
import { flagsOf, isSolid, isWalling, PIECES, type Placement } from './pieces';

// How thin pieces meet their neighbours. The models and the player's colliders are both made from this.

export const WALL_METRES = 0.5;

/** From the middle of a tile to the middle of a side, or to a corner. */
export interface Arm extends Tile {
  /** Its own run goes on there; or it closes the gap to something else that nobody passes; or a roof covers that gap. */
  meets: 'run' | 'obstacle' | 'roof';
}

/** What stands in each cell: what is built, or also what is drawn. */
export type Uprights = (index: number) => Placement | undefined;

/** A tile's corners, and so its quarters, clockwise from the north-east. Each lies between two of `SIDES`. */
const CORNERS: readonly Tile[] = SIDES.map((side, n) => ({
  x: side.x + SIDES[(n + 1) % 4].x,
  z: side.z + SIDES[(n + 1) % 4].z,
}));

function meetingAt(grid: Grid, uprights: Uprights, { kind }: Placement, index: number): Arm['meets'] | undefined {
  const other = uprights(index);
  if (!other) return grid.has(index, BLOCKED) ? 'obstacle' : undefined;
  if (PIECES[other.kind].run === PIECES[kind].run) return 'run';
  if (other.kind === 'roof') return 'roof';
  return PIECES[other.kind].run || flagsOf(other) & RAMP ? 'obstacle' : undefined;
}

/** Whether a piece's run lies east to west. */
export function runsAlongX(arms: readonly Arm[], facing: Facing): boolean {
  const lean = sum(arms.map(({ x, z, meets }) => (meets === 'run' ? Math.abs(x) - Math.abs(z) : 0)));
  return lean === 0 ? facing === 'north' || facing === 'south' : lean > 0;
}

/** The crew cannot slip between two things that touch at a corner, so those are joined too. */
export function armsOf(grid: Grid, uprights: Uprights, placement: Placement): Arm[] {
  const index = grid.index(placement.at);
  const sides = grid.sides.map((side) => meetingAt(grid, uprights, placement, index + side));
  const corners = grid
    .corners(index)
    .map((corner, n) => (sides[n] || sides[(n + 1) % 4] ? undefined : meetingAt(grid, uprights, placement, corner)));
  const arms = [...sides, ...corners].flatMap((meets, n): Arm[] =>
    meets ? [{ ...[...SIDES, ...CORNERS][n], meets }] : [],
  );

  // An end, a door and a window reach right across their tile.
  const isOpening = placement.kind === 'door' || placement.kind === 'window';
  const own = arms.filter(({ meets }) => meets === 'run');
  if (!isOpening && (own.length > 1 || own.some(({ x, z }) => x !== 0 && z !== 0))) return arms;
  const across = SIDES.filter(({ x }) => (x !== 0) === runsAlongX(arms, placement.facing));
  return [
    ...arms.filter((arm) => !across.some((side) => sameTile(side, arm))),
    ...across.map((side): Arm => ({ ...side, meets: 'run' })),
  ];
}

/** The quarters of a wall that lie inside a block of walls, and so are solid. */
export function solidQuartersOf(grid: Grid, uprights: Uprights, { at }: Placement): Tile[] {
  const index = grid.index(at);
  const isWall = (cell: number): boolean => isWalling(uprights(cell)) && isSolid(uprights(cell)!);
  const corners = grid.corners(index);
  return CORNERS.filter((_, n) =>
    [index, corners[n], index + grid.sides[n], index + grid.sides[(n + 1) % 4]].every(isWall),
  );
}

/**
 * A floor reaches on to the middle of a wall beside it or under its edge, and so does the head of a ladder or ramp.
 * These are the quarters of a cell that are floored in that way, each with the cell whose floor it is.
 */
export function floorQuartersOf(grid: Grid, index: number): (Tile & { from: number })[] {
  const isOnWall = index >= grid.layer && grid.has(index - grid.layer, WALL);
  if (grid.has(index, FLOOR) || !(isOnWall || grid.has(index, WALL))) return [];
  const corners = grid.corners(index);
  const isFloor = (cell: number): boolean =>
    grid.has(cell, FLOOR) || (cell >= grid.layer && grid.has(cell - grid.layer, LADDER));
  const isWalled = (cell: number): boolean => grid.has(cell, WALL) || (isOnWall && grid.has(cell - grid.layer, WALL));
  return CORNERS.flatMap((quarter, n) => {
    const turns = [n, (n + 1) % 4];
    const sides = turns.map((turn) => index + grid.sides[turn]);
    const ramp = sides.find((side, k) => grid.rampFacing(side - grid.layer) === (turns[k] ^ 2));
    const from = sides.find(isFloor) ?? ramp ?? (sides.every(isWalled) && isFloor(corners[n]) ? corners[n] : undefined);
    return from === undefined ? [] : [{ ...quarter, from }];
  });
}
