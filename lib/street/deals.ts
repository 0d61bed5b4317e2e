import type { Site } from '../building/site';
import { least, sum } from '../core/collections';
import type { Emit } from '../core/events';
import { accept, refuse, type Refusal, type Result } from '../core/result';
import { cellAt, tilesApart } from '../core/tiles';
import { blendOf, bottleValue, type EffectId } from '../items/effects';
import { pointOf } from '../people/walker';
import { isGuest } from '../story/campaign';
import { takePledge } from '../story/pledges';
import { addHeat, heatFactor } from '../town/heat';
import { factorOf } from '../town/perks';
import { takePayment } from '../town/wallet';
import { befriend } from '../trade/loyalty';
import { handOver, learnTaste, offerFor } from '../trade/offers';
import { takeBottles, type Bottles } from '../trade/trade';
import { bottleFor, bottlesFor, stacksFor, xpForRequest, type BuyerRequest } from '../trade/wants';
import { beginChase } from './chase';
import { cheer } from './rally';
import { liveRequests, postRequests, REQUEST_PAY_FACTOR } from './requests';
import type { Inspector, Person, StreetState } from './street';
import { DRINK_TICKS } from './townsfolk';
import { isSpared, witnesses } from './watch';

// The three ways to sell a bottle, and what inspectors make of them.

/** Closer than this, a Sneaky bottle fools nobody. */
const SNEAKY_TILES = 3;
/** A passer-by's share of a bottle's value, by whether it is what they thirst for. */
const STREET_FACTORS = { wanted: 1, other: 0.6 };
/** People move, so a sale is let through from a little further than it is offered. */
const OFFER_METRES = 2.4;
const SALE_METRES = 4;

export interface Dealing {
  world: StreetState;
  site: Site;
  emit: Emit;
}

interface Sale {
  bottles: number;
  cash: number;
  effects: EffectId[];
  buyerId?: string;
}

const unlessWanted = ({ street }: StreetState): Refusal | null =>
  street.chase ? refuse('Nobody deals with you while you are wanted. Get out of sight.') : null;

function close({ world, site, emit }: Dealing, sale: Sale): Result {
  takePayment(world, sale.cash);
  emit({ type: 'sold', ...sale });
  addHeat(world, world.currentDistrict, sale.bottles);
  const feet = cellAt(world.player.position);
  const isFooled = ({ at }: Inspector): boolean =>
    sale.effects.includes('sneaky') && tilesApart(at, feet) > SNEAKY_TILES;
  if (!isSpared(world) && !witnesses(world, site.grid).every(isFooled)) beginChase(world, emit);
  return accept();
}

export function sell(dealing: Dealing, buyerId: string, effects: EffectId[], count: number): Result {
  const { world } = dealing;
  const stack = world.trade.bottles.find((bottles) => blendOf(bottles.effects) === blendOf(effects));
  if (!stack || stack.count < count) return refuse('You do not have that many of those bottles.');
  const met = unlessWanted(world) ?? learnTaste(world, buyerId);
  if (!met.ok) return met;
  return close(dealing, { bottles: count, cash: handOver(world, buyerId, stack, count), effects, buyerId });
}

/** Gives the buyer the bottles that they would pay most for, and returns those and what is owed. */
function handOverFor(state: StreetState, request: BuyerRequest): { given: EffectId[][]; cash: number } {
  const given: EffectId[][] = [];
  let cash = 0;
  while (given.length < request.count) {
    const stack = least(stacksFor(state.trade, request), ({ effects }) => -offerFor(state, request.buyerId, effects))!;
    given.push(stack.effects);
    cash += REQUEST_PAY_FACTOR * handOver(state, request.buyerId, stack, 1);
  }
  return { given, cash };
}

/** What filling a request would pay now, if the player has the bottles. */
export const payFor = (state: StreetState, request: BuyerRequest): number | undefined =>
  bottlesFor(state.trade, request) < request.count
    ? undefined
    : handOverFor({ ...state, trade: structuredClone(state.trade) }, request).cash;

export function fillRequest(dealing: Dealing, requestId: number): Result {
  const { world, emit } = dealing;
  const { street, trade } = world;
  const request = liveRequests(world).find(({ id }) => id === requestId);
  if (!request) return refuse('That request is over.');
  const { buyerId, count } = request;
  if (bottlesFor(trade, request) < count) return refuse(`That takes ${count} of the right bottles.`);
  const met = unlessWanted(world) ?? learnTaste(world, buyerId);
  if (!met.ok) return met;

  const { given, cash } = handOverFor(world, request);
  postRequests(world, emit);
  street.requests = street.requests.filter(({ id }) => id !== requestId);
  street.requestsFilled++;
  world.xp += xpForRequest(request);
  const effects = given[0].filter((effect) => given.every((each) => each.includes(effect)));
  const result = close(dealing, { bottles: count, cash, effects, buyerId });
  befriend(trade, buyerId, 1, emit);
  takePledge(world, buyerId, emit);
  postRequests(world, emit);
  return result;
}

/** What a passer-by would get, and pay. */
export function streetOffer(state: StreetState, { thirst }: Person): { stack: Bottles; cash: number } | undefined {
  const waiting = state.street.townsfolk.filter(isGuest).map((guest) => guest.thirst!);
  const stack = thirst && bottleFor(state.trade.bottles, thirst, waiting, state.street.requests);
  if (!stack) return undefined;
  const factor =
    STREET_FACTORS[stack.effects.includes(thirst) ? 'wanted' : 'other'] *
    heatFactor(state.heat, state.currentDistrict) *
    factorOf(state, 'streetPrice');
  return { stack, cash: Math.round(bottleValue(stack.effects) * factor) };
}

function squaredMetresTo({ player: { position } }: StreetState, person: Person): number {
  const { x, y, z } = pointOf(person);
  return sum([x - position.x, y - position.y, z - position.z].map((metres) => metres * metres));
}

/** The nearest thirsty person within arm's reach, and a rally's guest before any other. */
export function customerAtHand(state: StreetState): Person | undefined {
  const near = state.street.townsfolk.filter(
    (person) => person.thirst && squaredMetresTo(state, person) <= OFFER_METRES * OFFER_METRES,
  );
  const guests = near.filter(isGuest);
  return least(guests.length > 0 ? guests : near, (person) => squaredMetresTo(state, person));
}

export function sellInStreet(dealing: Dealing, personId: number): Result {
  const { world } = dealing;
  const person = world.street.townsfolk.at(personId);
  if (!person?.thirst) return refuse('They are not thirsty.');
  if (squaredMetresTo(world, person) > SALE_METRES * SALE_METRES) return refuse('Walk up to them first.');
  const offer = streetOffer(world, person);
  if (!offer) return refuse('You have no bottles.');
  const wanted = unlessWanted(world);
  if (wanted) return wanted;
  const { effects } = offer.stack;
  takeBottles(world.trade, offer.stack, 1);
  cheer(world, person, effects.includes(person.thirst));
  Object.assign(person, { thirst: null, drink: { effects: [...effects], until: world.tick + DRINK_TICKS } });
  return close(dealing, { bottles: 1, cash: offer.cash, effects });
}
