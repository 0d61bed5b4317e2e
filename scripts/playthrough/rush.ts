import { least, sum } from '../../lib/core/collections';
import { area, grown, onGround, outlineOf, type Area, type Cell, type Tile } from '../../lib/core/tiles';
import { createWorld, dispatch, findPath, TICKS_PER_SECOND, type Command, type World } from '../../lib/index';
import { DIAGONAL_COST, STRAIGHT_COST } from '../../lib/nav/moves';
import { bestBoon, boonsOnOffer } from '../../lib/race/boons';
import { loosePages } from '../../lib/race/pages';
import { depotArea, depotOf } from '../../lib/tower/depots';
import { MATERIAL_IDS, type Material } from '../../lib/tower/materials';
import { canStartFloor, isFinished, unitsForFloor, unitsLacking, type Tower } from '../../lib/tower/tower';
import { MCS, MCS_DOOR } from '../../lib/town/places';
import { isIce } from '../../lib/weather/ice';
import { Player } from './player';

const HANDLING_SECONDS = 0.2;
/** What a tile of ice adds to a route's length, since one way of the two is walked. */
const ICE_COST = 0.3 * STRAIGHT_COST;

function spotsBeside({ game: { site } }: Player, place: Area): Cell[] {
  return outlineOf(grown(place, 1))
    .map(onGround)
    .filter((cell) => site.regionOf(cell) === site.regionOf(onGround(MCS_DOOR)));
}

const lengthOf = (path: Cell[]): number =>
  sum(path.slice(1).map(({ x, z }, n) => (x !== path[n].x && z !== path[n].z ? DIAGONAL_COST : STRAIGHT_COST)));

/** The quickest run between any side of a depot and any side of the tower. */
function planRun(player: Player, material: Material): Cell[] {
  const { world } = player;
  const ends = spotsBeside(player, MCS);
  const paths = spotsBeside(player, depotArea(depotOf(world.depots, material))).flatMap((from) =>
    ends.map((to) => findPath(world, from, to)!),
  );
  const { crew, site } = player.game;
  const iceOn = (path: Cell[]): number => path.filter((cell) => isIce(crew, site.grid.index(cell))).length;
  return least(paths, (path) => lengthOf(path) + iceOn(path) * ICE_COST)!;
}

function pickBoon({ world }: Player): void {
  const offered = boonsOnOffer(world);
  const best = bestBoon(offered);
  if (best) dispatch(world, { type: 'takeBoon', choice: offered.indexOf(best) });
}

/** In winter, hauling any further ahead would only take work from the Fetchers, so it gathers pages instead. */
const isNextFloorStocked = (tower: Tower): boolean =>
  sum(Object.values(tower.stock)) >=
  unitsForFloor(tower, tower.floorsBuilt + 1) + unitsForFloor(tower, tower.floorsBuilt + 2);

/** Runs to the nearest page, or with none about, waits a moment. */
function gatherPage(player: Player): void {
  const { world, game } = player;
  const page = least(loosePages(world, game.site), (tile) => lengthOf(findPath(world, player.cell, onGround(tile))!));
  if (page) player.goTo(area(page.x, page.z), 0);
  player.wait(page ? 1 / TICKS_PER_SECOND : HANDLING_SECONDS);
}

interface Rush {
  winter?: boolean;
  /** Without a plan it runs between the marked tiles, as the Fetcher walks, and in winter hauls only when the marker says to. */
  isPlanned?: boolean;
}

/** Plays a Rush, and leaves the Red Bull on its tile. It returns the finished world. */
export function runRush(seed: number, { winter = false, isPlanned = true }: Rush = {}): World {
  const world = createWorld({ seed, mode: 'rush', winter });
  const player = new Player(world, () => undefined);
  const press = (at: Tile, command: Command): void => {
    player.goTo(area(at.x, at.z), 0);
    player.wait(HANDLING_SECONDS);
    dispatch(world, command);
  };
  for (const material of MATERIAL_IDS) {
    const path = isPlanned ? planRun(player, material) : [depotOf(world.depots, material).pickup, MCS_DOOR];
    while (unitsLacking(world.tower, material) > 0) {
      pickBoon(player);
      if (winter && (isPlanned ? isNextFloorStocked : canStartFloor)(world.tower)) gatherPage(player);
      else {
        press(path[0], { type: 'takeUnit', material });
        press(path.at(-1)!, { type: 'deliverUnit' });
      }
    }
  }
  while (!isFinished(world.tower)) {
    pickBoon(player);
    gatherPage(player);
  }
  return world;
}
