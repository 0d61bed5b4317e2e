import type { Site } from '../building/site';
import type { Emit } from '../core/events';
import { randomFrom, STREAMS } from '../core/random';
import { accept, refuse, type Result } from '../core/result';
import { cellAt, onGround, tilesApart } from '../core/tiles';
import { ticksIn } from '../core/time';
import { newWalker } from '../people/walker';
import {
  CHEERS,
  cheersFor,
  CROWD,
  crowdOf,
  describePrizes,
  isCampaigning,
  isGuest,
  isRallying,
  prizesOf,
  RALLY_RANK,
  thirstsByHead,
  ticksToNextRally,
  xpPerCheer,
} from '../story/campaign';
import { isFinished } from '../tower/tower';
import { districtAt, isOpenTo } from '../town/districts';
import { rankOf } from '../town/ranks';
import { buyerOf } from '../trade/buyers';
import { openOutlets, OUTLETS } from '../trade/outlets';
import { unlessAt, type OutletId } from '../trade/trade';
import { DOORS, rallyHaunts, type Haunt } from './haunts';
import type { Person, Street, StreetState } from './street';

// A rally is a run of street sales against the clock, with the district's inspectors drawn to it.

/** Of those who live on this side of the gates, the furthest off come, so that nobody is seen to vanish. */
function gatherCrowd(state: StreetState, haunts: Haunt[], endsAt: number): void {
  const thirsts = thirstsByHead(state);
  const random = randomFrom(state.seed, STREAMS.rallies, state.tick);
  const tilesOff = ({ at }: Person): number => tilesApart(at, cellAt(state.player.position));
  const furthestFirst = state.street.townsfolk
    .filter((_, n) => isOpenTo(state, districtAt(DOORS[n])!))
    .sort((a, b) => tilesOff(b) - tilesOff(a));
  furthestFirst.slice(0, Math.min(CROWD, haunts.length)).forEach((person, n) => {
    const [{ errand, stand, focus }] = haunts.splice(random.below(haunts.length), 1);
    const leavesAt = crowdOf(state).isRestless ? state.tick : endsAt;
    Object.assign(person, newWalker(onGround(stand)), { errand, focus, leavesAt, thirst: thirsts[n], drink: null });
  });
}

export function holdRally(state: StreetState, site: Site, outletId: OutletId, emit: Emit): Result {
  const { street, tick } = state;
  const { buyerId } = OUTLETS[outletId];
  if (!openOutlets(state).includes(outletId)) return refuse('A crowd comes only where you have an outlet.');
  if (rankOf(state) < RALLY_RANK) return refuse(`A rally needs rank ${RALLY_RANK}.`);
  if (!isCampaigning(state)) return refuse('There is no vote to campaign for.');
  if (ticksToNextRally(state) > 0) return refuse('The town is still hoarse from the last rally.');
  if (street.chase) return refuse('Nobody rallies round you while you are wanted.');
  const away = unlessAt(state, buyerId, buyerOf(buyerId).name);
  if (away) return away;

  const endsAt = tick + ticksIn(crowdOf(state).seconds);
  gatherCrowd(state, rallyHaunts(site, outletId), endsAt);
  street.rally = { outletId, endsAt, cheers: 0 };
  street.sparedUntil = 0;
  for (const inspector of street.inspectors) if (inspector.district === outletId) inspector.route = [];
  emit({ type: 'rallyBegan' });
  return accept();
}

/** Counts a sale, if it is to a guest. */
export function cheer(state: StreetState, person: Person, isWanted: boolean): void {
  if (isGuest(person) && isRallying(state)) state.street.rally!.cheers += cheersFor(state, isWanted);
}

export function sendGuestsAway({ townsfolk }: Street): void {
  for (const guest of townsfolk.filter(isGuest)) guest.thirst = null;
}

/** It ends when its time is up, when nobody is left to serve, or just in time for the vote. */
export function runRally(state: StreetState, emit: Emit): void {
  const { street, tower, tick } = state;
  const { rally } = street;
  if (!rally || tick > rally.endsAt) return;
  if (tick < rally.endsAt && street.townsfolk.some(isGuest) && !isFinished(tower)) return;
  sendGuestsAway(street);
  rally.endsAt = tick;
  const xp = rally.cheers * xpPerCheer(state);
  const isWon = rally.cheers >= CHEERS.toWin;
  const prize = isWon ? describePrizes(state) : '';
  if (isWon) for (const { give } of prizesOf(state)) give(rally.outletId);
  state.xp += xp;
  emit({ type: 'rallyEnded', cheers: rally.cheers, xp, prize });
}
