import { randomFrom, type Random } from '../../lib/core/random';
import { bell, hiss, later, marimba, pad, pluck, reed, slide, tune } from './instruments';
import { hzOf, stepsUp, type Note } from './notes';

/** Sounds of one kin are about as loud as each other. A crowd's `noise` gives way to the rest. */
type Kin = 'step' | 'noise' | 'answer' | 'news';

export interface Sound {
  kin: Kin;
  /** `step` places it on the scale, or says whose voice it is. */
  notes: (random: Random, step: number) => Note[];
  /** A tune keeps its pitch, where anything else is a little off each time. */
  isTuned?: true;
}

const noise = (notes: Sound['notes']): Sound => ({ kin: 'noise', notes });
const answer = (notes: Sound['notes']): Sound => ({ kin: 'answer', notes });
const tuned = (kin: Kin, notes: Sound['notes']): Sound => ({ kin, notes, isTuned: true });

function footstep(thudHz: number, scuffHz: number, scuffSeconds: number, scuff: number): Sound {
  return {
    kin: 'step',
    notes: () => [slide(thudHz, thudHz * 0.6, 0, 0.08, 0.08), hiss(scuffHz, 0.005, scuffSeconds, scuff)],
  };
}

/** A drop with something of its material in it. */
function plop(grain: (hz: number) => Note): Sound {
  return tuned('answer', (_, step) => {
    const hz = hzOf(stepsUp(step) - 5);
    return [slide(hz * 0.75, hz * 1.2, 0, 0.15, 0.28), grain(hz)];
  });
}

function fizz(random: Random, at: number): Note[] {
  const bubbles = Array.from({ length: 7 }, () => {
    const hz = 900 + random.below(1400);
    return slide(hz, hz * 1.5, at + random.fraction() * 0.6, 0.05, 0.04);
  });
  return [hiss(5200, at, 0.8, 0.07, { swell: 0.08, toHz: 3600 }), ...bubbles];
}

const knock = (at: number, hz = 420, gain = 0.2): Note[] => [
  slide(hz, hz * 0.55, at, 0.08, gain),
  hiss(hz * 4, at, 0.04, gain),
];
const VOWELS = [520, 700, 900, 1200];

function mumble(random: Random, voice: number): Note[] {
  const count = 5 + random.below(4);
  return Array.from({ length: count }, (_, n) => {
    const hz = (105 + 17 * voice) * (1.15 + random.fraction() * 0.25 - (0.25 * n) / count);
    const at = n * 0.115 + random.fraction() * 0.02;
    return {
      wave: 'sawtooth',
      hz,
      toHz: hz * 0.92,
      at,
      seconds: 0.11,
      gain: 0.5,
      swell: 0.3,
      bandHz: random.pick(VOWELS),
    };
  });
}

function whistle(): Note[] {
  const trill = (n: number): Note => ({
    wave: 'sine',
    hz: n % 2 ? 1980 : 1760,
    at: n * 0.035,
    seconds: 0.06,
    gain: 0.16,
    swell: 0.4,
  });
  return [0, 1, 2, 3, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16].map(trill);
}

// prettier-ignore
const ROWS = {
  grass: footstep(110, 2400, 0.11, 0.18),
  paving: footstep(190, 3200, 0.04, 0.22),
  boards: footstep(260, 700, 0.07, 0.35),
  snow: footstep(90, 1300, 0.17, 0.28),

  hammer: noise(() => knock(0, 520)),
  pieceSet: noise(() => [slide(180, 90, 0, 0.16, 0.2), hiss(900, 0, 0.12, 0.12)]),
  rubble: noise((random) => [0, 0.06, 0.13, 0.22].flatMap((at) => knock(at, 160 + random.below(160), 0.13))),
  door: noise(() => [{ wave: 'triangle', hz: 240, toHz: 380, at: 0, seconds: 0.2, gain: 0.05, swell: 0.5 }, ...knock(0.19, 220, 0.17)]),
  slip: noise(() => [slide(900, 300, 0, 0.25, 0.12), ...knock(0.24, 150)]),
  clink: noise((random) => [0, 0.07, 0.16].flatMap((at) => bell(26 + random.below(6), at, 0.2, 0.08))),

  any: plop((hz) => slide(hz * 2, hz * 2, 0, 0.05, 0.04)),
  log: plop((hz) => slide(hz / 2, hz / 2, 0, 0.14, 0.12)),
  planks: plop((hz) => slide(hz * 4, hz * 4, 0, 0.04, 0.09)),
  bricks: plop(() => hiss(1100, 0, 0.06, 0.3)),
  stone: plop(() => hiss(420, 0, 0.1, 0.5)),
  tiles: plop((hz) => slide(hz * 6, hz * 6, 0, 0.22, 0.05)),

  flavour: tuned('answer', (_, step) => marimba(stepsUp(step + 2), 0, 0.5, 0.2)),
  pop: answer((random) => [slide(320, 1100, 0, 0.07, 0.42), hiss(1800, 0, 0.03, 0.2), ...fizz(random, 0.06)]),
  till: answer(() => [...knock(0, 300), ...bell(24, 0.07, 0.4, 0.1), ...bell(31, 0.14, 0.6, 0.1)]),
  coins: answer((random) => [0, 0.06, 0.11].flatMap((at) => bell(28 + random.below(5), at, 0.25, 0.11))),
  lift: answer(() => [slide(150, 280, 0, 0.16, 0.28), hiss(700, 0, 0.1, 0.15)]),
  setDown: answer(() => [slide(200, 80, 0, 0.2, 0.3), hiss(600, 0, 0.1, 0.2)]),
  refusal: tuned('answer', () => tune(pluck, [-2, -4], 0.1, 0.22, 0.25)),
  mumble: answer(mumble),

  notice: tuned('news', () => tune(bell, [7, 10], 0.12, 0.6, 0.15)),
  success: tuned('news', () => tune(marimba, [5, 7, 8, 10], 0.09, 0.55, 0.17)),
  rank: tuned('news', () => [...tune(bell, [3, 5, 7, 8, 10], 0.11, 0.9, 0.11), ...later(0.55, tune(pad, [0, 3, 7], 0, 1.4, 0.05))]),
  warning: tuned('news', () => tune(reed, [4, 2, 4, 2], 0.2, 0.24, 0.2)),
  caught: tuned('news', () => tune(reed, [0, -1, -2, -5], 0.26, 0.36, 0.2)),
  floor: tuned('news', () => [slide(120, 45, 0, 0.7, 0.25), hiss(350, 0, 0.8, 0.4), ...later(0.35, tune(bell, [5, 8, 10], 0.1, 0.8, 0.1))]),
  gate: { kin: 'news', notes: () => [...knock(0, 260), { wave: 'triangle', hz: 170, toHz: 300, at: 0.1, seconds: 1, gain: 0.17, swell: 0.4 }, ...knock(1.1, 180, 0.3)] },
  whistle: { kin: 'news', notes: whistle },
  can: { kin: 'news', notes: (random) => [...knock(0, 900), ...fizz(random, 0.05), ...later(0.25, tune(pluck, [5, 7, 8, 10, 12], 0.06, 0.3, 0.19))] },
} satisfies Record<string, Sound>;

export type SoundId = keyof typeof ROWS;
export const SOUNDS: Record<SoundId, Sound> = ROWS;

/** One playing of a sound. No two in a row are quite alike. */
export function takeOf(id: SoundId, take: number, step: number): Note[] {
  const random = randomFrom(take);
  const { notes, isTuned } = SOUNDS[id];
  const [pitch, loudness] = [isTuned ? 1 : 0.92 + random.fraction() * 0.16, 0.85 + random.fraction() * 0.15];
  return notes(random, step).map((note) => ({
    ...note,
    hz: note.hz * pitch,
    toHz: (note.toHz ?? note.hz) * pitch,
    gain: note.gain * loudness,
  }));
}
