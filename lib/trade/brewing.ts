import { clamp, idsOf } from '../core/collections';
import type { Emit } from '../core/events';
import { accept, refuse, type Result } from '../core/result';
import { ticksIn } from '../core/time';
import { BASES, type BaseId, type ShoppingList } from '../items/goods';
import { PROCESSES, type BrewId, type Process } from '../items/processes';
import { buyLacking } from './delivery';
import { addToPantry, unlessAt, type Brew, type Trade, type TradeState } from './trade';

export type BaseStation = 'garden' | 'kettle';

export const processOf = (brew: Brew): Process<BaseId> => PROCESSES[brew.input];
export const slotsOf = (trade: Trade, at: BaseStation): (Brew | null)[] =>
  at === 'garden' ? trade.plots : [trade.kettle];
export const ripeness = (brew: Brew, tick: number): number =>
  clamp(1 - (brew.readyAt - tick) / ticksIn(processOf(brew).seconds), 0, 1);

function setSlot(trade: Trade, at: BaseStation, slot: number, brew: Brew | null): void {
  if (at === 'garden') trade.plots[slot] = brew;
  else trade.kettle = brew;
}

export function brewNeeds(input: BrewId, slots: number): ShoppingList {
  return Object.fromEntries(Object.entries(PROCESSES[input].goods!).map(([id, count]) => [id, count * slots]));
}

/** Fills so many free slots, having anything that the pantry lacks delivered. */
export function startBrew(state: TradeState, input: BrewId, slots: number): Result {
  const { station, seconds } = PROCESSES[input];
  const at = station as BaseStation;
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
export function collectBrews(state: TradeState, at: BaseStation, emit: Emit): Result {
  const away = unlessAt(state, at, `the ${at}`);
  if (away) return away;
  const collected: Partial<Record<BaseId, number>> = {};
  slotsOf(state.trade, at).forEach((brew, slot) => {
    if (!brew || brew.readyAt > state.tick) return;
    const { output: base, yields } = processOf(brew);
    collected[base] = (collected[base] ?? 0) + yields;
    setSlot(state.trade, at, slot, null);
  });
  for (const base of idsOf(collected)) {
    addToPantry(state.trade, base, collected[base]!);
    emit({ type: 'brewCollected', name: BASES[base].name, count: collected[base]! });
  }
  return idsOf(collected).length > 0 ? accept() : refuse('Nothing is ready yet.');
}
