import { BOTH, spread } from '../kit';
import type { PropModel } from '../lot';
import { aroundWalls, barrel, crate, lantern, mast, pitchedRoof, plinth, sign, windowFrame } from '../parts';

export const shed: PropModel = (kit, { width, depth, serial }) => {
  const wall = serial % 2 ? 'steel' : 'teal';
  const [w, d, front] = [width - 0.3, depth - 1.6, depth / 2 - 1.5];
  kit.box('concrete', [width, 0.8, depth], [0, 0, 0], { pattern: 'slabs' });
  kit.box(wall, [w, 4.2, d], [0, 0.8, -0.7], { pattern: 'corrugated' });
  pitchedRoof(kit, [w, 1.5, d], [0, 5, -0.7], 'slate', wall, 'corrugated');
  aroundWalls(kit, w, d, -0.7, (side, isFront) => {
    if (!isFront) for (const x of spread(2, side)) windowFrame(kit, [x, 3.2, 0], 1.6, 0.8, 'slate');
  });
  spread(3, w).forEach((x, n) => {
    kit.box('yellow', [3, 2.9, 0.16], [x, 0.8, front]);
    kit.pane('cream', [2.6, 2.7], [x, 2.15, front + 0.09], { pattern: 'siding' });
    kit.text('slate', `BAY ${n + 1 + (serial % 2 ? 0 : 3)}`, [2, 0.9], [x, 2.6, front + 0.11]);
    kit.box('lamp', [0.7, 0.16, 0.4], [x, 3.95, front + 0.2], { glow: 'atNight' });
    kit.lamp([x, 3, front + 2], 4.5);
    if (n !== 1) crate(kit, [x + 1.2, 0.8, front + 0.85], 0.9);
  });
  spread(Math.round(width / 0.6), width).forEach((x, n) =>
    kit.pane(n % 2 ? 'ink' : 'yellow', [0.6, 0.25], [x, 0.66, depth / 2 + 0.01]),
  );
  for (const x of spread(3, w)) kit.post('cream', 0.35, 0.8, [x, 6.3, -0.7], { taper: 1.2 });
};

export const pallets: PropModel = (kit, { width, depth, random }) => {
  for (const z of spread(depth / 2, depth)) {
    for (const x of spread(3, width)) kit.box('wood', [0.2, 0.16, 1.9], [x * 1.25, 0, z]);
    kit.box('timber', [width - 0.05, 0.08, 1.95], [0, 0.16, z], { pattern: 'planks' });
    for (const [x, dz] of [
      [-0.47, -0.45],
      [0.47, -0.45],
      [-0.47, 0.45],
      [0.47, 0.45],
    ]) {
      kit.box(random.pick(['sand', 'earth'] as const), [0.86, 0.6 + random.below(3) * 0.35, 0.82], [x, 0.24, z + dz], {
        bevel: 0.04,
      });
    }
  }
};

export const glassRack: PropModel = (kit, { width, depth }) => {
  plinth(kit, width, depth, 'slate');
  for (const x of spread(3, width + 1.4)) kit.gable('orange', [0.14, 2.2, 1.2], [x, 0.26, 0]);
  for (const side of BOTH) {
    kit.place({ yaw: side < 0 ? Math.PI : 0 }, () => {
      for (const x of spread(2, width - 0.4)) {
        kit.place({ at: [x, 0.26, 0.8], pitch: -0.27 }, () => {
          kit.box('glass', [1.6, 1.9, 0.16], [0, 0, 0]);
          kit.beam('cream', [-0.4, 0.7, 0.06], [0.2, 1.5, 0.06], 0.07);
        });
      }
    });
  }
};

export const floodlight: PropModel = (kit, { width, depth }) => {
  kit.box('concrete', [width, 0.6, depth], [0, 0, 0], { bevel: 0.15 });
  mast(kit, 'steel', 0.3, 6, 1);
  for (const x of BOTH) {
    kit.place({ at: [x * 0.5, 6, 0.1], pitch: 0.5 }, () => {
      kit.box('ink', [0.85, 0.65, 0.4], [0, 0, 0]);
      kit.pane('cream', [0.7, 0.5], [0, 0.32, 0.21], { glow: 'atNight' });
    });
  }
  kit.lamp([0, 6, 2], 9);
};

export const forklift: PropModel = (kit) => {
  kit.box('yellow', [1.5, 0.8, 1.3], [0, 0.25, -0.3], { bevel: 0.15 });
  kit.box('ink', [1.4, 0.1, 1.1], [0, 2.1, -0.25]);
  for (const side of BOTH) {
    kit.roller('ink', 0.32, 1.8, [0, 0.32, side * 0.42 - 0.3]);
    for (const z of [-0.7, 0.25]) kit.box('ink', [0.1, 1.1, 0.1], [side * 0.6, 1, z]);
    kit.box('slate', [0.12, 2.3, 0.12], [side * 0.35, 0.1, 0.42]);
  }
  kit.box('sand', [1.4, 0.7, 0.5], [0, 0.3, 0.73], { bevel: 0.04 });
};

export const desk: PropModel = (kit, { width, depth }) => {
  plinth(kit, width, depth, 'wine');

  kit.box('bark', [1.8, 0.6, 0.6], [0, 0.26, 0.55], { bevel: 0.05 });
  lantern(kit, [0.65, 0.86, 0.55], 4.5);
  kit.box('lime', [0.4, 0.14, 0.24], [-0.5, 0.86, 0.55]);
  kit.place({ at: [-0.65, 0.26, -0.6], scale: 0.7 }, () => barrel(kit, [0, 0, 0], 'steel'));
  sign(kit, 'NOTHING HERE', [0, 0.36, 0.84], [1.5, 0.34], 'cream', 'ink');
};
