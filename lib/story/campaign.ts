import { clamp } from '../core/collections';
import { randomFrom, STREAMS } from '../core/random';
import { ticksIn } from '../core/time';
import type { EffectId } from '../items/effects';
import { ADDITIVE_IDS, ADDITIVES } from '../items/goods';
import { MATERIALS, TOP_FLOOR } from '../tower/materials';
import { nextMaterial, unitsLacking } from '../tower/tower';
import { isOpenTo } from '../town/districts';
import { has } from '../town/modes';
import { openOutlets, plainCrateXp } from '../trade/outlets';
import { bottlesHeld } from '../trade/trade';
import { bottleFor } from '../trade/wants';
import type { PasserBy, StoryState } from './story';

// The campaign for repeal: when a rally can be held, what its crowd wants, and what its cheers are worth.

export const CROWD = 10;
export const CHEERS = { wanted: 2, toWin: 14 };
const THIRSTS = 3;
const REST_TICKS = ticksIn(120);
const CHEERS_PER_CRATE = 3;
const UNITS_HAULED = 4;

interface Crowd {
  words: string;
  seconds: number;
  /** What a bottle raises that is not the one asked for. */
  otherCheers: number;
  moreInspectors?: number;
  isRestless?: boolean;
}

/** Each of the top floors brings a crowd whose vote can be won. They are met in this order, and the last stays. */
// prettier-ignore
export const CROWDS: readonly Crowd[] = [
  { words: 'Any other bottle gets one cheer', seconds: 45, otherCheers: 1 },
  { words: 'They are restless, and keep moving', seconds: 45, otherCheers: 1, isRestless: true },
  { words: 'Flatt is sending two more inspectors', seconds: 45, otherCheers: 1, moreInspectors: 2 },
  { words: 'They are fussy, and cheer only for what they ask for', seconds: 35, otherCheers: 0, moreInspectors: 1 },
  { words: 'They are restless and fussy, and Flatt knows', seconds: 35, otherCheers: 0, moreInspectors: 2, isRestless: true },
];

/** The crowd at the rally that is under way, or else at the next. */
export const crowdOf = ({ story }: StoryState): Crowd => CROWDS[Math.min(story.rallyVotes, CROWDS.length - 1)];

function crowdsSoFar(state: StoryState): number {
  const floorsLeft = TOP_FLOOR - state.tower.floorsBuilt;
  return has(state, 'goals') && floorsLeft > 0 ? CROWDS.length + 1 - floorsLeft : 0;
}

/** A crowd is drawn from an outlet's regulars. */
export const isCampaigning = (state: StoryState): boolean => crowdsSoFar(state) > 0 && openOutlets(state).length > 0;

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

/** A crowd that has no vote to give hauls for the tower instead, unless the depot is behind a gate. */
export function unitsForCheers(state: StoryState): number {
  const material = nextMaterial(state.tower);
  const canHaul = isCampaigning(state) && !hasVoteToWin(state) && isOpenTo(state, MATERIALS[material].district);
  return canHaul ? clamp(unitsLacking(state.tower, material), 0, UNITS_HAULED) : 0;
}

/** What enough cheers would bring besides XP, in words. */
export function prizeOf(state: StoryState): string | undefined {
  const units = unitsForCheers(state);
  if (units > 0) return `${units} ${MATERIALS[nextMaterial(state.tower)].name} for the tower`;
  return hasVoteToWin(state) ? 'a vote for repeal' : undefined;
}

/** What the player's bottles would raise from the next crowd, if those who can be pleased are served first. */
export function cheersInHand(state: StoryState): number {
  const { trade } = state;
  const bottles = trade.bottles.map((stack) => ({ ...stack }));
  const thirsts = thirstsByHead(state);
  const pleased = thirsts.filter((thirst, n) => {
    const stack = bottleFor(bottles, thirst, thirsts.slice(n), state.street.requests);
    return stack?.effects.includes(thirst) && stack.count-- > 0;
  }).length;
  return pleased * CHEERS.wanted + (Math.min(CROWD, bottlesHeld(trade)) - pleased) * crowdOf(state).otherCheers;
}
