import type { Site } from '../building/site';
import type { Emit } from '../core/events';
import { accept, refuse, type Result } from '../core/result';
import { has } from '../town/modes';
import { GOALS, LAST_GOAL, type Goal } from './goalList';
import type { StoryState } from './story';

export function currentGoal(state: StoryState): Goal | undefined {
  return has(state, 'goals') ? GOALS.find(({ id }) => !state.story.goalsDone.includes(id)) : undefined;
}

/** Goals count whenever they are reached, whichever one is on screen. */
export function checkGoals(state: StoryState, site: Site, emit: Emit): void {
  const shown = currentGoal(state);
  if (!shown) return;
  for (const goal of GOALS) {
    if (state.story.goalsDone.includes(goal.id) || !goal.isReached(state, site)) continue;
    state.story.goalsDone.push(goal.id);
    if (goal === shown) emit({ type: 'goalReached', title: goal.title });
  }
}

export function skipGoal(state: StoryState): Result {
  const goal = currentGoal(state);
  if (!goal || goal === LAST_GOAL) return refuse('There is no goal to skip to.');
  state.story.goalsDone.push(goal.id);
  return accept();
}
