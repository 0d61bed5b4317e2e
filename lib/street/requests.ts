import { least } from '../core/collections';
import type { Emit } from '../core/events';
import { randomFrom, STREAMS, type Random } from '../core/random';
import { refuse, type Result } from '../core/result';
import { ticksIn } from '../core/time';
import { EFFECTS } from '../items/effects';
import { BASE_IDS, type Recipe } from '../items/goods';
import { dawnOf, dayOf } from '../town/clock';
import type { Access } from '../town/districts';
import { has } from '../town/modes';
import { rankOf } from '../town/ranks';
import { charge, pay, type Wallet } from '../town/wallet';
import { additivesOnSale, blendsOf, type Blends } from '../trade/blends';
import { buyerOf, buyersInReach } from '../trade/buyers';
import { tastesOf } from '../trade/tastes';
import { suits, type BuyerRequest, type Wants } from '../trade/wants';
import type { StreetState } from './street';

export const REQUEST_PAY_FACTOR = 2;
const FIRST_RANK = 1;
/** Three are posted at a dawn, and a filled one is replaced once fewer than two are left. */
export const LIVE_REQUESTS = { least: 2, most: 3 };
const LEAST_NOTICE_TICKS = ticksIn(150);
/** After so many are filled, or from this rank, each takes a rule of mixing. */
const HARD_FROM = { filled: 3, rank: 3 };
const TRIES = 400;
const TIP_PRICE_PER_RANK = 60;

const isAnsweredBy = (blends: Blends, wants: Wants): boolean => blends.some(({ effects }) => suits(wants, effects));

/** Read off a blend that the player can make, and that the buyer would not turn their nose up at. */
function wantsFor(state: StreetState, buyerId: string, random: Random): Wants {
  const rank = rankOf(state);
  const { dislike } = tastesOf(state.seed, buyerId, 0);
  const additives = additivesOnSale(state);
  const blends = blendsOf(['syrup'], additives).filter(
    ({ effects }) => effects.length >= 2 && !effects.includes(dislike),
  );
  const plain = blendsOf(BASE_IDS, additives, false);
  const isHard = state.street.requestsFilled >= HARD_FROM.filled || rank >= HARD_FROM.rank;
  const common = [...new Set(blends.flatMap(({ effects }) => effects))];
  for (let tries = 1; ; tries++) {
    const { effects } = random.pick(blends);
    const first = random.below(effects.length);
    const needs = [...effects, ...effects].slice(first, first + Math.min(effects.length, isHard ? 3 : 2));
    // It forbids the dearest effect that it can, so that whatever the player sells everywhere else will not do.
    const dearest = least(
      common.filter((effect) => !effects.includes(effect)),
      (effect) => -EFFECTS[effect].bonus,
    );
    const wants = { needs, forbids: [dearest ?? dislike] };
    if (isAnsweredBy(plain, wants) !== isHard || tries === TRIES) return wants;
  }
}

/** The requests as they stand now: those that are still live, and any that are due to be posted. It changes nothing. */
export function liveRequests(state: StreetState): BuyerRequest[] {
  const { street, tick } = state;
  const rank = rankOf(state);
  if (!has(state, 'trade') || rank < FIRST_RANK) return [];
  const buyers = buyersInReach(state).map(({ id }) => id);
  const blends = blendsOf(['syrup'], additivesOnSale(state));
  const live = street.requests.filter(
    (request) => request.dueAt > tick && buyers.includes(request.buyerId) && isAnsweredBy(blends, request),
  );
  const isNewRound = live.length === 0 || live.length < street.requests.length;
  const dueAt = dawnOf(dayOf(tick + LEAST_NOTICE_TICKS) + 1);
  for (let id = street.requestsPosted + 1; live.length < LIVE_REQUESTS[isNewRound ? 'most' : 'least']; id++) {
    const random = randomFrom(state.seed, STREAMS.requests, id);
    const buyerId = random.pick(buyers.filter((each) => !live.some((request) => request.buyerId === each)));
    live.push({ id, buyerId, count: 3 + random.below(2 + rank), ...wantsFor(state, buyerId, random), dueAt });
  }
  return live;
}

/** The shortest recipe that meets a request. A live one always has one. */
export const answerTo = (access: Access, wants: Wants): Recipe | undefined =>
  blendsOf(['syrup'], additivesOnSale(access)).find(({ effects }) => suits(wants, effects))?.recipe;

export const tipPrice = (wallet: Wallet): number => charge(wallet, TIP_PRICE_PER_RANK * rankOf(wallet));

/** Pays, once, to be told a request's recipe, and pins the request. */
export function buyTip(state: StreetState, requestId: number, emit: Emit): Result {
  const request = liveRequests(state).find(({ id }) => id === requestId);
  if (!request) return refuse('That request is over.');
  const paid = pay(state, request.isTipped ? 0 : tipPrice(state));
  if (!paid.ok) return paid;
  postRequests(state, emit);
  for (const each of state.street.requests) if (each.id === requestId) each.isTipped = true;
  state.street.pinned = requestId;
  return paid;
}

export function postRequests(state: StreetState, emit: Emit): void {
  const { street } = state;
  street.requests = liveRequests(state);
  const fresh = street.requests.filter(({ id }) => id > street.requestsPosted);
  street.requestsPosted += fresh.length;
  if (fresh.length > 0)
    emit({ type: 'requestsPosted', names: fresh.map(({ buyerId }) => buyerOf(buyerId).name), by: null });
}
