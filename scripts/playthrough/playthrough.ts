import { secondsIn } from '../../lib/core/time';
import { createWorld, rankForXp, type World } from '../../lib/index';
import { COMMISSIONS } from '../../lib/story/commissionList';
import { isFinished } from '../../lib/tower/tower';
import { GoodPlayer, HABITS, type Habit } from './good';
import { playNaively } from './naive';
import { Player } from './player';

export const STYLES = ['good', 'naive'] as const;

export interface Options {
  seed: number;
  style: (typeof STYLES)[number];
  without?: readonly Habit[];
  /** Called after every tick. */
  watch?: (world: World) => void;
}

type Milestone = [name: string, isReached: (world: World) => boolean];

/** Each of these opens something new: a rank's goods, a district, a material, a commission or the ending. */
const MILESTONES: readonly Milestone[] = [
  ['firstSale', ({ story }) => story.figures.bottlesSold > 0],
  ...[1, 2, 3, 4, 5].map((rank): Milestone => [`rank${rank}`, ({ xp }) => rankForXp(xp).rank >= rank]),
  ['docksKey', ({ keys }) => keys.includes('docks_key')],
  ['woodFloors', ({ currentMaterial }) => currentMaterial === 'wood'],
  ['glassFloors', ({ currentMaterial }) => currentMaterial === 'glass'],
  ...COMMISSIONS.map(({ opensAtXp }, n): Milestone => [`commission${n + 1}`, ({ xp }) => xp >= opensAtXp]),
  ['topFloor', ({ tower }) => isFinished(tower)],
];

/** Plays a story to the tenth floor. Returns the game minute of each milestone, and the longest time between two. */
export function playthrough({ seed, style, without = [], watch }: Options): Record<string, number> {
  const world = createWorld({ seed, mode: 'story' });
  const minutes: Record<string, number> = {};
  const player = new Player(world, () => {
    watch?.(world);
    for (const [name, isReached] of MILESTONES) {
      if (!(name in minutes) && !minutes.topFloor && isReached(world))
        minutes[name] = Math.round(secondsIn(world.tick) / 6) / 10;
    }
  });
  const good = new GoodPlayer(
    player,
    HABITS.filter((habit) => !without.includes(habit)),
  );
  while (!isFinished(world.tower)) {
    if (style === 'good') good.playRound();
    else playNaively(player);
  }
  const gaps = Object.values(minutes).map((minute, n, all) => minute - (all[n - 1] ?? 0));
  return { ...minutes, longestGap: Math.round(Math.max(...gaps) * 10) / 10 };
}
