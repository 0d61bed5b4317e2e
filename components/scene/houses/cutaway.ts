import { isPaving, isWalling } from '../../../lib/building/pieces';
import { roomsOf, type Room } from '../../../lib/building/rooms';
import type { Site } from '../../../lib/building/site';
import { besideTile, LEVELS, SIDES, tilesApart, type Cell, type Tile } from '../../../lib/core/tiles';
import type { Game } from '../../../lib/game/game';
import { WALL } from '../../../lib/nav/grid';
import { standingCell } from '../../../lib/people/playerShape';
import { rig, sight } from '../../state/rig';
import { topLevelShown } from '../../tools/buildMode';

// What is left out of the picture so that the player can see: the levels above a build tool's, and the top of the house they are in.

/** The footprint of the house that a room is in: every tile joined to it that has a wall there, or anything above. */
function houseAround({ grid, pieces }: Site, room: Room): Set<number> {
  const { level } = room.cells[0];
  const isOfHouse = (tile: Tile): boolean =>
    LEVELS.some((each) =>
      each > level
        ? pieces.inCell({ ...tile, level: each }).length > 0
        : each === level && pieces.inCell({ ...tile, level }).some(isWalling),
    );
  const tiles = new Map<number, Tile>(room.cells.map((cell) => [grid.groundIndex(cell), cell]));
  for (const tile of tiles.values())
    for (const next of besideTile(tile))
      if (!tiles.has(grid.groundIndex(next)) && isOfHouse(next)) tiles.set(grid.groundIndex(next), next);
  return new Set(tiles.keys());
}

class Cutaway {
  /** Changes whenever what is hidden does. */
  key = '';
  private topLevel = Infinity;
  private indoors: { site: Site; room: Room; level: number; house: Set<number> } | null = null;
  /** The sides that face away from the camera. */
  private farSides: number[] = [];

  update({ site, world }: Game): void {
    const feet = standingCell(site.grid, world.player.position);
    const roomWithin = (tiles: number): Room | undefined =>
      roomsOf(site).find(({ cells }) =>
        cells.some((cell) => cell.level === feet.level && tilesApart(cell, feet) <= tiles),
      );
    const isUnder = (rise: number): boolean =>
      site.pieces.inCell({ ...feet, level: feet.level + rise }).some((piece) => !isPaving(piece));
    // A doorway is in no room, so there it is the room beside it.
    const room = isUnder(1) || isUnder(0) ? (roomWithin(0) ?? roomWithin(1)) : undefined;
    if (room !== this.indoors?.room)
      this.indoors = room ? { site, room, level: feet.level, house: houseAround(site, room) } : null;
    this.topLevel = topLevelShown();
    this.farSides = [0, 1, 2, 3].filter(
      (side) => SIDES[side].x * Math.sin(rig.yaw) + SIDES[side].z * Math.cos(rig.yaw) < -0.3,
    );
    this.key = [this.topLevel, room && [site.grid.index(room.cells[0]), this.farSides]].join();
  }

  isLifted(at: Cell): boolean {
    const { indoors } = this;
    return indoors !== null && at.level > indoors.level && indoors.house.has(indoors.site.grid.groundIndex(at));
  }

  hides(at: Cell): boolean {
    return at.level > this.topLevel || this.isLifted(at);
  }

  /** A wall drops if the inside of the house is behind it, and a corner drops with the walls that it joins. */
  isDropped(at: Cell): boolean {
    if (at.level !== this.indoors?.level) return false;
    const { site, house } = this.indoors;
    const { grid } = site;
    const isInside = (index: number): boolean => house.has(index % grid.layer) && !grid.has(index, WALL);
    const hidesRoom = (index: number): boolean => this.farSides.some((side) => isInside(index + grid.sides[side]));
    const beside = grid.sides.map((side) => grid.index(at) + side);
    if (!house.has(grid.groundIndex(at))) return false;
    return beside.some(isInside)
      ? hidesRoom(grid.index(at))
      : beside.filter((index) => grid.has(index, WALL)).every(hidesRoom);
  }
}

export const cutaway = new Cutaway();
sight.hides = (cell) => cutaway.hides(cell);
