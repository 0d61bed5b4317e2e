import { randomFrom, type Random } from '../../lib/core/random';
import type { Theme } from '../../lib/town/townPlan';
import { bell, hiss, marimba, pad, pluck, reed, type Instrument } from './instruments';
import { stepsUp, type Note } from './notes';

// Music is composed a bar at a time. A verse of eight bars takes its chords, its motif and its players from its own number,
// so that it hangs together and yet never comes round again.

interface Style {
  /** The key, in semitones above middle C, and its five notes. */
  key: number;
  scale: readonly number[];
  beatsPerMinute: number;
  beatsPerBar: number;
  /** How late the off-beats come, as a share of a beat. */
  swing: number;
  lead: Instrument;
  bass: Instrument;
}

const MAJOR = [0, 2, 4, 7, 9];
const MINOR = [0, 3, 5, 7, 10];

/** Each key's notes are nearly those that the effects are tuned to. */
// prettier-ignore
const STYLES: Record<Theme, Style> = {
  suburb: { key: 0, scale: MAJOR, beatsPerMinute: 92, beatsPerBar: 4, swing: 0.1, lead: marimba, bass: pluck },
  city: { key: 2, scale: MINOR, beatsPerMinute: 104, beatsPerBar: 4, swing: 0.16, lead: bell, bass: pluck },
  harbour: { key: -5, scale: MAJOR, beatsPerMinute: 84, beatsPerBar: 3, swing: 0, lead: reed, bass: marimba },
  industry: { key: -3, scale: MINOR, beatsPerMinute: 72, beatsPerBar: 4, swing: 0, lead: bell, bass: pad },
  meadow: { key: 5, scale: MAJOR, beatsPerMinute: 98, beatsPerBar: 4, swing: 0.05, lead: pluck, bass: marimba },
};

export interface Mood {
  theme: Theme;
  isNight: boolean;
  /** In a chase, or on Red Bull. */
  isHurried: boolean;
}

/** Something that is played over and over, a stretch at a time. */
export interface Stretch {
  notes: Note[];
  /** When the next one begins. */
  seconds: number;
}

const BARS_PER_VERSE = 8;
const HURRY = 1.45;
/** Which motif each bar of a verse plays. */
const FORMS = ['abacabad', 'aabcaabd', 'abcbabcd'];
/** Every so many verses the tune rests, and only the chords go on. */
const RESTS_EVERY = 4;

/** The step of the scale on each half beat, or `null` for a rest. It moves by small steps, and is busier on the beat. */
function motifOf(random: Random, halfBeats: number, busyness: number): (number | null)[] {
  let step = random.pick([0, 2, 3, 5]);
  return Array.from({ length: halfBeats }, (_, n) => {
    if (n > 0 && random.fraction() > busyness * (n % 2 ? 0.5 : 1)) return null;
    const move = random.pick([-2, -1, -1, 1, 1, 2]);
    return (step += step + move < -1 || step + move > 7 ? -move : move);
  });
}

export function barOf({ theme, isNight, isHurried }: Mood, bar: number): Stretch {
  const { key, scale, beatsPerMinute, beatsPerBar, swing, lead, bass } = STYLES[theme];
  const [verse, place] = [Math.floor(bar / BARS_PER_VERSE), bar % BARS_PER_VERSE];
  const random = randomFrom(key, verse);
  const roots = [0, random.pick([4, 1, 3]), random.pick([1, 2, 4]), 3];
  const [form, bassSteps] = [random.pick(FORMS), [0, random.pick([0, 3]), 3, random.pick([2, 5])]];
  const beat = 60 / beatsPerMinute / (isHurried ? HURRY : 1);
  const isLast = place === BARS_PER_VERSE - 1;
  const root = isLast ? 0 : roots[place % roots.length];
  const pitch = (step: number): number => key + stepsUp(step, scale);

  const notes = [0, 2, 3].flatMap((step) => pad(pitch(root + step - 5), 0, beat * beatsPerBar * 1.25, 0.018));
  for (let n = 0; n < beatsPerBar; n++) {
    if (isHurried || n % 2 === 0) notes.push(...bass(pitch(root + bassSteps[n] - 10), n * beat, beat * 1.6, 0.06));
    if (isHurried) notes.push(hiss(6000, (n + 0.5) * beat, 0.05, 0.05));
  }
  const isResting = !isHurried && verse % RESTS_EVERY === RESTS_EVERY - 1;
  const motif = isLast
    ? [5]
    : motifOf(randomFrom(key, verse, form.charCodeAt(place)), 2 * beatsPerBar, isNight ? 0.5 : 0.8);
  motif.forEach((step, n) => {
    if (step !== null && !isResting)
      notes.push(...lead(pitch(step), (n / 2 + (n % 2) * swing) * beat, beat * 1.3, 0.055));
  });
  return { notes, seconds: beat * beatsPerBar };
}
