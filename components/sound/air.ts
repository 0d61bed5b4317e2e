import { randomFrom, type Random } from '../../lib/core/random';
import type { Theme } from '../../lib/town/townPlan';
import { hiss, later, reed, slide } from './instruments';
import type { Mood, Stretch } from './music';
import type { Note } from './notes';

// What a district sounds like when nothing is happening: a wash of wind or water, and now and then a call.

type Call = (random: Random) => Note[];

const repeated = (count: number, gapSeconds: number, note: (n: number) => Note): Note[] =>
  Array.from({ length: count }, (_, n) => ({ ...note(n), at: n * gapSeconds }));
const drawnOut = (hz: number, toHz: number, seconds: number, gain: number): Note => ({
  ...slide(hz, toHz, 0, seconds, gain),
  swell: 0.3,
});

const bird: Call = (random) =>
  repeated(2 + random.below(4), 0.13, () => slide(2300 + random.below(700), 3400, 0, 0.09, 0.025));
const cricket: Call = (random) => repeated(6 + random.below(8), 0.07, () => drawnOut(4200, 4200, 0.04, 0.008));
const owl: Call = () => repeated(2, 0.55, (n) => drawnOut(400, 370, 0.3 + n * 0.3, 0.016));
const gullCry: Call = (random) => repeated(2 + random.below(3), 0.3, () => drawnOut(1500, 950, 0.24, 0.015));
const foghorn: Call = () => reed(-15, 0, 2.4, 0.018);
const car: Call = (random) => [hiss(500 + random.below(200), 0, 3, 0.09, { toHz: 220, swell: 0.5 })];
const neon: Call = () => reed(-13, 0, 1.6, 0.012);
const forklift: Call = () => repeated(4, 0.6, () => drawnOut(880, 880, 0.25, 0.01));
const drip: Call = (random) => repeated(2, 0.9, () => slide(700 + random.below(300), 1500, 0, 0.07, 0.03));

/** The pitch of the wash, and the calls by day and by night. */
const AIRS: Record<Theme, [washHz: number, day: Call, night: Call]> = {
  suburb: [700, bird, cricket],
  city: [260, car, neon],
  harbour: [420, gullCry, foghorn],
  industry: [150, forklift, drip],
  meadow: [900, bird, owl],
};

const BREATH_SECONDS = 4;

export function airOf({ theme, isNight }: Mood, breath: number): Stretch {
  const [washHz, day, night] = AIRS[theme];
  const random = randomFrom(washHz, breath);
  const hz = washHz * (isNight ? 0.7 : 1) * (0.8 + random.fraction() * 0.4);
  // A lower band holds less of the noise.
  const wash = hiss(hz, 0, 2 * BREATH_SECONDS, 0.9 / Math.sqrt(hz), { swell: 0.5 });
  const call = random.below(2) ? later(random.fraction() * 2, (isNight ? night : day)(random)) : [];
  return { notes: [wash, ...call], seconds: BREATH_SECONDS };
}
