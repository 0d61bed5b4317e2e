import { recordOf } from '../core/collections';
import { ticksIn } from '../core/time';
import { DISTRICT_IDS } from './districts';
import { factorOf, type Perked } from './perks';
import type { DistrictId } from './townPlan';

/** How much notice the trade has drawn in each district, from 0 to `MOST_HEAT`. */
export type Heat = Record<DistrictId, number>;

export const MOST_HEAT = 100;
/** From here a district is hot: it gets another inspector, and Runners can lose their crates. */
export const HOT = 40;
const HEAT_PER_BOTTLE = 3;
const COOLING_TICKS = ticksIn(6);
const MOST_MARKUP = 0.25;

export const noHeat = (): Heat => recordOf(DISTRICT_IDS, () => 0);

export interface Heated extends Perked {
  heat: Heat;
  /** There is no heat until the player has been warned of inspectors. */
  street: { warnedAt: number | null };
}

export function addHeat(state: Heated, id: DistrictId, bottles: number): void {
  if (state.street.warnedAt === null || id === 'yard') return;
  state.heat[id] = Math.min(
    MOST_HEAT,
    state.heat[id] + Math.round(bottles * HEAT_PER_BOTTLE * factorOf(state, 'heat')),
  );
}

export function coolDown({ heat, tick }: { heat: Heat; tick: number }): void {
  if (tick % COOLING_TICKS === 0) for (const id of DISTRICT_IDS) heat[id] = Math.max(0, heat[id] - 1);
}

/** People pay more where it is risky. */
export const heatFactor = (heat: Heat, id: DistrictId): number => 1 + (MOST_MARKUP * heat[id]) / MOST_HEAT;
