import { addOnce } from '../core/collections';
import { accept, type Result } from '../core/result';
import { ticksIn } from '../core/time';
import { bottleValue, type EffectId } from '../items/effects';
import { dayOf, isNight } from '../town/clock';
import { districtOfPlace } from '../town/districts';
import { heatFactor } from '../town/heat';
import { factorOf } from '../town/perks';
import { buyerOf } from './buyers';
import { hasFavour, LOYAL_FACTOR } from './loyalty';
import { CRAVING_FACTOR, DISLIKE_FACTOR, tastesOf } from './tastes';
import { takeBottles, unlessAt, type Bottles, type TradeState } from './trade';

const NIGHT_OFFER_FACTORS: Partial<Record<string, number>> = { vera: 1.25 };
const DEMAND_KEPT_PER_BOTTLE = 0.9;
const RECOVERY_TICKS = ticksIn(300);
/** Below this no bottle fetches a dollar, however many more are sold. */
const NO_DEMAND = 1e-9;

/** A bottle's value and all that it is multiplied by, which the panel shows as a sum. */
export interface Offer {
  value: number;
  factors: Record<'buyer' | 'taste' | 'dislike' | 'craving' | 'loyalty' | 'night' | 'heat' | 'tenants', number>;
  demand: number;
}

/** From 0 to 1. After a sale it climbs back evenly, and is full five minutes later. */
export function demandOf(state: TradeState, buyerId: string): number {
  const last = state.trade.appetites.find((appetite) => appetite.buyerId === buyerId);
  if (!last || state.tick - last.tick >= RECOVERY_TICKS) return 1;
  return last.demand + ((1 - last.demand) * (state.tick - last.tick)) / RECOVERY_TICKS;
}

export function offerOf(state: TradeState, buyerId: string, effects: readonly EffectId[]): Offer {
  const { basePriceFactor, preferredEffect, preferenceBonus } = buyerOf(buyerId);
  const { dislike, craving } = tastesOf(state.seed, buyerId, dayOf(state.tick));
  const ifItHas = (effect: EffectId, factor: number): number => (effects.includes(effect) ? factor : 1);
  const factors = {
    buyer: basePriceFactor,
    taste: ifItHas(preferredEffect, 1 + preferenceBonus),
    dislike: ifItHas(dislike, DISLIKE_FACTOR),
    craving: ifItHas(craving, CRAVING_FACTOR),
    loyalty: hasFavour(state.trade, buyerId, 'price') ? LOYAL_FACTOR : 1,
    night: isNight(state.tick) ? (NIGHT_OFFER_FACTORS[buyerId] ?? 1) : 1,
    heat: heatFactor(state.heat, districtOfPlace(buyerId)),
    tenants: factorOf(state, 'buyerPrice'),
  };
  return { value: bottleValue(effects), factors, demand: demandOf(state, buyerId) };
}

const fullPriceOf = ({ value, factors }: Offer): number =>
  Object.values(factors).reduce((price, factor) => price * factor, value);

/** The player's bottles, from those that a buyer pays most for. Demand is left out, so that selling does not reorder them. */
export function bestFirst(state: TradeState, buyerId: string): Bottles[] {
  const priceOf = ({ effects }: Bottles): number => fullPriceOf(offerOf(state, buyerId, effects));
  return state.trade.bottles.toSorted((a, b) => priceOf(b) - priceOf(a));
}

/** The takings for selling so many in a row, each to the whole dollar, and the demand left afterwards. */
export function takingsFor(offer: Offer, count: number): { cash: number; demand: number } {
  const fullPrice = fullPriceOf(offer);
  let cash = 0;
  let { demand } = offer;
  for (let sold = 0; sold < count && demand > NO_DEMAND; sold++, demand *= DEMAND_KEPT_PER_BOTTLE)
    cash += Math.round(fullPrice * demand);
  return { cash, demand };
}

/** The dollars that a buyer would pay for the next such bottle. */
export const offerFor = (state: TradeState, buyerId: string, effects: readonly EffectId[]): number =>
  takingsFor(offerOf(state, buyerId, effects), 1).cash;

export function learnTaste(state: TradeState, buyerId: string): Result {
  const away = unlessAt(state, buyerId, buyerOf(buyerId).name);
  if (away) return away;
  addOnce(state.trade.journal.tastes, buyerId);
  return accept();
}

/** Gives a buyer bottles from a stack, which sates them, and returns what they owe. */
export function handOver(state: TradeState, buyerId: string, stack: Bottles, count: number): number {
  const { trade } = state;
  const { cash, demand } = takingsFor(offerOf(state, buyerId, stack.effects), count);
  takeBottles(trade, stack, count);
  trade.appetites = trade.appetites.filter((appetite) => appetite.buyerId !== buyerId);
  trade.appetites.push({ buyerId, demand, tick: state.tick });
  return cash;
}
