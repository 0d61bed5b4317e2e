import { homeGroundIn } from '../building/landing';
import type { Site } from '../building/site';
import type { Emit } from '../core/events';
import { randomFrom, STREAMS } from '../core/random';
import { accept, refuse, type Result } from '../core/result';
import { area, onGround, tilesApart, type Area, type Tile } from '../core/tiles';
import { ticksIn } from '../core/time';
import { newWalker } from '../people/walker';
import {
  CHEERS,
  CROWD,
  hasVoteToWin,
  isGuest,
  isPolling,
  isRallying,
  thirstsByHead,
  ticksToNextRally,
  xpPerCheer,
} from '../story/campaign';
import { districtAt, isOpenTo } from '../town/districts';
import { placeOf } from '../town/places';
import { buyerOf } from '../trade/buyers';
import { openOutlets, OUTLETS } from '../trade/outlets';
import { unlessAt, type OutletId } from '../trade/trade';
import { DOORS } from './haunts';
import type { Person, StreetState } from './street';

// A rally is a run of street sales against the clock, with the district's inspectors drawn to it.

export const RALLY_SECONDS = 45;
/** Open ground beside each host, small enough to be on screen at once. */
const SQUARES: Record<OutletId, Area> = {
  suburbs: area(-2, -1, 7, 6),
  downtown: area(-3, -19, 7, 6),
  docks: area(-20, -2, 8, 5),
  warehouse: area(-3, -38, 7, 6),
};

export const rallyGround = (site: Site, outletId: OutletId): Tile[] => homeGroundIn(site, SQUARES[outletId]);

/** Of those who live on this side of the gates, the furthest off come, so that nobody is seen to vanish. */
function gatherCrowd(state: StreetState, host: Tile, ground: Tile[], leavesAt: number): void {
  const thirsts = thirstsByHead(state);
  const random = randomFrom(state.seed, STREAMS.rallies, state.tick);
  const furthestFirst = state.street.townsfolk
    .filter((_, n) => isOpenTo(state, districtAt(DOORS[n])!))
    .sort((a, b) => tilesApart(b.at, host) - tilesApart(a.at, host));
  furthestFirst.slice(0, Math.min(CROWD, ground.length)).forEach((person, n) => {
    const [stand] = ground.splice(random.below(ground.length), 1);
    Object.assign(person, newWalker(onGround(stand)), {
      errand: 'rally',
      focus: { x: host.x, z: host.z },
      leavesAt,
      thirst: thirsts[n],
      drink: null,
    });
  });
}

export function holdRally(state: StreetState, site: Site, outletId: OutletId, emit: Emit): Result {
  const { street, tick } = state;
  const { buyerId } = OUTLETS[outletId];
  if (!isPolling(state)) return refuse('There is no vote to campaign for.');
  if (!openOutlets(state).includes(outletId)) return refuse('A crowd comes only where you have an outlet.');
  if (ticksToNextRally(state) > 0) return refuse('The town is still hoarse from the last rally.');
  if (street.chase) return refuse('Nobody rallies round you while you are wanted.');
  const away = unlessAt(state, buyerId, buyerOf(buyerId).name);
  if (away) return away;

  const endsAt = tick + ticksIn(RALLY_SECONDS);
  gatherCrowd(state, placeOf(buyerId), rallyGround(site, outletId), endsAt);
  street.rally = { outletId, endsAt, cheers: 0 };
  for (const inspector of street.inspectors) if (inspector.district === outletId) inspector.route = [];
  emit({ type: 'rallyBegan' });
  return accept();
}

/** Counts a sale, if it is to a guest. */
export function cheer(state: StreetState, person: Person, isWanted: boolean): void {
  if (isGuest(person) && isRallying(state)) state.street.rally!.cheers += CHEERS[isWanted ? 'wanted' : 'other'];
}

/** It ends when its time is up, or when nobody is left to serve. */
export function runRally(state: StreetState, emit: Emit): void {
  const { street, story, tick } = state;
  const { rally } = street;
  if (!rally || tick > rally.endsAt) return;
  const unserved = street.townsfolk.filter(isGuest);
  if (unserved.length > 0 && tick < rally.endsAt) return;
  for (const person of unserved) person.thirst = null;
  rally.endsAt = tick;
  const xp = rally.cheers * xpPerCheer(state);
  const isVoteWon = rally.cheers >= CHEERS.forAVote && hasVoteToWin(state);
  state.xp += xp;
  if (isVoteWon) story.rallyVotes++;
  emit({ type: 'rallyEnded', cheers: rally.cheers, xp, isVoteWon });
}
