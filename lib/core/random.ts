function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x45d9f3b);
  const twice = Math.imul(once ^ (once >>> 16), 0x45d9f3b);
  return (twice ^ (twice >>> 16)) >>> 0;
}

class Stream {
  constructor(private counter: number) {}

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    this.counter = (this.counter + 0x9e3779b9) | 0;
    return scramble(this.counter) / 2 ** 32;
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }
}

export type Random = Stream;

/** A stream fixed by its whole-number keys. Keyed by seed and tick, it leaves no state to be saved. */
export const randomFrom = (...keys: number[]): Random =>
  new Stream(keys.reduce((mixed, key) => scramble(scramble(mixed + 1) ^ key ^ Math.trunc(key / 2 ** 32)), 0) | 0);

/** Keys that keep the streams of one seed apart. */
export const STREAMS = {
  tastes: 1601,
  requests: 1602,
  townsfolk: 1603,
  beats: 1604,
  rallies: 1605,
  squalls: 1801,
  ice: 1802,
  slips: 1803,
  boons: 1804,
  pages: 1805,
};
