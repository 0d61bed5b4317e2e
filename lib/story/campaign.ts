import { randomFrom, STREAMS } from '../core/random';
import { ticksIn } from '../core/time';
import type { EffectId } from '../items/effects';
import { ADDITIVE_IDS, ADDITIVES } from '../items/goods';
import { MATERIALS, TOP_FLOOR, type Material } from '../tower/materials';
import { isFinished, materialLacking, unitsLacking } from '../tower/tower';
import { isOpenTo } from '../town/districts';
import { has } from '../town/modes';
import { rankOf } from '../town/ranks';
import { openOutlets, plainCrateXp } from '../trade/outlets';
import { bottlesHeld, type OutletId } from '../trade/trade';
import { bottleFor } from '../trade/wants';
import { isRaidOn } from './plot';
import { isPeaceful, type PasserBy, type StoryState } from './story';

// The campaign for repeal: when a rally can be held, what its crowd wants, and what its cheers are worth.

export const CROWD = 10;
export const CHEERS = { wanted: 2, other: 1, toWin: 14 };
/** From this rank, every effect that a crowd asks for can be mixed. */
export const RALLY_RANK = 3;
const THIRSTS = 3;
const REST_TICKS = ticksIn(120);
const CHEERS_PER_CRATE = 3;
const UNITS_HAULED = 4;

interface Crowd {
  seconds: number;
  /** They cheer only for the bottle that they ask for. */
  isFussy?: boolean;
  isRestless?: boolean;
  moreInspectors?: number;
}

/** Each of the top floors brings a crowd whose vote can be won. They are met in this order, and the last stays. */
export const CROWDS: readonly Crowd[] = [
  { seconds: 45 },
  { seconds: 45, isRestless: true },
  { seconds: 45, moreInspectors: 2 },
  { seconds: 35, isFussy: true, moreInspectors: 1 },
  { seconds: 35, isFussy: true, moreInspectors: 2, isRestless: true },
];

/** The crowd at the rally that is under way, or else at the next. */
export const crowdOf = ({ story }: StoryState): Crowd => CROWDS[Math.min(story.rallyVotes, CROWDS.length - 1)];

export function describeCrowd(state: StoryState): string {
  const { isFussy, isRestless, moreInspectors } = crowdOf(state);
  return [
    isFussy ? 'They are fussy, and cheer for nothing else' : 'Any other bottle gets one cheer',
    isRestless && 'They keep moving',
    moreInspectors && !isPeaceful(state) && `Flatt is sending ${moreInspectors} more of her inspectors`,
  ]
    .filter(Boolean)
    .join('. ');
}

export const cheersFor = (state: StoryState, isWanted: boolean): number =>
  isWanted ? CHEERS.wanted : crowdOf(state).isFussy ? 0 : CHEERS.other;

function crowdsSoFar(state: StoryState): number {
  const floorsLeft = Math.max(1, TOP_FLOOR - state.tower.floorsBuilt);
  return has(state, 'goals') && state.story.votes === null ? CROWDS.length + 1 - floorsLeft : 0;
}

/** A crowd is drawn from an outlet's regulars. */
export const isCampaigning = (state: StoryState): boolean =>
  crowdsSoFar(state) > 0 && !isFinished(state.tower) && rankOf(state) >= RALLY_RANK && openOutlets(state).length > 0;

export const isRallying = ({ street: { rally }, tick }: StoryState): boolean => rally !== null && tick < rally.endsAt;

/** Someone who came for the rally, and is still to be served. */
export const isGuest = ({ errand, thirst }: PasserBy): boolean => errand === 'rally' && thirst !== null;

export const ticksToNextRally = ({ street: { rally }, tick }: StoryState): number =>
  rally ? Math.max(0, rally.endsAt + REST_TICKS - tick) : 0;

export const canRally = (state: StoryState): boolean => isCampaigning(state) && ticksToNextRally(state) === 0;

/** What the next crowd will thirst for. It is settled when the rally before ends, so that the player can mix for it. */
export function crowdThirsts(state: StoryState): EffectId[] {
  const random = randomFrom(state.seed, STREAMS.rallies, state.street.rally?.endsAt ?? 0);
  const left = ADDITIVE_IDS.map((id) => ADDITIVES[id].effect);
  return Array.from({ length: THIRSTS }, () => left.splice(random.below(left.length), 1)[0]);
}

export function thirstsByHead(state: StoryState): EffectId[] {
  const thirsts = crowdThirsts(state);
  return Array.from({ length: CROWD }, (_, n) => thirsts[n % THIRSTS]);
}

/** Word of mouth counts as it does for a crate, so a rally is no way round filling requests. */
export const xpPerCheer = ({ trade }: StoryState): number => Math.ceil(plainCrateXp(trade) / CHEERS_PER_CRATE);

export const hasVoteToWin = (state: StoryState): boolean => state.story.rallyVotes < crowdsSoFar(state);

/** During the raid heat costs votes, and a crowd that cheers enough clears its district of it. */
export const isHeatAtStake = (state: StoryState): boolean => isRaidOn(state) && !isPeaceful(state);

/** A crowd with nothing else to give hauls for the tower, from a depot that is open. */
export function loadToWin(state: StoryState): { material: Material; units: number } | undefined {
  const material = materialLacking(state.tower);
  if (hasVoteToWin(state) || isHeatAtStake(state)) return undefined;
  if (!material || !isOpenTo(state, MATERIALS[material].district)) return undefined;
  return { material, units: Math.min(unitsLacking(state.tower, material), UNITS_HAULED) };
}

interface Prize {
  words: string;
  give: (district: OutletId) => unknown;
}

/** What enough cheers would bring besides XP. */
export function prizesOf(state: StoryState): Prize[] {
  const { story, tower, heat } = state;
  const load = loadToWin(state);
  const prizes: Prize[] = [];
  if (hasVoteToWin(state)) prizes.push({ words: 'a vote for repeal', give: () => story.rallyVotes++ });
  if (load) {
    const words = `${load.units} ${MATERIALS[load.material].name} for the tower`;
    prizes.push({ words, give: () => (tower.stock[load.material] += load.units) });
  }
  if (isHeatAtStake(state)) prizes.push({ words: 'an end to the district’s heat', give: (id) => (heat[id] = 0) });
  return prizes;
}

export const describePrizes = (state: StoryState): string =>
  prizesOf(state)
    .map(({ words }) => words)
    .join(' and ');

/** What the player's bottles would raise from the next crowd, if those who can be pleased are served first. */
export function cheersInHand(state: StoryState): number {
  const { trade } = state;
  const bottles = trade.bottles.map((stack) => ({ ...stack }));
  const thirsts = thirstsByHead(state);
  const pleased = thirsts.filter((thirst, n) => {
    const stack = bottleFor(bottles, thirst, thirsts.slice(n), state.street.requests);
    return stack?.effects.includes(thirst) && stack.count-- > 0;
  }).length;
  return pleased * CHEERS.wanted + (Math.min(CROWD, bottlesHeld(trade)) - pleased) * cheersFor(state, false);
}
