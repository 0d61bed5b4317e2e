import { least } from '../core/collections';
import { grown, outlineOf, TILE_METRES, type Area } from '../core/tiles';
import type { Crew } from '../crew/crew';
import { WORKER_METRES_PER_SECOND } from '../crew/workDay';
import { cellsAlong, metresAlong } from '../nav/route';
import { RUN_METRES_PER_SECOND, WALK_METRES_PER_SECOND } from '../player/footing';
import { depotArea, type Depot } from '../tower/depots';
import { MCS, MCS_DOOR } from '../town/places';
import { isIce } from '../weather/ice';
import { PAGES_AT_ONCE, pagesAfter } from './pages';

/** The seconds that a trip to a depot and back takes. */
export interface Trip {
  /** From one marked tile to the other. */
  fetcher: number;
  /** At a run, between the best sides of the two. */
  player: number;
  /** What the player loses by walking over ice with a load. */
  ice: number;
}

/** Turning round and pressing the key, at both ends of a trip. */
const HANDLING_SECONDS = 0.5;
const SECONDS_LOST_ON_ICE = TILE_METRES / WALK_METRES_PER_SECOND - TILE_METRES / RUN_METRES_PER_SECOND;

/** About as many as a good run gathers. */
const PAGES_RECKONED = 140;

/** The seconds from one page to the next, running always to the nearest. */
export function secondsPerPage({ state, site }: Crew): number {
  const { nav, grid } = site;
  const found = Array<number>(PAGES_AT_ONCE).fill(0);
  let metres = 0;
  for (let here = grid.groundIndex(MCS_DOOR), count = 0; count < PAGES_RECKONED; count++) {
    const pages = pagesAfter(state.seed, site, found).map((tile) => grid.groundIndex(tile));
    const { index, route } = nav.nearest(here, (cell) => pages.includes(cell))!;
    found[pages.indexOf(index)]++;
    metres += metresAlong(route);
    here = index;
  }
  return metres / PAGES_RECKONED / RUN_METRES_PER_SECOND + HANDLING_SECONDS;
}

export function tripTo(crew: Crew, depot: Depot): Trip {
  const { nav, grid } = crew.site;
  const sidesOf = (place: Area): number[] =>
    outlineOf(grown(place, 1))
      .map((tile) => grid.groundIndex(tile))
      .filter((index) => grid.isOpen(index));
  const door = grid.groundIndex(MCS_DOOR);
  const runs = sidesOf(depotArea(depot)).flatMap((from) => {
    const route = nav.route(from, door, sidesOf(MCS));
    if (!route) return [];
    const icy = cellsAlong(grid.cell(from), route).filter((cell) => isIce(crew, grid.index(cell)));
    const player = (2 * metresAlong(route)) / RUN_METRES_PER_SECOND + HANDLING_SECONDS;
    return [{ player, ice: icy.length * SECONDS_LOST_ON_ICE }];
  });
  const walk = metresAlong(nav.route(grid.groundIndex(depot.pickup), door) ?? []);
  return { fetcher: (2 * walk) / WORKER_METRES_PER_SECOND, ...least(runs, ({ player, ice }) => player + ice)! };
}
