import { idsOf, sum } from '../core/collections';
import type { Emit } from '../core/events';
import { refuse, type Result } from '../core/result';
import { centreOf } from '../core/tiles';
import { ticksIn } from '../core/time';
import { blendOf } from '../items/effects';
import type { Recipe } from '../items/goods';
import { BREWERY_RANK } from '../items/processes';
import { isOpenTo } from '../town/districts';
import { addHeat } from '../town/heat';
import { factorOf } from '../town/perks';
import { rankOf } from '../town/ranks';
import { pay } from '../town/wallet';
import { BUYER_IDS, buyerOf } from './buyers';
import { loyaltyOf } from './loyalty';
import { BOTTLES_PER_BATCH, mixOf } from './mixing';
import { offerOf } from './offers';
import { unlessAt, type Outlet, type OutletId, type Trade, type TradeState } from './trade';

/** A back door in each trading district. It opens through a buyer, and shares their taste and their dislike. */
export const OUTLETS = {
  suburbs: { name: "Doug's Garage", buyerId: 'doug', door: { x: 5, z: -7 }, price: 60 },
  downtown: { name: 'The Incubator', buyerId: 'marcus', door: { x: -6, z: -18 }, price: 200 },
  docks: { name: 'The Boathouse', buyerId: 'vera', door: { x: -22, z: -5 }, price: 400 },
  warehouse: { name: 'Bay Nine', buyerId: 'silas', door: { x: 4, z: -43 }, price: 800 },
};

export const OUTLET_IDS = idsOf(OUTLETS);

export const BATCHES_PER_CRATE = 2;
const POURING_TICKS = ticksIn(30);
const MOST_CRATES = 3;
const WHOLESALE = 0.9;
const CRATE_XP = { least: 3, perLoyalty: 2, mostLoyalty: 18 };
export const MOST_CRATE_XP = CRATE_XP.least + CRATE_XP.perLoyalty * CRATE_XP.mostLoyalty;
export const RUNNERS_CUT = 0.15;
/** A crate draws as much notice as so many bottles sold in the street. */
const BOTTLES_OF_HEAT = 2;

export const blendOfRecipe = (recipe: Recipe): string => blendOf(mixOf(recipe).effects);
const pouringTicks = (state: TradeState): number => Math.round(POURING_TICKS * factorOf(state, 'outletTime'));

export const outletsOwned = ({ trade }: TradeState): number => idsOf(trade.outlets).length;

/** Those that are owned, and on this side of the gates. */
export const openOutlets = (state: TradeState): OutletId[] =>
  OUTLET_IDS.filter((id) => state.trade.outlets[id] && isOpenTo(state, id));

export const cratesAtOutlet = (state: TradeState, id: OutletId): number =>
  Math.ceil(Math.max(0, state.trade.outlets[id]!.stockedUntil - state.tick) / pouringTicks(state));

/** How many more crates an open outlet has room for. */
export const roomAtOutlet = (state: TradeState, id: OutletId): number =>
  Math.max(0, MOST_CRATES - cratesAtOutlet(state, id));

export function takesCrate(state: TradeState, id: OutletId, soda: Recipe): boolean {
  const { recipe } = state.trade.outlets[id]!;
  return !recipe || blendOfRecipe(recipe) === blendOfRecipe(soda);
}

/** What a crate brings in there, after the Runner's cut. */
export function cratePrice(state: TradeState, id: OutletId, soda: Recipe): number {
  const { value, factors } = offerOf(state, OUTLETS[id].buyerId, mixOf(soda).effects);
  const bottle =
    value * factors.buyer * factors.taste * factors.dislike * factors.heat * factorOf(state, 'outletPrice');
  return Math.round(bottle * BATCHES_PER_CRATE * BOTTLES_PER_BATCH * WHOLESALE * (1 - RUNNERS_CUT));
}

/** Word of mouth: a crate earns more for every point of loyalty in town. */
export function plainCrateXp(trade: Trade): number {
  const loyalty = sum(BUYER_IDS.map((buyerId) => loyaltyOf(trade, buyerId)));
  return CRATE_XP.least + CRATE_XP.perLoyalty * Math.min(CRATE_XP.mostLoyalty, loyalty);
}

export function crateXp({ trade }: TradeState, id: OutletId, soda: Recipe): number {
  const isToTaste = mixOf(soda).effects.includes(buyerOf(OUTLETS[id].buyerId).preferredEffect);
  return plainCrateXp(trade) * (isToTaste ? 2 : 1);
}

export function sellCrate(state: TradeState, id: OutletId, soda: Recipe, by: number, emit: Emit): void {
  const outlet = state.trade.outlets[id]!;
  const cash = cratePrice(state, id, soda);
  outlet.stockedUntil = Math.max(outlet.stockedUntil, state.tick) + pouringTicks(state);
  outlet.pouring = mixOf(soda).effects;
  state.trade.kegs.sold++;
  state.cash += cash;
  state.xp += crateXp(state, id, soda);
  addHeat(state, id, BOTTLES_OF_HEAT);
  emit({ type: 'crateSold', cash, at: centreOf(OUTLETS[id].door), by });
}

export function openOutlet(state: TradeState, id: OutletId): Result {
  const { buyerId, price } = OUTLETS[id];
  if (state.trade.outlets[id]) return refuse('That outlet is open already.');
  if (rankOf(state) < BREWERY_RANK) return refuse(`An outlet needs rank ${BREWERY_RANK}.`);
  const result = unlessAt(state, buyerId, buyerOf(buyerId).name) ?? pay(state, price);
  if (result.ok) state.trade.outlets[id] = newOutlet();
  return result;
}

export const newOutlet = (): Outlet => ({ recipe: null, stockedUntil: 0, pouring: [] });
