import * as v from 'valibot';
import { accept, refuse, type Result } from '../../core/result';
import { commitPlainly } from '../../drawing/commit';
import { Draft } from '../../drawing/draft';
import type { Commission } from '../../story/commissionList';
import { openCommissions } from '../../story/commissions';
import { makeGift } from '../../story/gifts';
import { skipGoal } from '../../story/goals';
import { clearPlot, draftCommission } from '../../story/plots';
import { isFinished } from '../../tower/tower';
import type { Game } from '../game';
import { command } from './command';

function withCommission({ world }: Game, commissionId: string, run: (commission: Commission) => Result): Result {
  const commission = openCommissions(world).find(({ id }) => id === commissionId);
  return commission ? run(commission) : refuse('That commission is not on offer.');
}

function closeEnding({ world }: Game): Result {
  if (!isFinished(world.tower)) return refuse('The tower is not finished.');
  world.story.endingSeen = true;
  return accept();
}

const commissionId = v.string();

export const STORY_COMMANDS = {
  skipGoal: command('goals', {}, ({ world, crew }) => skipGoal(world, crew)),
  drawCommission: command('trade', { commissionId }, (game, c) =>
    withCommission(game, c.commissionId, (commission) =>
      commitPlainly(draftCommission(game.crew, commission, false), 'It is drawn already.'),
    ),
  ),
  clearPlot: command('trade', { commissionId }, (game, c) =>
    withCommission(game, c.commissionId, (commission) =>
      commitPlainly(clearPlot(new Draft(game.crew), commission), 'Nothing on the plot can be taken down.'),
    ),
  ),
  makeGift: command('trade', {}, ({ world, emit }) => makeGift(world, emit)),
  closeEnding: command('town', {}, closeEnding),
};
