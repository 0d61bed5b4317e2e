import { BOTH, spread } from '../kit';
import type { PropModel } from '../lot';
import { awning, barrel, bottle, crate, lantern, mast, pitchedRoof, plinth, sign, windowFrame } from '../parts';
import { figure } from '../people';

export const stall: PropModel = (kit, { width, depth }) => {
  plinth(kit, width, depth, 'bark');
  kit.box('ink', [width - 0.3, 3, 1.6], [0, 0.2, -1.1], { pattern: 'planks' });
  awning(kit, [0, 2.75, -1.9], width, 2.6, 'violet');
  sign(kit, 'AFTER HOURS', [0, 3.05, 0.5], [3.8, 0.8], 'ink', 'pink');
  figure(kit, { at: [0, 0.26, 0.8] }, { hat: 'hood', hatColour: 'violet', coat: 'violet' });
  kit.box('wine', [width - 0.3, 0.65, 0.7], [0, 0.2, 1.6], { pattern: 'planks' });
  for (const x of spread(4, 1.6)) {
    bottle(kit, [x - 1.6, 0.85, 1.6], 'lime', 1.2);
    kit.post('pink', 0.17, 0.12, [x + 1.6, 0.85, 1.6]);
  }
  for (const side of BOTH) {
    kit.box('wood', [0.14, 2.4, 0.14], [side * (width / 2 - 0.2), 0.2, 1.8]);
    lantern(kit, [side * (width / 2 - 0.2), 2.6, 1.8], 6);
  }
  for (const x of spread(7, width - 0.8))
    kit.ball(x > 0 ? 'orange' : 'coral', 0.13, [x, 2.15 + x * x * 0.05, 1.8], { glow: 'always', sway: 0.03 });
};

export const boathouse: PropModel = (kit, { width, depth }) => {
  plinth(kit, width, depth, 'bark');
  kit.box('red', [width - 0.4, 3.4, depth - 0.4], [0, 0.2, 0], { pattern: 'planks' });
  kit.place({ yaw: Math.PI / 2 }, () => pitchedRoof(kit, [depth - 0.4, 2.2, width - 0.4], [0, 3.6, 0], 'slate', 'red'));
  const front = depth / 2 - 0.2;
  kit.box('cream', [3.2, 2.8, 0.12], [0, 0.26, front]);
  kit.pane('teal', [2.9, 2.6], [0, 1.56, front + 0.07], { pattern: 'corrugated' });
  for (const side of BOTH) {
    kit.beam('cream', [side * 1.4, 0.3, front + 0.06], [-side * 1.4, 2.85, front + 0.06], 0.12);
    windowFrame(kit, [side * 2.7, 1.5, front], 0.8, 1);
  }
  sign(kit, 'HONEST FISH CO.', [0, 3.4, front + 0.05], [3.6, 0.7], 'cream', 'blue');
  kit.lamp([0, 2, front + 2], 5);
};

export const dockCrane: PropModel = (kit, { width, depth }) => {
  kit.box('stone', [width, 0.8, depth], [0, 0, 0], { pattern: 'blocks', bevel: 0.15 });
  mast(kit, 'teal', 1.1, 4.8, 1.6);
  kit.place({ at: [0, 4.8, 0], yaw: -1.1 }, () => {
    kit.box('cream', [2.3, 1.8, 3], [0, 0, -0.3], { bevel: 0.15, pattern: 'corrugated' });
    kit.box('red', [2.5, 0.2, 3.2], [0, 1.8, -0.3]);
    windowFrame(kit, [0, 0.7, 1.2], 1.5, 0.8, 'teal');
    for (const side of BOTH) kit.beam('teal', [side * 0.9, 0.2, 1], [0, 4.6, 7], 0.25);
    kit.beam('ink', [0, 2, -1], [0, 4.6, 7], 0.06);
    kit.beam('ink', [0, 4.6, 7], [0, -1, 7], 0.06);
    crate(kit, [0, -2, 7], 1.2);
  });
};

export const timber: PropModel = (kit, { width, depth }) => {
  for (const x of spread(3, width)) kit.box('bark', [0.25, 0.2, depth], [x, 0, 0]);
  for (let row = 0; row < 3; row++) {
    for (const z of spread(3 - row, (3 - row) * 0.64)) {
      kit.roller('wood', 0.33, width - 0.1, [0, 0.52 + row * 0.54, z], { sides: 7 });
      kit.roller('sand', 0.25, width - 0.04, [0, 0.52 + row * 0.54, z], { sides: 7 });
    }
  }
};

export const barrels: PropModel = (kit, { random }) => {
  for (const x of BOTH)
    for (const z of BOTH) barrel(kit, [x * 0.5, 0, z * 0.5], random.pick(['wood', 'blue', 'red', 'wood'] as const));
};

export const fishCrates: PropModel = (kit, { width, depth }) => {
  plinth(kit, width, depth, 'bark');

  crate(kit, [-0.5, 0.26, -0.5], 0.8, 'steel');
  crate(kit, [0.45, 0.26, -0.55], 0.7, 'teal');
  lantern(kit, [-0.5, 1, -0.5], 4.5);
};

export const container: PropModel = (kit, { width, depth, random }) => {
  kit.box(random.pick(['orange', 'blue', 'red', 'teal'] as const), [width - 0.08, 2.3, depth - 0.08], [0, 0.1, 0], {
    pattern: 'corrugated',
  });
  for (const y of [0, 2.3]) for (const z of BOTH) kit.box('slate', [width, 0.16, 0.16], [0, y, z * (depth / 2 - 0.08)]);
  for (const x of BOTH)
    for (const z of BOTH) kit.box('slate', [0.18, 2.48, 0.18], [x * (width / 2 - 0.08), 0, z * (depth / 2 - 0.08)]);
  kit.text('cream', 'NOT SODA', [width * 0.6, 0.9], [0, 1.3, depth / 2 - 0.02]);
};
