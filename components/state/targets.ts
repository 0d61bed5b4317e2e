import { area, type Area } from '../../lib/core/tiles';
import type { Game } from '../../lib/game/game';
import { currentGoal } from '../../lib/story/goals';
import { depotArea, depotOf } from '../../lib/tower/depots';
import { isFinished, materialLacking } from '../../lib/tower/tower';
import { has } from '../../lib/town/modes';
import { isWithinReach, MCS } from '../../lib/town/places';
import { currentGame } from './game';

function rushTarget({ world }: Game): Area | undefined {
  if (!has(world, 'race') || isFinished(world.tower)) return undefined;
  const material = materialLacking(world.tower);
  return world.player.load || !material ? MCS : depotArea(depotOf(world.depots, material));
}

/** A place that the player asked the way to. It takes the goal's marker until they get there. */
let errand: { game: Game; place: Area } | null = null;

export const showWayTo = (place: Area): void => void (errand = { game: currentGame(), place });

function errandTarget(game: Game): Area | undefined {
  if (errand && (errand.game !== game || isWithinReach(game.world.player.position, errand.place))) errand = null;
  return errand?.place;
}

/** The places that are marked in the world, on the map and at the edge of the screen. */
export const TARGETS = {
  goal: (game: Game): Area | undefined =>
    errandTarget(game) ?? currentGoal(game.world, game.crew)?.target(game.world) ?? rushTarget(game),
  redBull: ({ world: { redBullTile } }: Game): Area | undefined =>
    redBullTile ? area(redBullTile.x, redBullTile.z) : undefined,
};

/** The HUD's arrow for each, which the scene moves. */
export const edgeArrows: Record<keyof typeof TARGETS, HTMLElement | null> = { goal: null, redBull: null };
