import type { TypedArray } from 'three';
import { patternNumber } from '../models/patterns';

// What culling needs to know of a geometry. A busy crew has this worked out many times a second, so it uses plain numbers.

/** A kit writes one model after another, so neighbours in a geometry are neighbours in the town, and are tested together. */
export const RUN = 24;
/** For each triangle: its plane's normal, in three numbers, then its plane's distance, its area, and how high it reaches. */
export const DISTANCE = 3;
export const AREA = 4;
export const TOP = 5;
export const FACTS = 6;
const [TUFT, TEXT] = [patternNumber('tuft'), patternNumber('text')];
/** Grass counts as next to nothing, so it is the first to go. */
const TUFT_AREA = 0.002;
/** People are made of small triangles, and would be missed. */
const PERSON_WEIGHT = 8;

export function factsOf(positions: TypedArray, surfaces: TypedArray): Float32Array {
  const facts = new Float32Array((positions.length / 9) * FACTS);
  for (let n = 0, p = 0, at = 0; p < positions.length; n++, p += 9, at += FACTS) {
    const x = positions[p];
    const y = positions[p + 1];
    const z = positions[p + 2];
    const ux = positions[p + 3] - x;
    const uy = positions[p + 4] - y;
    const uz = positions[p + 5] - z;
    const vx = positions[p + 6] - x;
    const vy = positions[p + 7] - y;
    const vz = positions[p + 8] - z;
    const nx = uy * vz - uz * vy;
    const ny = uz * vx - ux * vz;
    const nz = ux * vy - uy * vx;
    const length = Math.sqrt(nx * nx + ny * ny + nz * nz);
    const isTuft = surfaces[12 * n] === TUFT;
    const isPerson = surfaces[12 * n + 3] > 0;
    // A blade of grass has two sides, and someone who is part of the scenery turns, so neither gets a normal.
    const scale = isTuft || isPerson || length === 0 ? 0 : 1 / length;
    facts[at] = nx * scale;
    facts[at + 1] = ny * scale;
    facts[at + 2] = nz * scale;
    facts[at + DISTANCE] = (nx * x + ny * y + nz * z) * scale;
    facts[at + AREA] = isTuft ? TUFT_AREA : (length / 2) * (isPerson ? PERSON_WEIGHT : 1);
    // Text and people count as higher than anything.
    facts[at + TOP] = isPerson || surfaces[12 * n] === TEXT ? Infinity : y + Math.max(0, uy, vy);
  }
  return facts;
}

/** For each run of triangles, the middle and radius of a ball round it. */
export function ballsOf(positions: TypedArray): Float32Array {
  const balls = new Float32Array(Math.ceil(positions.length / 9 / RUN) * 4);
  for (let first = 0, at = 0; first < positions.length; first += 9 * RUN, at += 4) {
    const end = Math.min(positions.length, first + 9 * RUN);
    let square = 0;
    for (let axis = 0; axis < 3; axis++) {
      let low = Infinity;
      let high = -Infinity;
      for (let p = first + axis; p < end; p += 3) {
        if (positions[p] < low) low = positions[p];
        if (positions[p] > high) high = positions[p];
      }
      balls[at + axis] = (low + high) / 2;
      square += (high - low) ** 2;
    }
    balls[at + 3] = Math.sqrt(square) / 2;
  }
  return balls;
}
