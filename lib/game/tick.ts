import { isBuiltOrDrawn } from '../building/drawing';
import { cellAt, sameTile, tilesOf, type Tile } from '../core/tiles';
import { runCrew } from '../crew/workDay';
import { NO_REGION } from '../nav/regions';
import { payCommissions } from '../story/commissions';
import { checkGoals } from '../story/goals';
import { drinkCanUnderfoot, isCanDue, placeCan } from '../tower/redBull';
import { payRent } from '../tower/tower';
import { districtAt, isOpenTo, TOWN_BOUNDS } from '../town/districts';
import { DORM_DOOR, MCS_DOOR } from '../town/places';
import { gameOf, type Game } from './game';
import type { World } from './world';

const STORY_CHECK_TICKS = 15;

/** Puts a can on free ground that the player can reach; if they are boxed in, on any that the crew can. */
export function callRedBull({ world, site, emit }: Game): boolean {
  const marked = [MCS_DOOR, ...world.depots.map(({ pickup }) => pickup)];
  const isFree = (tile: Tile): boolean =>
    !isBuiltOrDrawn(site, tile) &&
    site.outlook.isOutside(site.grid.groundIndex(tile)) &&
    !marked.some((other) => sameTile(other, tile)) &&
    districtAt(tile) !== undefined;
  const freeIn = (region: number): Tile[] =>
    tilesOf(TOWN_BOUNDS).filter(
      (tile) =>
        site.nav.region(site.grid.groundIndex(tile)) === region && isFree(tile) && isOpenTo(world, districtAt(tile)!),
    );
  const feet = cellAt(world.player.position);
  const regions = [
    site.grid.contains(feet) ? site.regionOf(feet) : NO_REGION,
    site.regionOf({ ...DORM_DOOR, level: 0 }),
  ];
  return regions.some((region) => region !== NO_REGION && placeCan(world, freeIn(region), emit));
}

function runRedBull(game: Game): void {
  if (isCanDue(game.world)) callRedBull(game);
  drinkCanUnderfoot(game.world, game.emit);
}

function runStory({ world, site, emit }: Game): void {
  if (world.tick % STORY_CHECK_TICKS !== 0) return;
  payCommissions(world, site, emit);
  checkGoals(world, site, emit);
}

type System = (game: Game) => void;

/** The order of a tick. A sketch has no town, so it runs the crew alone. */
const SKETCH_SYSTEMS: readonly System[] = [({ crew }) => runCrew(crew)];
const TOWN_SYSTEMS: readonly System[] = [
  ...SKETCH_SYSTEMS,
  runRedBull,
  ({ world, emit }) => payRent(world, emit),
  runStory,
  (game) => game.catchUp(),
];

export function step(world: World, ticks = 1): void {
  if (!Number.isSafeInteger(ticks) || ticks < 0) throw new RangeError(`Cannot step ${ticks} ticks.`);
  const game = gameOf(world);
  const systems = world.sketch ? SKETCH_SYSTEMS : TOWN_SYSTEMS;
  for (let done = 0; done < ticks; done++) {
    world.tick++;
    for (const system of systems) system(game);
  }
}
