import { TICKS_PER_SECOND } from '../core/time';
import { runCrew } from '../crew/workDay';
import { raiseEverything } from '../drawing/raising';
import { leaveTrail } from '../race/ghost';
import { gatherPages } from '../race/pages';
import { payCommissions } from '../story/commissions';
import { checkGoals } from '../story/goals';
import { tellPlot } from '../story/plot';
import { runFront } from '../street/front';
import { runInspectors } from '../street/inspectors';
import { holdVote } from '../street/poll';
import { runRally } from '../street/rally';
import { postRequests } from '../street/requests';
import { runTownsfolk } from '../street/townsfolk';
import { runRedBull } from '../tower/cans';
import { payRent } from '../tower/tower';
import { has } from '../town/modes';
import { runSlips } from '../weather/ice';
import { gameOf, type Game } from './game';
import type { World } from './world';

const STORY_CHECK_TICKS = 15;

/** A piece that was left for the player to step aside goes up when they have. */
function runInstantBuilding({ world, crew }: Game): void {
  if (world.buildsAtOnce && world.tick % STORY_CHECK_TICKS === 0) raiseEverything(crew);
}

function runStory({ world, site, crew, emit }: Game): void {
  if (world.tick % STORY_CHECK_TICKS !== 0) return;
  if (world.tick % TICKS_PER_SECOND === 0) payCommissions(world, site, emit);
  checkGoals(world, crew);
  tellPlot(world, emit);
}

function runStreet({ world, site, crew, emit }: Game): void {
  if (!has(world, 'trade')) return;
  if (world.tick % TICKS_PER_SECOND === 0) postRequests(world, emit);
  runRally(world, emit);
  // After a last rally is counted, and before the inspectors stand down, which clears the heat that costs votes.
  holdVote(world);
  runTownsfolk(world, site);
  runInspectors(world, site, emit);
  runFront(world, crew);
}

type System = (game: Game) => void;

/** The order of a tick. A sketch has no town, so it runs the crew alone. */
const SKETCH_SYSTEMS: readonly System[] = [({ crew }) => runCrew(crew)];
const TOWN_SYSTEMS: readonly System[] = [
  ...SKETCH_SYSTEMS,
  ({ world, site, emit }) => runRedBull(world, site, emit),
  ({ world, emit }) => payRent(world, emit),
  ({ crew }) => runSlips(crew),
  ({ world, site, emit }) => gatherPages(world, site, emit),
  runInstantBuilding,
  runStreet,
  ({ world }) => has(world, 'race') && leaveTrail(world),
  runStory,
  (game) => game.catchUp(),
];

export function step(world: World, ticks = 1): void {
  if (!Number.isSafeInteger(ticks) || ticks < 0)
    throw new RangeError(`The ticks to step must be a whole number from 0, not ${JSON.stringify(ticks)}.`);
  const game = gameOf(world);
  game.catchUp();
  const systems = world.sketch ? SKETCH_SYSTEMS : TOWN_SYSTEMS;
  for (let done = 0; done < ticks; done++) {
    world.tick++;
    for (const system of systems) system(game);
  }
}
