import * as v from 'valibot';
import type { Placement } from '../../building/pieces';
import { accept, refuse, type Result } from '../../core/result';
import { inArea } from '../../core/tiles';
import { openCommissions, undrawnPieces, type Commission } from '../../story/commissions';
import { makeGift } from '../../story/gifts';
import { skipGoal } from '../../story/goals';
import { isFinished } from '../../tower/tower';
import { demolish } from '../demolition';
import type { Game } from '../game';
import { cancelBlueprint, placeBlueprint, previewPlacing } from '../placing';
import { command, IN_TOWN, WITH_TRADE } from './command';

function withCommission({ world }: Game, commissionId: string, run: (commission: Commission) => Result): Result {
  const commission = openCommissions(world).find(({ id }) => id === commissionId);
  return commission ? run(commission) : refuse('That commission is not on offer.');
}

/** Why the rest of a commission cannot be drawn, if something is in its way. */
export function whyPlotIsTaken(game: Game, commission: Commission): string | undefined {
  return previewPlacing(game, undrawnPieces(game.site, commission)).find((reason) => reason !== null);
}

function drawCommission(game: Game, commission: Commission): Result {
  const pieces = undrawnPieces(game.site, commission);
  if (pieces.length === 0) return refuse('It is drawn already.');
  const reason = whyPlotIsTaken(game, commission);
  if (reason) return refuse(`The plot cannot take it. ${reason}`);
  for (const piece of pieces) placeBlueprint(game, piece, piece.itemType);
  return accept();
}

/** Cancels and demolishes all that is on a plot, but for what holds up a piece outside it. */
function clearPlot(game: Game, { plot }: Commission): Result {
  const { building } = game.world;
  const onPlot = <T extends Placement>(all: readonly T[]): T[] => all.filter(({ at }) => inArea(plot, at));
  const blueprints = onPlot(building.blueprints);
  const standing = building.pieces.length;
  for (const blueprint of blueprints) cancelBlueprint(game, blueprint);
  while (onPlot(building.pieces).some((piece) => demolish(game, piece).ok));
  const isChanged = blueprints.length > 0 || building.pieces.length < standing;
  return isChanged ? accept() : refuse('Nothing on the plot can be taken down.');
}

function closeEnding({ world }: Game): Result {
  if (!isFinished(world.tower)) return refuse('The tower is not finished.');
  world.story.endingSeen = true;
  return accept();
}

const commissionId = v.string();

export const STORY_COMMANDS = {
  skipGoal: command(['story'], {}, ({ world }) => skipGoal(world)),
  drawCommission: command(WITH_TRADE, { commissionId }, (game, c) =>
    withCommission(game, c.commissionId, (commission) => drawCommission(game, commission)),
  ),
  clearPlot: command(WITH_TRADE, { commissionId }, (game, c) =>
    withCommission(game, c.commissionId, (commission) => clearPlot(game, commission)),
  ),
  makeGift: command(WITH_TRADE, {}, ({ world, emit }) => makeGift(world, emit)),
  closeEnding: command(IN_TOWN, {}, closeEnding),
};
