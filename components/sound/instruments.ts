import { hzOf, stepsUp, type Note } from './notes';

/** Plays one pitch, given in semitones above middle C. */
export type Instrument = (semitones: number, at: number, seconds: number, gain: number) => Note[];

/** Each overtone is a multiple of the pitch, a share of the loudness, and a share of the length. */
function instrument(wave: Note['wave'], overtones: readonly [number, number, number][], swell?: number): Instrument {
  return (semitones, at, seconds, gain) =>
    [[1, 1, 1], ...overtones].map(([times, loudness, length], n) => ({
      wave: n === 0 ? wave : 'sine',
      hz: hzOf(semitones) * times,
      at,
      seconds: seconds * length,
      gain: gain * loudness,
      swell,
    }));
}

export const marimba = instrument('sine', [[4, 0.25, 0.25]]);
export const bell = instrument('sine', [
  [2, 0.3, 0.7],
  [3, 0.12, 0.4],
]);
export const pluck = instrument('triangle', [[2, 0.2, 0.4]]);
export const reed = instrument('triangle', [[3, 0.15, 1]], 0.25);
export const pad = instrument('sine', [[2, 0.15, 1]], 0.4);

/** A pitch that falls or rises as it dies: a thud, a plop, a chirp. */
export const slide = (hz: number, toHz: number, at: number, seconds: number, gain: number): Note => ({
  wave: 'sine',
  hz,
  toHz,
  at,
  seconds,
  gain,
});

export const hiss = (hz: number, at: number, seconds: number, gain: number, more: Partial<Note> = {}): Note => ({
  wave: 'noise',
  hz,
  at,
  seconds,
  gain,
  ...more,
});

/** Steps of the usual scale, one after another. */
export function tune(
  play: Instrument,
  steps: readonly number[],
  gapSeconds: number,
  seconds: number,
  gain: number,
): Note[] {
  return steps.flatMap((step, n) => play(stepsUp(step), n * gapSeconds, seconds, gain));
}

export const later = (seconds: number, notes: readonly Note[]): Note[] =>
  notes.map((note) => ({ ...note, at: note.at + seconds }));
