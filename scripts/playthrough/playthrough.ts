import { secondsIn } from '../../lib/core/time';
import { createWorld, TICKS_PER_SECOND, type World } from '../../lib/index';
import { COMMISSIONS } from '../../lib/story/commissionList';
import { GEAR } from '../../lib/story/gear';
import { isFinished } from '../../lib/tower/tower';
import { xpForRank } from '../../lib/town/ranks';
import { OUTLET_IDS } from '../../lib/trade/outlets';
import { HABITS, type Good, type Habit } from './good/habits';
import { playWell } from './good/round';
import { playNaively } from './naive';
import { Player } from './player';

export const STYLES = ['good', 'naive'] as const;

export interface Options {
  seed: number;
  style: (typeof STYLES)[number];
  without?: readonly Habit[];
  peaceful?: boolean;
  winter?: boolean;
  /** Called after every tick. */
  watch?: (world: World) => void;
}

type Milestone = [name: string, isReached: (world: World) => boolean];

/** Each of these gives the player something to use at once: a rank's goods and gates, a district, an outlet or a piece of gear. */
const OPENINGS: readonly Milestone[] = [
  ['firstSale', ({ story }) => story.figures.bottlesSold > 0],
  ...[1, 2, 3, 4, 5].map((rank): Milestone => [`rank${rank}`, ({ xp }) => xp >= xpForRank(rank)]),
  ['docksKey', ({ keys }) => keys.includes('docks_key')],
  ['firstCrate', ({ trade }) => trade.kegs.sold > 0],
  ...OUTLET_IDS.map((id): Milestone => [`${id}Outlet`, ({ trade }) => !!trade.outlets[id] && trade.kegs.sold > 0]),
  ...GEAR.map(({ id }): Milestone => [id, ({ perks }) => perks.includes(id)]),
];

/** These are reported too, but a material behind a locked gate or a commission on offer is nothing to use yet. */
const OTHERS: readonly Milestone[] = [
  ['woodFloors', ({ currentMaterial }) => currentMaterial === 'wood'],
  ['glassFloors', ({ currentMaterial }) => currentMaterial === 'glass'],
  ...COMMISSIONS.map(({ opensAtXp }, n): Milestone => [`commission${n + 1}`, ({ xp }) => xp >= opensAtXp]),
];

const MILESTONES = [...OPENINGS, ...OTHERS];

export interface Pacing {
  [milestone: string]: number | number[];
  topFloor: number;
  /** The longest wait for an opening, or for a floor with its choice of tenant. */
  longestGap: number;
  floors: number[];
}

const minuteAt = (tick: number): number => Math.round(secondsIn(tick) / 6) / 10;

export function longestWait(minutes: readonly number[]): number {
  const gaps = minutes.toSorted((a, b) => a - b).map((minute, n, all) => minute - (all[n - 1] ?? 0));
  return Math.round(Math.max(...gaps) * 10) / 10;
}

/** Plays a story to the tenth floor, and returns the game minute of each milestone. */
export function playthrough({ seed, style, without = [], peaceful = false, winter = false, watch }: Options): Pacing {
  const world = createWorld({ seed, mode: 'story', inspectors: !peaceful, winter });
  const minutes: Record<string, number> = {};
  const player = new Player(world, () => {
    watch?.(world);
    if (world.tick % TICKS_PER_SECOND > 0 || isFinished(world.tower)) return;
    for (const [name, isReached] of MILESTONES)
      if (!(name in minutes) && isReached(world)) minutes[name] = minuteAt(world.tick);
  });
  const good: Good = { player, habits: new Set(HABITS.filter((habit) => !without.includes(habit))), drawn: new Set() };
  while (!isFinished(world.tower)) {
    if (style === 'good') playWell(good);
    else playNaively(player);
  }
  const floors = world.tower.splits.map(minuteAt);
  const openings = OPENINGS.flatMap(([name]) => minutes[name] ?? []);
  return { ...minutes, topFloor: floors.at(-1)!, longestGap: longestWait([...openings, ...floors]), floors };
}
