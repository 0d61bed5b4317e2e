export interface Random {
  /** From 0 up to, but not including, 1. */
  fraction(): number;
  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number;
  pick<T>(choices: readonly T[]): T;
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x45d9f3b);
  const twice = Math.imul(once ^ (once >>> 16), 0x45d9f3b);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** A stream fixed by its whole-number keys. Keyed by seed and tick, it leaves no state to be saved. */
export function randomFrom(...keys: number[]): Random {
  let counter = keys.reduce((mixed, key) => scramble(scramble(mixed + 1) ^ key ^ Math.trunc(key / 2 ** 32)), 0);
  const fraction = (): number => scramble((counter = (counter + 0x9e3779b9) | 0)) / 2 ** 32;
  const below = (limit: number): number => Math.floor(fraction() * limit);
  return { fraction, below, pick: (choices) => choices[below(choices.length)] };
}

/** Keys that keep the streams of one seed apart. */
export const STREAMS = {
  tastes: 1601,
  requests: 1602,
  townsfolk: 1603,
  beats: 1604,
  squalls: 1801,
  ice: 1802,
  slips: 1803,
  boons: 1804,
  pages: 1805,
};
