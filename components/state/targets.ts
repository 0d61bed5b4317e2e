import { least } from '../../lib/core/collections';
import { area, centreOf, metresApart, type Area, type Tile } from '../../lib/core/tiles';
import type { Game } from '../../lib/game/game';
import { loosePages } from '../../lib/race/pages';
import { currentGoal } from '../../lib/story/goals';
import { depotArea, depotOf } from '../../lib/tower/depots';
import { isFinished, materialLacking } from '../../lib/tower/tower';
import { has } from '../../lib/town/modes';
import { MCS } from '../../lib/town/places';

const areaOf = (tile: Tile | null | undefined): Area | undefined => (tile ? area(tile.x, tile.z) : undefined);

/** While a floor has its units and pages are about, the player chooses between them and hauling ahead. */
function rushTarget({ world, site }: Game): Area | undefined {
  if (!has(world, 'race') || isFinished(world.tower)) return undefined;
  if (world.player.load) return MCS;
  if (loosePages(world, site).length > 0) return undefined;
  const material = materialLacking(world.tower);
  return material ? depotArea(depotOf(world.depots, material)) : MCS;
}

/** The plot that the player came to build on. It takes the goal's marker until they leave build mode. */
let plotAtHand: Area | null = null;

export const markedPlot = (): Area | null => plotAtHand;
export const markPlot = (plot: Area | null): void => void (plotAtHand = plot);

/** The places that are marked in the world, on the map and at the edge of the screen. */
export const TARGETS = {
  goal: (game: Game): Area | undefined =>
    plotAtHand ?? currentGoal(game.world, game.crew)?.target(game.world) ?? rushTarget(game),
  redBull: ({ world }: Game): Area | undefined => areaOf(world.redBullTile),
  page: ({ world, site }: Game): Area | undefined =>
    areaOf(least(loosePages(world, site), (tile) => metresApart(centreOf(tile), world.player.position))),
};

/** The HUD's arrow for each, which the scene moves. */
export const edgeArrows: Record<keyof typeof TARGETS, HTMLElement | null> = { goal: null, redBull: null, page: null };
