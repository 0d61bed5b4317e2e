import { randomFrom } from '../../lib/core/random';

// Every sound is a list of notes, and this is the one place that turns a note into audio nodes.

export interface Note {
  /** Noise is heard through a band round `hz`. */
  wave: 'sine' | 'triangle' | 'sawtooth' | 'noise';
  hz: number;
  /** Where the pitch has slid to by the end. */
  toHz?: number;
  /** Seconds from the start of its sound, and how long it lasts. */
  at: number;
  seconds: number;
  gain: number;
  /** The share of its length over which it rises. Without this it is struck, and dies away. */
  swell?: number;
  /** For a wave, the band that it is heard through, as a vowel is. */
  bandHz?: number;
}

/** Long enough that no note starts or ends with a click. */
const EDGE_SECONDS = 0.006;
const NOISE_SECONDS = 3;

/** The pitch so many semitones above middle C. */
export const hzOf = (semitones: number): number => 261.63 * 2 ** (semitones / 12);

const PENTATONIC = [0, 2, 4, 7, 9];

/** So many steps up a scale from its root, in semitones. No two notes of the usual scale clash. */
export const stepsUp = (steps: number, scale: readonly number[] = PENTATONIC): number =>
  12 * Math.floor(steps / scale.length) + scale.at(steps % scale.length)!;

export const lengthOfNotes = (notes: readonly Note[]): number =>
  Math.max(0, ...notes.map(({ at, seconds }) => at + seconds));

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseFor(context: BaseAudioContext): AudioBuffer {
  if (!noises.has(context)) {
    const random = randomFrom(0);
    const buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => random.fraction() * 2 - 1),
      0,
    );
    noises.set(context, buffer);
  }
  return noises.get(context)!;
}

function envelopeOf(context: BaseAudioContext, { gain, seconds, swell }: Note, start: number): GainNode {
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + (swell ? swell * seconds : EDGE_SECONDS));
  if (!swell) envelope.gain.exponentialRampToValueAtTime(gain / 50, start + seconds - EDGE_SECONDS);
  envelope.gain.linearRampToValueAtTime(0, start + seconds);
  return envelope;
}

export function playNotes(into: AudioNode, notes: readonly Note[], when: number): void {
  const { context } = into;
  for (const note of notes) {
    const { wave, hz, toHz = hz, seconds, bandHz } = note;
    const start = when + note.at;
    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(context, { buffer: noiseFor(context), loop: true })
        : new OscillatorNode(context, { type: wave });
    const band =
      (wave === 'noise' || bandHz) && new BiquadFilterNode(context, { type: 'bandpass', frequency: bandHz, Q: 1.6 });
    const pitch = source instanceof OscillatorNode ? source.frequency : (band as BiquadFilterNode).frequency;
    pitch.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, start + seconds);
    (band ? source.connect(band) : source).connect(envelopeOf(context, note, start)).connect(into);
    if (source instanceof AudioBufferSourceNode) source.start(start, (start * hz) % NOISE_SECONDS);
    else source.start(start);
    source.stop(start + seconds);
  }
}
