import { clamp } from '../../lib/core/collections';
import { lengthOfNotes, playNotes } from './notes';
import { SOUNDS, takeOf, type SoundId } from './sounds';

/** The most sounds at once, and how many of those a crowd's noise may take. */
const MOST_VOICES = { all: 16, noise: 6 };
/** The same sound again any sooner would only be heard as louder. */
const LEAST_GAP_SECONDS = 0.06;
const EARSHOT_METRES = 36;
/** Time for the nodes to be in place before they are due. */
const LEAD_SECONDS = 0.02;

/** Where a sound is from the listener, in metres. */
export interface Bearing {
  away: number;
  toTheRight: number;
}

export interface Playing {
  from?: Bearing;
  step?: number;
  /** When, on the audio clock, if not at once. */
  when?: number;
}

/** Leaves quiet sound as it is, and bends loud sound so that it never reaches full scale. */
function softCeiling(context: BaseAudioContext, into: AudioNode): AudioNode {
  const [points, headroom] = [2049, 4];
  const curve = Float32Array.from(
    { length: points },
    (_, n) => 0.95 * Math.tanh(headroom * ((2 * n) / (points - 1) - 1)),
  );
  const input = new GainNode(context, { gain: 1 / headroom });
  input.connect(new WaveShaperNode(context, { curve })).connect(into);
  return input;
}

/** All that is heard goes through here, whether live or rendered for a measurement. */
export class Mixer {
  readonly music: GainNode;
  readonly effects: GainNode;
  private voices: { id: SoundId; start: number; end: number }[] = [];
  private takes = 0;

  constructor(private readonly context: BaseAudioContext) {
    const ceiling = softCeiling(context, context.destination);
    [this.music, this.effects] = [new GainNode(context), new GainNode(context)];
    for (const bus of [this.music, this.effects]) bus.connect(ceiling);
  }

  /** Leaves the sound out if it is beyond earshot, or if there is no voice free for it. */
  play(
    id: SoundId,
    { from = { away: 0, toTheRight: 0 }, step = 0, when = this.context.currentTime }: Playing = {},
  ): void {
    if (from.away >= EARSHOT_METRES || !this.hasVoiceFor(id, when)) return;
    const notes = takeOf(id, this.takes++, step);
    const fade = new GainNode(this.context, { gain: (1 - from.away / EARSHOT_METRES) ** 2 });
    const pan = clamp((2 * from.toTheRight) / EARSHOT_METRES, -0.8, 0.8);
    fade.connect(new StereoPannerNode(this.context, { pan })).connect(this.effects);
    playNotes(fade, notes, when + LEAD_SECONDS);
    this.voices.push({ id, start: when, end: when + lengthOfNotes(notes) });
  }

  private hasVoiceFor(id: SoundId, when: number): boolean {
    const voices = (this.voices = this.voices.filter(({ end }) => end > this.context.currentTime)).filter(
      ({ end }) => end > when,
    );
    const isNoise = (sound: SoundId): boolean => SOUNDS[sound].kin === 'noise';
    if (voices.some((voice) => voice.id === id && Math.abs(when - voice.start) < LEAST_GAP_SECONDS)) return false;
    return (
      voices.length < MOST_VOICES.all &&
      !(isNoise(id) && voices.filter((voice) => isNoise(voice.id)).length >= MOST_VOICES.noise)
    );
  }
}
