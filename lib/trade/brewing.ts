import { idsOf } from '../core/collections';
import type { Emit } from '../core/events';
import { accept, refuse, type Result } from '../core/result';
import { ticksIn } from '../core/time';
import { BASES, type BaseId, type InputId } from '../items/goods';
import { buyLacking, type ShoppingList } from './delivery';
import { addToPantry, unlessAt, type Brew, type Trade, type TradeState } from './trade';

export type Brewery = 'garden' | 'kettle';

interface BrewRow {
  at: Brewery;
  needs: ShoppingList;
  seconds: number;
  base: BaseId;
  count: number;
}

/** What the garden grows and the kettle cooks, by the input that starts it. */
export const BREWS = {
  seed_zoomhaze: { at: 'garden', needs: { seed_zoomhaze: 1, nutrient: 1 }, seconds: 100, base: 'zoomhaze', count: 3 },
  seed_snoozeroot: {
    at: 'garden',
    needs: { seed_snoozeroot: 1, nutrient: 1 },
    seconds: 80,
    base: 'snoozeroot',
    count: 3,
  },
  reagent: { at: 'kettle', needs: { reagent: 1 }, seconds: 240, base: 'moonshine', count: 4 },
} satisfies Partial<Record<InputId, BrewRow>>;
export type BrewId = keyof typeof BREWS;
export const BREW_IDS = idsOf(BREWS);

export const brewRow = (brew: Brew): BrewRow => BREWS[brew.input as BrewId];
export const slotsOf = (trade: Trade, at: Brewery): (Brew | null)[] => (at === 'garden' ? trade.plots : [trade.kettle]);
export const ripeness = (brew: Brew, tick: number): number =>
  Math.max(0, Math.min(1, 1 - (brew.readyAt - tick) / ticksIn(brewRow(brew).seconds)));

function setSlot(trade: Trade, at: Brewery, slot: number, brew: Brew | null): void {
  if (at === 'garden') trade.plots[slot] = brew;
  else trade.kettle = brew;
}

export function brewNeeds(input: BrewId, slots: number): ShoppingList {
  return Object.fromEntries(Object.entries(BREWS[input].needs).map(([id, count]) => [id, count * slots]));
}

/** Fills so many free slots, having anything that the pantry lacks delivered. */
export function startBrew(state: TradeState, input: BrewId, slots: number): Result {
  const { at, seconds } = BREWS[input];
  const free = slotsOf(state.trade, at).flatMap((brew, slot) => (brew ? [] : [slot]));
  if (free.length < slots) return refuse(`There is no room in the ${at}.`);
  const needs = brewNeeds(input, slots);
  const result = unlessAt(state, at, `the ${at}`) ?? buyLacking(state, needs);
  if (!result.ok) return result;
  for (const id of idsOf(needs)) addToPantry(state.trade, id, -needs[id]!);
  for (const slot of free.slice(0, slots))
    setSlot(state.trade, at, slot, { input, readyAt: state.tick + ticksIn(seconds) });
  return result;
}

/** Takes everything that is ready. */
export function collectBrews(state: TradeState, at: Brewery, emit: Emit): Result {
  const away = unlessAt(state, at, `the ${at}`);
  if (away) return away;
  const collected: Partial<Record<BaseId, number>> = {};
  slotsOf(state.trade, at).forEach((brew, slot) => {
    if (!brew || brew.readyAt > state.tick) return;
    const { base, count } = brewRow(brew);
    collected[base] = (collected[base] ?? 0) + count;
    setSlot(state.trade, at, slot, null);
  });
  for (const base of idsOf(collected)) {
    addToPantry(state.trade, base, collected[base]!);
    emit({ type: 'brewCollected', name: BASES[base].name, count: collected[base]! });
  }
  return idsOf(collected).length > 0 ? accept() : refuse('Nothing is ready yet.');
}
