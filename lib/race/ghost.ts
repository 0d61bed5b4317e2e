import * as v from 'valibot';
import { clamp } from '../core/collections';
import { whole } from '../core/numbers';
import { pack, unpack, type Format } from '../core/packing';
import { refuse, type Refusal } from '../core/result';
import type { Point } from '../core/tiles';
import { TOP_FLOOR } from '../tower/materials';
import { isFinished, type Tower } from '../tower/tower';

// A ghost is where a runner was, and not what they pressed, so it outlives any tuning.

const SAMPLE_TICKS = 30;
const MARKS_PER_METRE = 2;
/** Half an hour. A longer run's ghost stands still from then on. */
export const MOST_TRAIL = 2 * 3600;
export const FURTHEST_MARK = 1000;

export interface Racing {
  seed: number;
  tick: number;
  player: { position: Point };
  tower: Tower;
  /** The player's x and z in half metres, twice a second. */
  trail: number[];
}

export interface Ghost {
  seed: number;
  /** The tick at which each floor was finished. */
  splits: number[];
  trail: number[];
}

/** A Rush that was saved before there were trails has missed its start, and gets none. */
export function leaveTrail({ tick, trail, player, tower }: Racing): void {
  const isDue = tick === 1 + (trail.length / 2) * SAMPLE_TICKS && trail.length < MOST_TRAIL && !isFinished(tower);
  if (isDue)
    trail.push(...[player.position.x, player.position.z].map((metres) => Math.round(metres * MARKS_PER_METRE) + 0));
}

/** Each number of a written trail is the change since the sample before. */
const Written = v.object({
  seed: whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  splits: v.pipe(v.array(whole(0, Number.MAX_SAFE_INTEGER)), v.length(TOP_FLOOR)),
  moves: v.pipe(v.array(whole(-FURTHEST_MARK, FURTHEST_MARK)), v.maxLength(MOST_TRAIL)),
});
const FORMAT: Format<v.InferOutput<typeof Written>> = { name: 'ghost', version: 1, schema: Written };

export const ghostTextOf = ({ seed, tower, trail }: Racing): string =>
  pack(FORMAT, { seed, splits: tower.splits, moves: trail.map((mark, n) => mark - (n < 2 ? 0 : trail[n - 2])) });

export function readGhost(text: string, mapSeed: number): { ok: true; ghost: Ghost } | Refusal {
  const unpacked = unpack(FORMAT, text);
  if (!unpacked.ok) return unpacked;
  const { seed, splits, moves } = unpacked.value;
  if (seed !== mapSeed) return refuse('The ghost ran on another map.');
  const trail: number[] = [];
  moves.forEach((move, n) => trail.push(move + (n < 2 ? 0 : trail[n - 2])));
  return { ok: true, ghost: { seed, splits, trail } };
}

/** Where a ghost is at a tick, which may have a fraction. */
export function ghostAt({ trail }: Ghost, tick: number): Point | undefined {
  const last = (trail.length >> 1) - 1;
  if (last < 0) return undefined;
  const along = clamp((tick - 1) / SAMPLE_TICKS, 0, last);
  const [from, to] = [Math.floor(along), Math.ceil(along)];
  const [x, z] = [0, 1].map(
    (axis) => trail[2 * from + axis] + (trail[2 * to + axis] - trail[2 * from + axis]) * (along - from),
  );
  return { x: x / MARKS_PER_METRE, y: 0, z: z / MARKS_PER_METRE };
}
