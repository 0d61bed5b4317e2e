import { randomFrom, STREAMS } from '../core/random';
import { ticksIn } from '../core/time';
import type { EffectId } from '../items/effects';
import { ADDITIVE_IDS, ADDITIVES } from '../items/goods';
import { MATERIALS } from '../tower/materials';
import { has } from '../town/modes';
import { openOutlets, plainCrateXp } from '../trade/outlets';
import { bottlesHeld } from '../trade/trade';
import { bottleFor } from '../trade/wants';
import { isRepealed } from './plot';
import type { PasserBy, StoryState } from './story';

// The campaign for repeal: when a rally can be held, what its crowd wants, and what its cheers are worth.

export const CROWD = 10;
export const CHEERS = { wanted: 2, other: 1, forAVote: 14 };
export const MOST_RALLY_VOTES = 6;
const THIRSTS = 3;
const REST_TICKS = ticksIn(120);
const CHEERS_PER_CRATE = 2;

/** From the first glass floor until the vote. */
export const isPolling = (state: StoryState): boolean =>
  has(state, 'goals') && state.tower.floorsBuilt >= MATERIALS.wood.lastFloor && !isRepealed(state);

/** A crowd is drawn from an outlet's regulars. */
export const isCampaigning = (state: StoryState): boolean => isPolling(state) && openOutlets(state).length > 0;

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

export const hasVoteToWin = (state: StoryState): boolean =>
  isPolling(state) && state.story.rallyVotes < MOST_RALLY_VOTES;

/** What the player's bottles would raise from the next crowd, if those who can be pleased are served first. */
export function cheersInHand(state: StoryState): number {
  const { trade } = state;
  const bottles = trade.bottles.map((stack) => ({ ...stack }));
  const thirsts = thirstsByHead(state);
  const pleased = thirsts.filter((thirst, n) => {
    const stack = bottleFor(bottles, thirst, thirsts.slice(n));
    return stack?.effects.includes(thirst) && stack.count-- > 0;
  }).length;
  return pleased * CHEERS.wanted + (Math.min(CROWD, bottlesHeld(trade)) - pleased) * CHEERS.other;
}
