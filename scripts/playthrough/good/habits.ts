import type { Player } from '../player';

export const HABITS = ['brewery', 'requests', 'recipes', 'garden', 'rooms', 'paving'] as const;
export type Habit = (typeof HABITS)[number];

/** The good player, less any habit that a run leaves out. */
export interface Good {
  player: Player;
  habits: ReadonlySet<Habit>;
  /** What it draws only once. */
  drawn: Set<'brewery' | 'room' | 'road'>;
}

/** With one recipe for everyone, a request is filled only if that happens to suit. */
export const mixesToOrder = ({ habits }: Good): boolean => habits.has('requests') && habits.has('recipes');
