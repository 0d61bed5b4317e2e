import { accept, refuse, type Result } from '../core/result';
import type { Crew } from '../crew/crew';
import { isFinished } from '../tower/tower';
import { has } from '../town/modes';
import { GOALS, LAST_GOAL } from './goalList';
import type { Goal } from './goalRules';
import type { StoryState } from './story';

/** The first that is still to do and is needed now. A finished tower outgrows them all. */
export function currentGoal(state: StoryState, crew: Crew): Goal | undefined {
  if (!has(state, 'goals') || isFinished(state.tower)) return undefined;
  return GOALS.find(({ id, isNeeded }) => !state.story.goalsDone.includes(id) && (isNeeded?.(state, crew) ?? true));
}

/** Goals count whenever they are reached, whichever one is on screen. */
export function checkGoals(state: StoryState, crew: Crew): void {
  if (!has(state, 'goals')) return;
  const { goalsDone } = state.story;
  const reached = GOALS.filter(({ id, isReached }) => !goalsDone.includes(id) && isReached(state, crew.site));
  const shown = reached.length > 0 && currentGoal(state, crew);
  for (const goal of reached) {
    goalsDone.push(goal.id);
    if (goal === shown) crew.emit({ type: 'goalReached', title: goal.title });
  }
}

export function skipGoal(state: StoryState, crew: Crew): Result {
  const goal = currentGoal(state, crew);
  if (!goal || goal === LAST_GOAL) return refuse('There is no goal to skip to.');
  state.story.goalsDone.push(goal.id);
  return accept();
}
