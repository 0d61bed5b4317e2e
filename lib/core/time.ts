export const TICKS_PER_SECOND = 60;

export const ticksIn = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);
export const secondsIn = (ticks: number): number => ticks / TICKS_PER_SECOND;

/** Work is counted in whole units, fine enough for a modifier to scale a tick's share without a remainder. */
export const WORK_PER_TICK = 900;
export const workIn = (seconds: number): number => ticksIn(seconds) * WORK_PER_TICK;
