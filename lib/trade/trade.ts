import { sum } from '../core/collections';
import { refuse, type Refusal } from '../core/result';
import type { Point } from '../core/tiles';
import type { EffectId } from '../items/effects';
import type { AdditiveId, BaseId, GoodId } from '../items/goods';
import type { BrewId } from '../items/processes';
import type { Heat } from '../town/heat';
import type { KeyId } from '../town/keys';
import { isWithinReach, placeOf } from '../town/places';
import type { Wallet } from '../town/wallet';

export interface Recipe {
  base: BaseId;
  additives: AdditiveId[];
}

export interface Bottles {
  effects: EffectId[];
  count: number;
}

/** Something growing in the garden or cooking in the kettle. */
export interface Brew {
  input: BrewId;
  readyAt: number;
}

export interface Journal {
  effects: EffectId[];
  rules: { additive: AdditiveId; from: EffectId }[];
  /** The buyers whose taste is known. */
  tastes: string[];
  /** The blends that have earned XP for being new. */
  flavours: string[];
  recipes: (Recipe & { name: string })[];
}

export interface Trade {
  pantry: Partial<Record<GoodId, number>>;
  bottles: Bottles[];
  /** Each buyer's demand just after their last purchase. */
  appetites: { buyerId: string; demand: number; tick: number }[];
  loyalty: Partial<Record<string, number>>;
  /** The shops that the player has bought from in person, which deliver from then on. */
  accounts: string[];
  plots: (Brew | null)[];
  kettle: Brew | null;
  journal: Journal;
}

export interface TradeState extends Wallet {
  seed: number;
  tick: number;
  heat: Heat;
  keys: KeyId[];
  player: { position: Point };
  trade: Trade;
}

export const GARDEN_SLOTS = 4;

export function newTrade(): Trade {
  return {
    pantry: {},
    bottles: [],
    appetites: [],
    loyalty: {},
    accounts: [],
    plots: Array.from({ length: GARDEN_SLOTS }, () => null),
    kettle: null,
    journal: { effects: [], rules: [], tastes: [], flavours: [], recipes: [] },
  };
}

export const inPantry = (trade: Trade, id: GoodId): number => trade.pantry[id] ?? 0;

/** A good keeps its place in the pantry when it runs out. */
export const hasEverHad = (trade: Trade, id: GoodId): boolean => trade.pantry[id] !== undefined;

export function addToPantry(trade: Trade, id: GoodId, count: number): void {
  trade.pantry[id] = inPantry(trade, id) + count;
}

export const bottlesHeld = ({ bottles }: Trade): number => sum(bottles.map(({ count }) => count));

export function takeBottles(trade: Trade, crate: Bottles, count: number): void {
  crate.count -= count;
  trade.bottles = trade.bottles.filter((bottles) => bottles.count > 0);
}

/** A refusal if the player is not standing at the place. */
export function unlessAt(state: TradeState, placeId: string, name: string): Refusal | null {
  return isWithinReach(state.player.position, placeOf(placeId)) ? null : refuse(`Walk up to ${name} first.`);
}
