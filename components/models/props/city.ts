import { BOTH, spread, type Kit } from '../kit';
import type { Lot, PropModel } from '../lot';
import type { Colour } from '../palette';
import { aroundWalls, awning, barrel, crate, door, plinth, sign, windowFrame } from '../parts';
import { figure } from '../people';

const STOREY = 2.3;

/** A flat-roofed building whose ground floor front is left to the caller. */
function shell(kit: Kit, { width, depth, random }: Lot, wall: Colour, storeys: number, setBack = 0): void {
  const [w, d, z, top] = [width - 0.3, depth - 0.3 - setBack, -setBack / 2, 3.2 + storeys * STOREY];
  plinth(kit, width, depth, 'slate');
  kit.box('stone', [w + 0.1, 3, d + 0.1], [0, 0, z], { pattern: 'blocks' });
  kit.box(wall, [w, top - 3, d], [0, 3, z], { pattern: 'bricks' });
  kit.box('cream', [w + 0.3, 0.2, d + 0.3], [0, 3, z]);
  kit.patch('slate', [w, d], [0, top + 0.02, z], { pattern: 'slabs' });
  aroundWalls(kit, w, d, z, (side, isFront) => {
    kit.box('cream', [side + 0.4, 0.45, 0.4], [0, top - 0.1, 0]);
    for (const x of spread(Math.round(side / 2.3), side)) {
      for (let storey = isFront ? 0 : -1; storey < storeys; storey++) {
        windowFrame(kit, [x, 3.75 + storey * STOREY, 0.04], 0.95, 1.2, 'cream', random.below(3) > 0);
      }
    }
  });
  kit.post('wood', 0.8, 1.3, [-w / 4, top, z - 0.5], { pattern: 'corrugated' });
  kit.post('slate', 0.95, 0.5, [-w / 4, top + 1.3, z - 0.5], { taper: 0 });
  kit.box('steel', [1.3, 0.7, 1], [w / 4, top, z], { bevel: 0.08 });
  kit.chimney([w / 4, top + 0.8, z]);
}

const TRADES: [string, Colour][] = [
  ['STILL WATER BAR', 'glass'],
  ['HOTEL TEPID', 'pink'],
  ['FLAT & SONS', 'lime'],
];

export const block: PropModel = (kit, lot) => {
  const { width, depth } = lot;
  const turn = (lot.serial * 2) % TRADES.length;
  const [name, neon] = TRADES[turn];
  shell(kit, lot, (['brick', 'steel', 'wine'] as const)[turn], 2);
  const front = depth / 2 - 0.08;
  door(kit, [0, 0.26, front], 'ink');
  for (const side of BOTH) {
    windowFrame(kit, [side * width * 0.28, 0.9, front], 2.8, 1.3, 'ink');
    awning(kit, [side * width * 0.28, 2.45, front], 3.3, 0.8, (['teal', 'wine', 'blue'] as const)[turn]);
  }
  sign(kit, name, [0, 2.95, front + 0.3], [4.4, 0.75], 'ink', neon);
  kit.lamp([0, 2, front + 2], 7);
};

export const hardware: PropModel = (kit, lot) => {
  const front = lot.depth / 2 - 1.7;
  shell(kit, lot, 'teal', 1, 1.6);
  windowFrame(kit, [-2.6, 0.9, front], 3.6, 1.5, 'wine');
  for (const x of spread(4, 3.2)) {
    kit.box('wood', [0.08, 0.9, 0.04], [x - 2.6, 1.05, front + 0.12]);
    kit.box('slate', [0.4, 0.26, 0.05], [x - 2.6, 1.9, front + 0.12]);
  }
  door(kit, [3.4, 0.26, front], 'wine');
  awning(kit, [0, 2.65, front], lot.width - 0.5, 0.8, 'orange');
  sign(kit, 'HARDWARE', [0, 3.1, front + 0.35], [4.6, 1], 'ink', 'yellow');
  figure(kit, { at: [0.8, 0.26, front + 1.05] }, { hat: 'bun', hatColour: 'cream', coat: 'blue', girth: 1.15 });
  crate(kit, [-4.3, 0.26, front + 1.1], 0.9);
  crate(kit, [-0.7, 0.26, front + 1.1], 0.7);
  barrel(kit, [2.1, 0.26, front + 1.1], 'red');
  barrel(kit, [4.4, 0.26, front + 1.1], 'blue');
  kit.lamp([0, 2, front + 3], 8);
};

export const fountain: PropModel = (kit, { width, depth }) => {
  plinth(kit, width, depth, 'slate');
  kit.post('stone', 2, 0.5, [0, 0.2, 0], { pattern: 'blocks' });
  kit.post('sea', 1.7, 0.02, [0, 0.7, 0], { pattern: 'water' });
  kit.post('stone', 0.4, 1, [0, 0.7, 0], { taper: 0.6 });
  kit.post('stone', 0.3, 0.35, [0, 1.6, 0], { taper: 3.2 });
  kit.post('glass', 0.8, 0.02, [0, 1.95, 0], { pattern: 'water' });
  kit.post('glass', 0.2, 0.8, [0, 1.95, 0], { taper: 0.2, sway: 0.04, glow: 'always' });
  kit.lamp([0, 1, 0], 4);
};

export const newsstand: PropModel = (kit, { width, depth }) => {
  plinth(kit, width, depth, 'slate');
  kit.box('pine', [1.8, 2.1, 0.6], [0, 0.2, -0.6], { pattern: 'siding' });
  for (const x of spread(4, 1.6))
    for (const y of [0.9, 1.5]) kit.pane(y > 1 ? 'cream' : 'coral', [0.3, 0.42], [x, y, -0.29]);
  sign(kit, 'DISRUPT', [0, 2.1, -0.25], [1.7, 0.45], 'ink', 'glass');

  kit.box('bark', [0.14, 0.36, 0.5], [0.6, 0.26, 0.5]);
  kit.lamp([0, 1, 1], 3.5);
};

export const cafe: PropModel = (kit, { width, depth, random }) => {
  plinth(kit, width, depth, 'timber');
  kit.post('ink', 0.04, 2.2, [0, 0.26, 0], { sides: 4 });
  kit.post('cream', 0.45, 0.06, [0, 0.95, 0]);
  kit.post(random.pick(['coral', 'yellow'] as const), 1.2, 0.5, [0, 2.3, 0], { taper: 0.05, sway: 0.02 });
  for (const side of BOTH) kit.post('wine', 0.18, 0.45, [side * 0.7, 0.26, side * 0.2], { taper: 1.3 });
};
