import { ticksIn } from '../core/time';

const DAY_TICKS = ticksIn(360);
/** The share of the round, counted from sunrise, at which night falls. */
export const NIGHTFALL = 2 / 3;
const START = 0.1;

/** From 0 at sunrise up to 1 at the next. */
export const timeOfDay = (tick: number): number => ((tick + START * DAY_TICKS) % DAY_TICKS) / DAY_TICKS;
export const isNight = (tick: number): boolean => timeOfDay(tick) >= NIGHTFALL;

/** Days are counted from 0, and begin at sunrise. */
export const dayOf = (tick: number): number => Math.floor((tick + START * DAY_TICKS) / DAY_TICKS);
export const dawnOf = (day: number): number => day * DAY_TICKS - START * DAY_TICKS;
