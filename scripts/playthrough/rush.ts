import { least, sum } from '../../lib/core/collections';
import { area, grown, onGround, outlineOf, type Area, type Cell } from '../../lib/core/tiles';
import { createWorld, dispatch, findPath, type Command, type World } from '../../lib/index';
import { DIAGONAL_COST, STRAIGHT_COST } from '../../lib/nav/moves';
import { depotArea, depotOf } from '../../lib/tower/depots';
import { MATERIAL_IDS, type Material } from '../../lib/tower/materials';
import { isFinished, unitsLacking } from '../../lib/tower/tower';
import { MCS, MCS_DOOR } from '../../lib/town/places';
import { Player } from './player';

const HANDLING_SECONDS = 0.2;

function spotsBeside({ game: { site } }: Player, place: Area): Cell[] {
  return outlineOf(grown(place, 1))
    .map(onGround)
    .filter((cell) => site.regionOf(cell) === site.regionOf(onGround(MCS_DOOR)));
}

/** The shortest run between any side of a depot and any side of the tower. */
function planRun(player: Player, material: Material): Cell[] {
  const { world } = player;
  const ends = spotsBeside(player, MCS);
  const paths = spotsBeside(player, depotArea(depotOf(world.depots, material))).flatMap((from) =>
    ends.map((to) => findPath(world, from, to)!),
  );
  return least(paths, (path) =>
    sum(path.slice(1).map(({ x, z }, n) => (x !== path[n].x && z !== path[n].z ? DIAGONAL_COST : STRAIGHT_COST))),
  )!;
}

/** Plays a Rush by planned runs, takes the first boon on offer, and leaves the Red Bull on its tile. It returns the finished world. */
export function runRush(seed: number, winter = false): World {
  const world = createWorld({ seed, mode: 'rush', winter });
  const player = new Player(world, () => undefined);
  const press = (at: Cell, command: Command): void => {
    player.goTo(area(at.x, at.z), 0);
    player.wait(HANDLING_SECONDS);
    dispatch(world, command);
    dispatch(world, { type: 'takeBoon', choice: 0 });
  };
  for (const material of MATERIAL_IDS) {
    const path = planRun(player, material);
    while (unitsLacking(world.tower, material) > 0) {
      press(path[0], { type: 'takeUnit', material });
      press(path.at(-1)!, { type: 'deliverUnit' });
    }
  }
  while (!isFinished(world.tower)) player.wait(1);
  return world;
}
