import { addOnce } from '../core/collections';
import type { Emit } from '../core/events';
import { accept, refuse, type Result } from '../core/result';
import { ticksIn } from '../core/time';
import { blendOf, bottleValue, type EffectId } from '../items/effects';
import { isNight } from '../town/clock';
import { unlessAt, type TradeState } from './trade';

export interface Buyer {
  id: string;
  name: string;
  preferredEffect: EffectId;
  preferenceBonus: number;
  basePriceFactor: number;
}

export const BUYERS: Buyer[] = [
  { id: 'doug', name: 'Doug', preferredEffect: 'energizing', preferenceBonus: 0.2, basePriceFactor: 0.9 },
  { id: 'kim', name: 'Kim', preferredEffect: 'spicy', preferenceBonus: 0.25, basePriceFactor: 1 },
  { id: 'pablo', name: 'Pablo', preferredEffect: 'calming', preferenceBonus: 0.3, basePriceFactor: 1.1 },
  { id: 'marcus', name: 'Marcus', preferredEffect: 'focused', preferenceBonus: 0.35, basePriceFactor: 1.2 },
  { id: 'vera', name: 'Vera', preferredEffect: 'glowing', preferenceBonus: 0.4, basePriceFactor: 1.3 },
  { id: 'silas', name: 'Silas', preferredEffect: 'euphoric', preferenceBonus: 0.45, basePriceFactor: 1.45 },
];
export const BUYER_IDS = BUYERS.map(({ id }) => id);
export const buyerOf = (id: string): Buyer => BUYERS.find((buyer) => buyer.id === id)!;

const NIGHT_OFFER_FACTORS: Partial<Record<string, number>> = { vera: 1.25 };
const DEMAND_KEPT_PER_BOTTLE = 0.9;
const RECOVERY_TICKS = ticksIn(300);
/** Below this no bottle fetches a dollar, however many more are sold. */
const NO_DEMAND = 1e-9;
/** A dollar earns five 24ths of an XP. Sums are made in whole 24ths, so that many small sales equal one large one. */
const XP_PARTS = { perXp: 24, perDollar: 5 };

/** The factors of an offer, which the panel shows as a sum. */
export interface Offer {
  value: number;
  buyerFactor: number;
  tasteFactor: number;
  nightFactor: number;
  demand: number;
}

/** From 0 to 1. After a sale it climbs back evenly, and is full five minutes later. */
export function demandOf(state: TradeState, buyerId: string): number {
  const last = state.trade.appetites.find((appetite) => appetite.buyerId === buyerId);
  if (!last || state.tick - last.tick >= RECOVERY_TICKS) return 1;
  return last.demand + ((1 - last.demand) * (state.tick - last.tick)) / RECOVERY_TICKS;
}

export function offerFor(state: TradeState, buyer: Buyer, effects: readonly EffectId[]): Offer {
  return {
    value: bottleValue(effects),
    buyerFactor: buyer.basePriceFactor,
    tasteFactor: effects.includes(buyer.preferredEffect) ? 1 + buyer.preferenceBonus : 1,
    nightFactor: isNight(state.tick) ? (NIGHT_OFFER_FACTORS[buyer.id] ?? 1) : 1,
    demand: demandOf(state, buyer.id),
  };
}

/** The takings for selling so many in a row, each to the whole dollar, and the demand left afterwards. */
export function takingsFor(offer: Offer, count: number): { cash: number; demand: number } {
  const fullPrice = offer.value * offer.buyerFactor * offer.tasteFactor * offer.nightFactor;
  let cash = 0;
  let { demand } = offer;
  for (let sold = 0; sold < count && demand > NO_DEMAND; sold++, demand *= DEMAND_KEPT_PER_BOTTLE)
    cash += Math.round(fullPrice * demand);
  return { cash, demand };
}

export function learnTaste(state: TradeState, buyer: Buyer): Result {
  const away = unlessAt(state, buyer.id, buyer.name);
  if (away) return away;
  addOnce(state.trade.journal.tastes, buyer.id);
  return accept();
}

export function sell(state: TradeState, buyer: Buyer, effects: EffectId[], count: number, emit: Emit): Result {
  const { trade } = state;
  const crate = trade.bottles.find((bottles) => blendOf(bottles.effects) === blendOf(effects));
  if (!crate || crate.count < count) return refuse('You do not have that many of those bottles.');
  const met = learnTaste(state, buyer);
  if (!met.ok) return met;

  const { cash, demand } = takingsFor(offerFor(state, buyer, effects), count);
  crate.count -= count;
  trade.bottles = trade.bottles.filter((bottles) => bottles.count > 0);
  trade.appetites = trade.appetites.filter(({ buyerId }) => buyerId !== buyer.id);
  trade.appetites.push({ buyerId: buyer.id, demand, tick: state.tick });
  state.cash += cash;
  state.xp = Math.round(state.xp * XP_PARTS.perXp + cash * XP_PARTS.perDollar) / XP_PARTS.perXp;
  emit({ type: 'sold', bottles: count, cash });
  return accept();
}
