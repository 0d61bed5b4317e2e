import { airOf } from '../../components/sound/air';
import { Mixer } from '../../components/sound/mixer';
import { barOf, type Mood, type Stretch } from '../../components/sound/music';
import { playNotes } from '../../components/sound/notes';
import { SOUNDS } from '../../components/sound/sounds';
import { clamp, idsOf } from '../../lib/core/collections';
import { TOWN_PLAN } from '../../lib/town/townPlan';

// Runs in a page: renders every sound offline, measures it, and paints its spectrogram.

const RATE = 22_050;
const LOUDNESS_WINDOW = RATE / 10;
const PICTURE = { width: 150, height: 64, window: 512 };

export interface Measure {
  name: string;
  kin: string;
  peak: number;
  /** The root mean square of its loudest tenth of a second. */
  loudness: number;
  /** The largest sample in the first and last half millisecond of what is heard. */
  edge: number;
}

type Take = [name: string, kin: string, seconds: number, play: (mixer: Mixer) => void];

function stretches(
  bus: AudioNode,
  stretchOf: (mood: Mood, number: number) => Stretch,
  mood: Mood,
  seconds: number,
): void {
  for (let [number, at] = [0, 0]; at < seconds; number++) {
    const stretch = stretchOf(mood, number);
    playNotes(bus, stretch.notes, at);
    at += stretch.seconds;
  }
}

/** A thousand workers hammering and building within a few steps of the player. */
function din(mixer: Mixer): void {
  for (let n = 0; n < 6000; n++)
    mixer.play((['hammer', 'pieceSet', 'door'] as const)[n % 3], {
      when: n / 2000,
      from: { away: n % 10, toTheRight: 0 },
    });
}

function takes(): Take[] {
  const themes = Object.values(TOWN_PLAN).map(({ theme }) => theme);
  const calm = { isNight: false, isHurried: false };
  return [
    ...idsOf(SOUNDS).map((id): Take => [id, SOUNDS[id].kin, 2.2, (mixer) => mixer.play(id, { step: 3 })]),
    ...themes.flatMap((theme): Take[] => [
      [theme, 'music', 65, ({ music }) => stretches(music, barOf, { ...calm, theme }, 60)],
      [
        `${theme} hurried`,
        'music',
        14,
        ({ music }) => stretches(music, barOf, { ...calm, theme, isHurried: true }, 10),
      ],
      ...[false, true].map((isNight): Take => [
        `${theme} ${isNight ? 'night' : 'day'}`,
        'air',
        25,
        ({ effects }) => stretches(effects, airOf, { ...calm, theme, isNight }, 20),
      ]),
    ]),
    ['a thousand workers', 'news', 4, din],
    [
      'everything at once',
      'all',
      3,
      (mixer) =>
        idsOf(SOUNDS)
          .reverse()
          .forEach((id, n) => mixer.play(id, { when: n / 500 })),
    ],
    ['hammer far off', 'far', 1, (mixer) => mixer.play('hammer', { from: { away: 24, toTheRight: 0 } })],
  ];
}

function measure(samples: Float32Array): Omit<Measure, 'name' | 'kin'> {
  const peakOf = (some: Float32Array): number => some.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  const isHeard = (sample: number): boolean => Math.abs(sample) > 1e-6;
  const heard = samples.subarray(samples.findIndex(isHeard), samples.findLastIndex(isHeard) + 1);
  let [energy, most] = [0, 0];
  for (let n = 0; n < heard.length; n++) {
    energy += heard[n] ** 2 - (n < LOUDNESS_WINDOW ? 0 : heard[n - LOUDNESS_WINDOW] ** 2);
    most = Math.max(most, energy);
  }
  const edge = Math.max(peakOf(heard.subarray(0, RATE / 2000)), peakOf(heard.subarray(-RATE / 2000)));
  return { peak: peakOf(heard), loudness: Math.sqrt(most / LOUDNESS_WINDOW), edge };
}

/** Time runs across, over twelve seconds at most, and pitch upward from 60 Hz to 8 kHz. */
function paint(name: string, samples: Float32Array): void {
  const { width, height, window: span } = PICTURE;
  const canvas = Object.assign(document.createElement('canvas'), { width, height: height + 14 });
  const context = document.body.appendChild(canvas).getContext('2d')!;
  context.fillText(name, 0, height + 10);
  for (let n = 0; n < width * height; n++) {
    const [x, y] = [n % width, Math.floor(n / width)];
    const first = Math.floor((x / width) * Math.min(samples.length - span, 12 * RATE));
    const turn = (2 * Math.PI * 60 * (8000 / 60) ** (1 - y / height)) / RATE;
    let [real, imaginary] = [0, 0];
    for (let k = 0; k < span; k++) {
      const sample = samples[first + k] * Math.sin((Math.PI * k) / span) ** 2;
      real += sample * Math.cos(turn * k);
      imaginary += sample * Math.sin(turn * k);
    }
    const level = clamp(1 + Math.log10(Math.hypot(real, imaginary) / span + 1e-9) / 3.6, 0, 1);
    context.fillStyle = `hsl(${270 + level * 200} 80% ${level * 95}%)`;
    context.fillRect(x, y, 1, 1);
  }
}

export async function measureAll(paints: boolean): Promise<Measure[]> {
  const measures: Measure[] = [];
  for (const [name, kin, seconds, play] of takes()) {
    const context = new OfflineAudioContext(1, seconds * RATE, RATE);
    play(new Mixer(context));
    const samples = (await context.startRendering()).getChannelData(0);
    measures.push({ name, kin, ...measure(samples) });
    if (paints) paint(name, samples);
  }
  return measures;
}
