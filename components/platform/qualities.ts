import { clamp, sum } from '../../lib/core/collections';

export const QUALITIES = ['high', 'medium', 'low'] as const;
export type Quality = (typeof QUALITIES)[number];

/** Frames a second. Below the first there is no use in trying the middle quality. */
const RATES = { hopeless: 12, least: 28, roomy: 52 };
/** The first frame at a quality goes on compiling its shaders. */
const SETTLING_FRAMES = 1;
const VERDICT = { seconds: 0.8, frames: 3 };

/** Picks a quality by the frame rate. Each time that it has to step down, it waits far longer before it tries a step up. */
export class Governor {
  private frames: number[] = [];
  private settling = SETTLING_FRAMES;
  private roomyVerdicts = 0;
  private patience = 6;

  /** Notes how long a frame took, and returns the quality to go on at. */
  judge(quality: Quality, seconds: number): Quality {
    if (this.settling-- > 0) return quality;
    this.frames.push(seconds);
    if (this.frames.length < VERDICT.frames || sum(this.frames) < VERDICT.seconds) return quality;
    const rate = 1 / this.frames.sort((a, b) => a - b)[this.frames.length >> 1];
    this.frames = [];
    this.roomyVerdicts = rate >= RATES.roomy ? this.roomyVerdicts + 1 : 0;
    const change = rate < RATES.hopeless ? 2 : rate < RATES.least ? 1 : -Number(this.roomyVerdicts >= this.patience);
    const next = QUALITIES[clamp(QUALITIES.indexOf(quality) + change, 0, QUALITIES.length - 1)];
    if (next === quality) return quality;
    if (change > 0) this.patience *= 4;
    [this.settling, this.roomyVerdicts] = [SETTLING_FRAMES, 0];
    return next;
  }
}
