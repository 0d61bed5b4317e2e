import { least, sum } from '../../../lib/core/collections';

/** A rectangle of the map in metres, given by its middle. */
export interface Box {
  x: number;
  z: number;
  width: number;
  depth: number;
}

export interface Caption {
  text: string;
  /** The height of its letters, in metres. */
  size: number;
  /** What it names. */
  subject: Box;
}

/** How wide a letter of the typeface is against its height, on average and with a little to spare. */
const LETTER_WIDTH = 0.52;
/** Where a caption may go, best first: below, above, to either side, and then off the corners. */
// prettier-ignore
const SPOTS = [[0, 1], [0, -1], [1, 0], [-1, 0], [0.5, 1], [-0.5, 1], [0.5, -1], [-0.5, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]];

export function overlapOf(a: Box, b: Box): number {
  const across = (a.width + b.width) / 2 - Math.abs(a.x - b.x);
  const down = (a.depth + b.depth) / 2 - Math.abs(a.z - b.z);
  return Math.max(0, across - 1e-6) * Math.max(0, down - 1e-6);
}

/** Gives each caption in turn the first spot by its subject that covers nothing, or else the one that covers least. */
export function placeCaptions(captions: readonly Caption[], obstacles: readonly Box[]): (Caption & Box)[] {
  const taken = [...obstacles];
  return captions.map((caption) => {
    const { text, size, subject } = caption;
    const [width, depth] = [text.length * size * LETTER_WIDTH, size];
    const spots = SPOTS.map(([across, down]) => ({
      x: subject.x + (across * (subject.width + width)) / 2,
      z: subject.z + (down * (subject.depth + depth)) / 2,
      width,
      depth,
    }));
    const best = least(spots, (spot) => sum(taken.map((other) => overlapOf(spot, other))))!;
    taken.push(best);
    return { ...caption, ...best };
  });
}
