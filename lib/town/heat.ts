import { recordOf } from '../core/collections';
import { ticksIn } from '../core/time';
import { DISTRICT_IDS } from './districts';
import type { DistrictId } from './townPlan';

/** How much notice the trade has drawn in each district, from 0 to `MOST_HEAT`. */
export type Heat = Record<DistrictId, number>;

export const MOST_HEAT = 100;
const HEAT_PER_BOTTLE = 3;
const COOLING_TICKS = ticksIn(6);
const MOST_MARKUP = 0.25;

export const noHeat = (): Heat => recordOf(DISTRICT_IDS, () => 0);

export function addHeat(heat: Heat, id: DistrictId, bottles: number): void {
  heat[id] = Math.min(MOST_HEAT, heat[id] + bottles * HEAT_PER_BOTTLE);
}

export function coolDown({ heat, tick }: { heat: Heat; tick: number }): void {
  if (tick % COOLING_TICKS === 0) for (const id of DISTRICT_IDS) heat[id] = Math.max(0, heat[id] - 1);
}

/** People pay more where it is risky. */
export const heatFactor = (heat: Heat, id: DistrictId): number => 1 + (MOST_MARKUP * heat[id]) / MOST_HEAT;
