import type { Random } from '../../lib/core/random';
import { centreOf, TILE_METRES, type Area, type Tile } from '../../lib/core/tiles';
import { BOTH, spread, type Kit } from './kit';
import type { Colour } from './palette';
import type { Pattern } from './patterns';
import { wobble } from './plants';

// What lies flat on the ground. People walk over all of it, so none of it may look solid.

/** The ground is drawn in layers this far apart: enough not to flicker, and all of them below a floor's top. */
export const LAYER = 0.006;

export function cover(kit: Kit, ground: Area, layer: number, colour: Colour, pattern: Pattern, margin = 0): void {
  const { x, z } = centreOf(ground);
  kit.patch(
    colour,
    [ground.width * TILE_METRES + 2 * margin, ground.depth * TILE_METRES + 2 * margin],
    [x, layer * LAYER, z],
    { pattern },
  );
}

export function blot(
  kit: Kit,
  random: Random,
  tile: Tile,
  layer: number,
  colour: Colour,
  size: number,
  pattern: Pattern,
): void {
  const { x, z } = centreOf(tile);
  const points = Array.from({ length: 9 }, (_, n) => {
    const reach = size * (0.85 + random.fraction() * 0.15);
    return [x + Math.sin(n * 0.698) * reach * 1.3, layer * LAYER, z + Math.cos(n * 0.698) * reach] as const;
  });
  kit.face(colour, points, { pattern });
}

export function puddles(kit: Kit, random: Random, bounds: Area, count: number): void {
  for (const x of spread(count, bounds.width - 4)) {
    const tile = { x: bounds.x + bounds.width / 2 + x, z: bounds.z + 2 + random.below(bounds.depth - 4) };
    blot(kit, random, tile, 5, 'steel', 0.5 + random.fraction() * 0.4, 'water');
  }
}

export function crossing(kit: Kit, x: number, z: number, alongX: boolean): void {
  for (const offset of spread(6, 6))
    kit.patch('cream', alongX ? [0.55, 2] : [2, 0.55], [
      x + (alongX ? offset : 0),
      4 * LAYER,
      z + (alongX ? 0 : offset),
    ]);
}

/** A ring of setts where streets meet. */
export function roundel(kit: Kit, x: number, z: number): void {
  const rings = [
    ['cream', 3.3, 'plain'],
    ['clay', 3.1, 'cobbles'],
    ['sand', 1.7, 'cobbles'],
    ['slate', 0.55, 'corrugated'],
  ] as const;
  rings.forEach(([colour, radius, pattern], n) =>
    kit.post(colour, radius, 0.001, [x, 3.4 * LAYER + (n * LAYER) / 2, z], { sides: 20, pattern }),
  );
}

/** A mown plot inside a dashed chalk line. */
export function peggedOut(kit: Kit, plot: Area): void {
  const { x, z } = centreOf(plot);
  const side = plot.width * TILE_METRES;
  cover(kit, plot, 1, 'grass', 'furrows');
  for (let turn = 0; turn < 4; turn++) {
    kit.place({ at: [x, 0, z], yaw: (turn * Math.PI) / 2 }, () => {
      for (const along of spread(8, side)) kit.patch('cream', [0.55, 0.12], [along, 2 * LAYER, side / 2]);
      kit.post('coral', 0.1, 0.4, [side / 2, 0, side / 2], { sides: 4, taper: 0.4 });
    });
  }
}

/** Builds flat things on a tile of the ground, above its other layers. */
export function onTile(kit: Kit, tile: Tile, yaw: number, build: () => void): void {
  const { x, z } = centreOf(tile);
  kit.place({ at: [x, 4 * LAYER, z], yaw }, build);
}

export function paintedWords(kit: Kit, colour: Colour, words: string, width: number): void {
  kit.place({ at: [0, LAYER, 0], pitch: -Math.PI / 2 }, () => kit.text(colour, words, [width, width / 3], [0, 0, 0]));
}

/** A box with diagonal stripes, where nothing may be left. */
export function hatchedBay(kit: Kit, width: number, depth: number): void {
  for (const side of BOTH) {
    kit.patch('yellow', [width, 0.16], [0, 0, (side * depth) / 2]);
    kit.patch('yellow', [0.16, depth + 0.16], [(side * width) / 2, 0, 0]);
  }
  for (const x of spread(Math.round(width - depth), width - depth)) {
    const [near, far] = [x - depth / 2, x + depth / 2];
    // prettier-ignore
    kit.face('yellow', [[near - 0.15, 0, depth / 2], [near + 0.15, 0, depth / 2], [far + 0.15, 0, -depth / 2], [far - 0.15, 0, -depth / 2]]);
  }
}

export function grating(kit: Kit, frame: Colour, width: number, depth: number): void {
  kit.patch(frame, [width, depth], [0, 0, 0]);
  for (const x of spread(Math.round(width * 3), width - 0.25)) kit.patch('ink', [0.14, depth - 0.35], [x, LAYER, 0]);
}

/** A net spread out to dry, with its floats and what was left in it. */
export function fishingNet(kit: Kit, random: Random, colour: Colour): void {
  for (const x of spread(10, 3.6)) kit.patch(colour, [0.06, 2.6 + wobble(random, 0.3)], [x, 0, 0]);
  for (const z of spread(7, 2.5)) kit.patch(colour, [3.6 + wobble(random, 0.3), 0.06], [0, 0, z]);
  for (const x of spread(5, 3.6)) kit.post('orange', 0.13, 0.07, [x, 0, 1.3], { sides: 6, taper: 0.6 });
  for (let fish = 0; fish < 4; fish++) {
    kit.place({ at: [wobble(random, 1.3), 0.02, wobble(random, 0.9)], yaw: wobble(random, 3) }, () => {
      kit.ball('glass', [0.26, 0.04, 0.11], [0, 0, 0]);
      kit.post('steel', 0.13, 0.01, [0.3, 0, 0], { sides: 3 });
    });
  }
}

export function hopscotch(kit: Kit): void {
  [1, 1, 2, 1, 2, 1].forEach((squares, row) => {
    for (const z of spread(squares, squares * 0.6))
      kit.patch((['pink', 'glass', 'cream'] as const)[row % 3], [0.52, 0.52], [row * 0.6 - 1.5, 0, z]);
  });
}

/** Fallen leaves or dropped paper, thickest in the middle. */
export function litter(kit: Kit, random: Random, colours: readonly Colour[], count: number, reach: number): void {
  for (let n = 0; n < count; n++) {
    kit.place({ yaw: wobble(random, Math.PI) }, () =>
      kit.patch(random.pick(colours), [0.22, 0.15], [random.fraction() * reach, LAYER, wobble(random, 0.5)]),
    );
  }
}
