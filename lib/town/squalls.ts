import { randomFrom, STREAMS } from '../core/random';
import { ticksIn } from '../core/time';

const SPELL_TICKS = ticksIn(90);
const SQUALL_TICKS = ticksIn(30);

export interface Season {
  seed: number;
  tick: number;
  winter: boolean;
}

/** In winter, each minute and a half has one squall in it somewhere. */
export function isSquall({ seed, tick, winter }: Season): boolean {
  if (!winter) return false;
  const begins = randomFrom(seed, STREAMS.squalls, Math.floor(tick / SPELL_TICKS)).below(SPELL_TICKS - SQUALL_TICKS);
  return tick % SPELL_TICKS >= begins && tick % SPELL_TICKS < begins + SQUALL_TICKS;
}
