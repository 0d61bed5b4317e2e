import { BOTH, spread, type Kit, type Triple } from './kit';
import type { Colour } from './palette';

// Parts that many models share. Those for a wall face +z, and are placed on its surface.

export function windowFrame(
  kit: Kit,
  [x, y, z]: Triple,
  width = 1,
  height = 1.2,
  trim: Colour = 'cream',
  lit = true,
): void {
  kit.box(trim, [width + 0.22, height + 0.22, 0.12], [x, y - 0.11, z]);
  kit.pane(lit ? 'glass' : 'steel', [width, height], [x, y + height / 2, z + 0.07], {
    glow: lit ? 'atNight' : undefined,
  });
  kit.pane(trim, [0.07, height], [x, y + height / 2, z + 0.085]);
  kit.pane(trim, [width, 0.07], [x, y + height * 0.55, z + 0.085]);
  kit.box(trim, [width + 0.4, 0.1, 0.36], [x, y - 0.18, z]);
}

export function door(kit: Kit, [x, y, z]: Triple, colour: Colour): void {
  kit.box('cream', [1.3, 2, 0.14], [x, y, z]);
  kit.pane(colour, [1, 1.84], [x, y + 0.92, z + 0.08]);
  kit.pane('glass', [0.5, 0.4], [x, y + 1.4, z + 0.095], { glow: 'atNight' });
  kit.ball('yellow', 0.07, [x + 0.34, y + 0.85, z + 0.12]);
}

export function awning(kit: Kit, [x, y, z]: Triple, width: number, reach: number, stripe: Colour): void {
  const count = Math.round(width / 0.55) | 1;
  spread(count, width).forEach((dx, n) => {
    const colour = n % 2 ? 'cream' : stripe;
    kit.gable(colour, [width / count, reach * 0.45, reach], [x + dx, y, z + reach / 2], {}, -1);
    kit.box(colour, [width / count, n % 2 ? 0.2 : 0.26, 0.05], [x + dx, y - (n % 2 ? 0.2 : 0.26), z + reach - 0.025]);
  });
}

export function sign(
  kit: Kit,
  text: string,
  [x, y, z]: Triple,
  [width, height]: [number, number],
  board: Colour,
  ink: Colour = 'cream',
): void {
  kit.box(ink, [width + 0.14, height + 0.14, 0.1], [x, y - 0.07, z]);
  kit.pane(board, [width, height], [x, y + height / 2, z + 0.06]);
  kit.text(
    ink,
    text,
    [width * 0.9, height * 1.05],
    [x, y + height / 2, z + 0.08],
    board === 'ink' ? 'always' : undefined,
  );
}

/** A pitched roof with its ridge along x, overhanging walls of this size, whose gable ends are in the walls' colour. */
export function pitchedRoof(
  kit: Kit,
  [width, rise, depth]: Triple,
  [x, y, z]: Triple,
  roof: Colour,
  wall: Colour,
  pattern: 'shingles' | 'corrugated' = 'shingles',
): void {
  kit.gable(wall, [width, rise, depth], [x, y, z]);
  const slope = Math.hypot(rise, depth / 2) + 0.45;
  for (const side of BOTH) {
    kit.place({ at: [x, y + rise, z], yaw: side < 0 ? Math.PI : 0, pitch: Math.atan2(rise, depth / 2) }, () => {
      kit.box(roof, [width + 0.6, 0.16, slope], [0, 0, slope / 2], { pattern });
      for (const end of BOTH)
        kit.box('cream', [0.14, 0.26, slope + 0.04], [end * (width / 2 + 0.33), -0.06, slope / 2]);
    });
  }
  kit.roller(roof, 0.17, width + 0.7, [x, y + rise + 0.12, z], { sides: 6 });
}

/** Builds on each of the four walls of a box in turn, given the wall's width, with its surface at z = 0. */
export function aroundWalls(
  kit: Kit,
  width: number,
  depth: number,
  z: number,
  build: (wall: number, isFront: boolean) => void,
): void {
  for (let turn = 0; turn < 4; turn++) {
    const [wall, out] = turn % 2 ? [depth, width / 2] : [width, depth / 2];
    kit.place({ at: [0, 0, z], yaw: (turn * Math.PI) / 2 }, () =>
      kit.place({ at: [0, 0, out] }, () => build(wall, turn === 0)),
    );
  }
}

export function bottle(kit: Kit, at: Triple, colour: Colour, scale = 1): void {
  kit.place({ at, scale }, () => {
    kit.post(colour, 0.09, 0.26, [0, 0, 0], { sides: 6, glow: 'always' });
    kit.post(colour, 0.09, 0.16, [0, 0.26, 0], { sides: 6, taper: 0.35, glow: 'always' });
    kit.post('red', 0.045, 0.04, [0, 0.42, 0], { sides: 4 });
  });
}

export function crate(kit: Kit, [x, y, z]: Triple, size: number, colour: Colour = 'timber'): void {
  kit.box(colour, [size, size * 0.9, size], [x, y, z], { pattern: 'planks' });
  for (const level of [0, size * 0.8]) kit.box('wood', [size + 0.06, size * 0.12, size + 0.06], [x, y + level, z]);
}

export function barrel(kit: Kit, [x, y, z]: Triple, colour: Colour): void {
  kit.post(colour, 0.44, 1.05, [x, y, z]);
  for (const level of [0.18, 0.78]) kit.post('ink', 0.46, 0.08, [x, y + level, z]);
}

export function lantern(kit: Kit, [x, y, z]: Triple, pool: number): void {
  kit.box('lamp', [0.28, 0.4, 0.28], [x, y, z], { glow: 'atNight', taper: 1.35 });
  kit.box('ink', [0.5, 0.2, 0.5], [x, y + 0.4, z], { taper: 0.25 });
  kit.lanterns.push(kit.inWorld([x, y + 0.2, z]));
  if (pool > 0) kit.lamp([x, y, z], pool);
}

/** A low base that shows how much ground a prop takes. */
export function plinth(kit: Kit, width: number, depth: number, colour: Colour = 'stone', top?: Colour): void {
  kit.box(colour, [width, 0.26, depth], [0, 0, 0], { bevel: 0.09, pattern: colour === 'timber' ? 'planks' : 'plain' });
  if (top) kit.patch(top, [width - 0.4, depth - 0.4], [0, 0.27, 0], { pattern: 'mottled' });
}

/** A square lattice mast. */
export function mast(kit: Kit, colour: Colour, half: number, height: number, bay: number): void {
  for (const x of BOTH) for (const z of BOTH) kit.box(colour, [0.16, height, 0.16], [x * half, 0, z * half]);
  aroundWalls(kit, half * 2, half * 2, 0, () => {
    for (let y = 0, side = 1; y + bay <= height + 0.01; y += bay, side = -side)
      kit.beam(colour, [-side * half, y, 0], [side * half, y + bay, 0], 0.09);
  });
}
