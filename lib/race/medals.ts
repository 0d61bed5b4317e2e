import type { Site } from '../building/site';
import { recordOf, sum } from '../core/collections';
import { grown, outlineOf, TILE_METRES, type Area } from '../core/tiles';
import { ticksIn, workIn } from '../core/time';
import type { Crew } from '../crew/crew';
import { WORKER_METRES_PER_SECOND } from '../crew/workDay';
import { STRAIGHT_COST } from '../nav/moves';
import { stepLength, type Route } from '../nav/route';
import { RUN_METRES_PER_SECOND } from '../player/footing';
import { depotArea, depotOf, type Depot } from '../tower/depots';
import { MATERIAL_IDS, materialForFloor, TOP_FLOOR } from '../tower/materials';
import { unitsForFloor, workForFloor } from '../tower/tower';
import { MCS, MCS_DOOR } from '../town/places';

export const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

/** How much longer than the reckoned time each may take. */
const ALLOWANCES: Record<Medal, number> = { gold: 1.1, silver: 1.3, bronze: 1.6 };
/** Well-chosen boons more than make up for ice and squalls. */
const WINTER_ALLOWANCE = 0.83;
/** Turning round and pressing the key, at both ends of a trip. */
const HANDLING_SECONDS = 0.5;

function metresAlong(route: Route | null): number {
  return (sum((route ?? []).map(stepLength)) / STRAIGHT_COST) * TILE_METRES;
}

/** The units a second that the Fetcher brings from door to door, and a player who runs between the nearest sides. */
function unitsPerSecond({ nav, grid }: Site, depot: Depot): number {
  const sidesOf = (place: Area): number[] =>
    outlineOf(grown(place, 1))
      .map((tile) => grid.groundIndex(tile))
      .filter((index) => grid.isOpen(index));
  const door = grid.groundIndex(MCS_DOOR);
  const runs = sidesOf(depotArea(depot)).flatMap((from) => {
    const route = nav.route(from, door, sidesOf(MCS));
    return route ? [metresAlong(route)] : [];
  });
  const walk = metresAlong(nav.route(grid.groundIndex(depot.pickup), door));
  return (
    WORKER_METRES_PER_SECOND / (2 * walk) + 1 / ((2 * Math.min(...runs)) / RUN_METRES_PER_SECOND + HANDLING_SECONDS)
  );
}

/** The ticks that each medal allows on a map: every unit hauled without a pause, each floor built as soon as it can be. */
export function medalTimes({ site, state: { depots, tower } }: Crew): Record<Medal, number> {
  const rates = recordOf(MATERIAL_IDS, (material) => unitsPerSecond(site, depotOf(depots, material)));
  let [hauled, built] = [0, 0];
  for (let floor = 1; floor <= TOP_FLOOR; floor++) {
    hauled += unitsForFloor(tower, floor) / rates[materialForFloor(floor)];
    built = Math.max(built, hauled) + workForFloor(tower, floor) / workIn(1);
  }
  // In winter, every second that is not spent hauling goes on lending a hand.
  const reckoned = tower.plan === 'winter' ? (WINTER_ALLOWANCE * (built + hauled)) / 2 : built;
  return recordOf(MEDALS, (medal) => ticksIn(Math.ceil(reckoned * ALLOWANCES[medal])));
}
