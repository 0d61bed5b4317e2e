import { randomFrom } from '../core/random';
import { area, grown } from '../core/tiles';
import type { World } from '../game/world';
import { Nav } from '../nav/nav';
import { metresAlong } from '../nav/route';
import { depotArea, placeDepots, YARD_WALK_METRES, type Depot } from '../tower/depots';
import { districtAt } from '../town/districts';
import type { Mode } from '../town/modes';
import { scatterObstacles } from '../town/obstacles';
import { CAMP, COMMISSION_PLOTS, FIRST_STOCKPILE, GREEN, MCS, MCS_DOOR, YARD_TRACK } from '../town/places';
import { townGrid } from '../town/terrain';
import { STREETS, TOWN_PLAN } from '../town/townPlan';

const LOTS = [grown(FIRST_STOCKPILE, 1), GREEN, ...COMMISSION_PLOTS];
const ROADS = [...STREETS, YARD_TRACK];
/** The streets' lines carried on into the Docks and the Warehouse, so that no depot stands just inside a gate. */
const THROUGH_ROADS = [area(-21, -2, 8, 4), area(-2, -37, 4, 5)];
const APRONS = [MCS, ...TOWN_PLAN.yard.props].map((place) => grown(place, 1));

function metresToMcs(nav: Nav, { pickup }: Depot): number {
  return metresAlong(nav.route(nav.grid.groundIndex(MCS_DOOR), nav.grid.groundIndex(pickup))!);
}

/** Places a seed's depots and obstacles, and tries again whenever the obstacles make a depot's walk too long. */
export function layOut(seed: number, mode: Mode): Pick<World, 'depots' | 'obstacles'> {
  const isRush = mode === 'rush';
  const lots = isRush ? [] : LOTS;
  for (let attempt = 0; ; attempt++) {
    const random = randomFrom(seed, attempt);
    const grid = townGrid();
    const depots = placeDepots(grid, random, isRush, [...ROADS, ...THROUGH_ROADS, ...(isRush ? [] : [CAMP, ...lots])]);
    const margins = [...depots.map(depotArea), ...lots].map((place) => grown(place, 1));
    const obstacles = scatterObstacles(grid, random, [CAMP, ...ROADS, ...APRONS, ...margins]);
    const nav = new Nav(grid);
    const inYard = depots.filter((depot) => districtAt(depot) === 'yard');
    if (inYard.every((depot) => metresToMcs(nav, depot) <= YARD_WALK_METRES.most)) return { depots, obstacles };
  }
}
