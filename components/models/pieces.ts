import { TILE_METRES, type Tile } from '../../lib/core/tiles';
import { SLAB_METRES } from '../../lib/player/solids';
import { colourOfStuff, finishOf, trimOf, type Stuff } from './houses/finish';
import { BOTH, spread, type Finish, type Kit } from './kit';
import type { Colour } from './palette';

export const FLOOR_TOP = 0.04;

/** A whole tile, or one quarter of it. */
export function floorModel(kit: Kit, colour: Colour, finish: Finish = {}, quarter?: Tile): void {
  const [size, x, z] = quarter ? [1, quarter.x / 2, quarter.z / 2] : [TILE_METRES, 0, 0];
  kit.box(colour, [size, SLAB_METRES + FLOOR_TOP, size], [x, -SLAB_METRES, z], finish);
}

/** It rises towards +z. */
export function rampModel(kit: Kit, stuff: Stuff, isPlain: boolean): void {
  kit.gable(colourOfStuff(stuff), [1.99, 2, 2], [0, 0, 0], finishOf(stuff), 1);
  for (const side of isPlain ? [] : BOTH)
    kit.beam(trimOf(stuff), [side * 0.92, 0.02, -0.96], [side * 0.92, 1.98, 0.96], 0.14);
}

export function ladderModel(kit: Kit, stuff: Stuff, isPlain: boolean): void {
  const [colour, finish] = [colourOfStuff(stuff), finishOf(stuff)];
  if (isPlain) return kit.box(colour, [1.1, 2.1, 0.12], [0, 0, -0.3], { pattern: 'logs' });
  for (const side of BOTH) {
    kit.box(colour, [0.17, 2.7, 0.17], [side * 0.5, 0, -0.3], finish);
    kit.box(colour, [0.26, 0.16, 1.3], [side * 0.87, 1.89, 0.34], finish);
  }
  kit.box(colour, [2, 0.16, 0.69], [0, 1.89, -0.655], finish);
  for (const y of spread(4, 2)) kit.box(colour, [0.9, 0.12, 0.12], [0, y + 0.95, -0.3]);
}
