import { sum } from '../core/collections';
import { refuse, type Refusal } from '../core/result';
import type { Point } from '../core/tiles';
import type { EffectId } from '../items/effects';
import type { AdditiveId, GoodId, Recipe } from '../items/goods';
import type { BrewId } from '../items/processes';
import type { Heated } from '../town/heat';
import type { KeyId } from '../town/keys';
import { isWithinReach, placeOf } from '../town/places';
import type { DistrictId } from '../town/townPlan';
import type { Wallet } from '../town/wallet';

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
  outlets: Partial<Record<OutletId, Outlet>>;
  /** The recipes that vats were given, and the stations that inspectors have sealed, by their ids. */
  vats: { id: number; recipe: Recipe }[];
  seals: { id: number; until: number }[];
  takings: Taking[];
  /** Every keg that was ever filled is about, as itself or as a crate, unless it was sold or taken by an inspector. */
  kegs: { filled: number; sold: number; taken: number };
  /** The shops that the player has bought from in person, which deliver from then on. */
  accounts: string[];
  plots: (Brew | null)[];
  kettle: Brew | null;
  journal: Journal;
}

export type OutletId = Exclude<DistrictId, 'yard'>;

export interface Outlet {
  /** The one recipe that it is sent, or `null` for any. */
  recipe: Recipe | null;
  /** When it will have poured all that it has been brought. */
  stockedUntil: number;
  pouring: EffectId[];
}

export const SOURCES = ['buyers', 'street', 'outlets', 'commissions', 'rent'] as const;

/** What came in from one source in one minute of the game. */
interface Taking {
  minute: number;
  source: (typeof SOURCES)[number];
  cash: number;
}

export interface TradeState extends Wallet, Heated {
  seed: number;
  tick: number;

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
    outlets: {},
    vats: [],
    seals: [],
    takings: [],
    kegs: { filled: 0, sold: 0, taken: 0 },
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

export function takeBottles(trade: Trade, stack: Bottles, count: number): void {
  stack.count -= count;
  trade.bottles = trade.bottles.filter((bottles) => bottles.count > 0);
}

/** A refusal if the player is not standing at the place. */
export function unlessAt(state: TradeState, placeId: string, name: string): Refusal | null {
  return isWithinReach(state.player.position, placeOf(placeId)) ? null : refuse(`Walk up to ${name} first.`);
}
