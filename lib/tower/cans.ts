import { isBuiltOrDrawn } from '../building/drawing';
import { cellAt, onGround, sameTile, tilesOf, type Tile } from '../core/tiles';
import type { Game } from '../game/game';
import { NO_REGION } from '../nav/regions';
import { drinkCanUnderfoot, isCanDue, placeCan } from '../tower/redBull';
import { districtAt, isOpenTo, TOWN_BOUNDS } from '../town/districts';
import { DORM_DOOR, MCS_DOOR } from '../town/places';

/** Puts a can on free ground that the player can reach; if they are boxed in, on any that the crew can. */
export function callRedBull({ world, site, emit }: Game): boolean {
  const doors = [MCS_DOOR, ...world.depots.map(({ pickup }) => pickup)];
  const isFree = (tile: Tile): boolean => {
    const district = districtAt(tile);
    return (
      district !== undefined &&
      isOpenTo(world, district) &&
      !isBuiltOrDrawn(site, tile) &&
      site.outlook.isOutside(site.grid.groundIndex(tile)) &&
      !doors.some((door) => sameTile(door, tile))
    );
  };
  const freeIn = (region: number): Tile[] =>
    tilesOf(TOWN_BOUNDS).filter((tile) => site.regionOf(onGround(tile)) === region && isFree(tile));
  const feet = cellAt(world.player.position);
  const regions = [site.grid.contains(feet) ? site.regionOf(feet) : NO_REGION, site.regionOf(onGround(DORM_DOOR))];
  return regions.some((region) => region !== NO_REGION && placeCan(world, freeIn(region), emit));
}

export function runRedBull(game: Game): void {
  if (isCanDue(game.world)) callRedBull(game);
  drinkCanUnderfoot(game.world, game.emit);
}
