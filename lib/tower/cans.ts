import type { Site } from '../building/site';
import type { Emit } from '../core/events';
import { onGround, sameTile, tilesOf, type Tile } from '../core/tiles';
import { NO_REGION } from '../nav/regions';
import { standingCell } from '../people/playerShape';
import { drinkCanUnderfoot, isCanDue, placeCan } from '../tower/redBull';
import { districtAt, isOpenTo, TOWN_BOUNDS, type Access } from '../town/districts';
import { DORM_DOOR, MCS_DOOR } from '../town/places';
import type { Depot } from './depots';
import type { RedBullState } from './redBull';

type CanState = RedBullState & Access & { depots: readonly Depot[] };

function isBuiltOrDrawn({ grid, pieces, blueprints, stockpiles }: Site, tile: Tile): boolean {
  const index = grid.groundIndex(tile);
  return pieces.allAt(index).length + blueprints.allAt(index).length > 0 || stockpiles.at(index) !== undefined;
}

/** Puts a can on free ground that the player can reach; if they are boxed in, on any that the crew can. */
export function callRedBull(world: CanState, site: Site, emit: Emit): boolean {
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
  const feet = standingCell(site.grid, world.player.position);
  const regions = [site.grid.contains(feet) ? site.regionOf(feet) : NO_REGION, site.regionOf(onGround(DORM_DOOR))];
  return regions.some((region) => region !== NO_REGION && placeCan(world, freeIn(region), emit));
}

export function runRedBull(world: CanState, site: Site, emit: Emit): void {
  if (isCanDue(world)) callRedBull(world, site, emit);
  drinkCanUnderfoot(world, emit);
}
