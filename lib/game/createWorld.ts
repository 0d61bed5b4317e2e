import { BUILDING_ITEM_IDS, BUILDING_ITEMS } from '../building/items';
import { addStockpile, stock } from '../building/stockpiles';
import { randomFrom } from '../core/random';
import { area, grown, onGround, TILE_METRES, tilesOf } from '../core/tiles';
import { enlist } from '../crew/hiring';
import type { Role } from '../crew/worker';
import { STRAIGHT_COST } from '../nav/moves';
import { Nav } from '../nav/nav';
import { stepLength } from '../nav/route';
import { depotArea, placeDepots, YARD_WALK_METRES, type Depot } from '../tower/depots';
import { districtAt } from '../town/districts';
import { KEY_IDS } from '../town/keys';
import { scatterObstacles } from '../town/obstacles';
import { CAMP, COMMISSION_PLOTS, DORM_DOOR, FIRST_STOCKPILE, GREEN, MCS, MCS_DOOR, YARD_TRACK } from '../town/places';
import { TOP_RANK, xpForRank } from '../town/ranks';
import { townGrid } from '../town/terrain';
import { STREETS, TOWN_PLAN } from '../town/townPlan';
import { MODES, type Mode } from '../town/wallet';
import { gameOf } from './game';
import { emptyWorld, type World } from './world';

const PAIR: Role[] = ['fetcher', 'builder'];
const STARTS: Record<Mode, Pick<World, 'cash' | 'xp' | 'keys'> & { crew: Role[] }> = {
  story: { cash: 150, xp: 0, keys: [], crew: PAIR },
  rush: { cash: 0, xp: 0, keys: [], crew: PAIR },
  sandbox: { cash: 0, xp: xpForRank(TOP_RANK), keys: KEY_IDS, crew: [...PAIR, ...PAIR, ...PAIR] },
};

export function createWorld({ seed, mode }: { seed: number; mode: Mode }): World {
  if (!Number.isSafeInteger(seed)) throw new RangeError(`The seed must be a whole number, not ${seed}.`);
  if (!MODES.includes(mode)) throw new RangeError(`The mode must be one of ${MODES.join(', ')}, not ${mode}.`);
  const { crew: roles, cash, xp, keys } = STARTS[mode];
  const world = { ...emptyWorld(seed + 0, mode), cash, xp, keys: [...keys], ...layOut(seed, mode) };
  const { crew, site } = gameOf(world);
  roles.forEach((role, n) => enlist(crew, role, { x: DORM_DOOR.x - 2 + (n % 4), z: DORM_DOOR.z }));
  if (mode === 'rush') return world;
  addStockpile(site, tilesOf(FIRST_STOCKPILE));
  for (const type of BUILDING_ITEM_IDS)
    stock(site, world.building.stockpiles[0], type, BUILDING_ITEMS[type].startsWith);
  return world;
}

/** Places depots and obstacles, and tries again whenever the obstacles make a depot's walk too long. */
function layOut(seed: number, mode: Mode): Pick<World, 'depots' | 'obstacles'> {
  const lots = mode === 'rush' ? [] : [grown(FIRST_STOCKPILE, 1), GREEN, ...COMMISSION_PLOTS];
  const roads = [...STREETS, YARD_TRACK];
  const aprons = [MCS, ...TOWN_PLAN.yard.props].map((place) => grown(place, 1));
  for (let attempt = 0; ; attempt++) {
    const random = randomFrom(seed, attempt);
    const grid = townGrid();
    const depots = placeDepots(grid, random, mode === 'rush', [
      ...roads,
      ...lots,
      ...THROUGH_ROADS,
      ...(mode === 'rush' ? [] : [CAMP]),
    ]);
    const margins = [...depots.map(depotArea), ...lots].map((place) => grown(place, 1));
    const obstacles = scatterObstacles(grid, random, [CAMP, ...roads, ...aprons, ...margins]);
    const nav = new Nav(grid);
    const isNearEnough = ({ pickup }: Depot): boolean => {
      const route = nav.route(grid.index(onGround(MCS_DOOR)), grid.index(onGround(pickup)))!;
      const metres = route.reduce((length, step) => length + stepLength(step) / STRAIGHT_COST, 0) * TILE_METRES;
      return metres <= YARD_WALK_METRES.most;
    };
    if (depots.filter((depot) => districtAt(depot) === 'yard').every(isNearEnough)) return { depots, obstacles };
  }
}

/** The streets' lines carried on into the Docks and the Warehouse, so that no depot stands just inside a gate. */
const THROUGH_ROADS = [area(-21, -2, 8, 4), area(-2, -37, 4, 5)];
