import { DORM_BEDS } from '../../../lib/crew/jobs/rest';
import { BOTH, spread, type Kit } from '../kit';
import type { PropModel } from '../lot';
import { lantern, mast, pitchedRoof, plinth, sign } from '../parts';
import { wobble } from '../plants';

export const BED_HEIGHT = 0.42;
export const CRANE_HEIGHT = 30;

export function bed(kit: Kit): void {
  kit.box('wood', [1, 0.25, 1.8], [0, 0, 0]);
  kit.box('wood', [1, 0.7, 0.1], [0, 0, -0.88]);
  kit.box('blue', [0.94, 0.17, 1.2], [0, 0.25, 0.28], { bevel: 0.06 });
  kit.box('cream', [0.8, 0.17, 0.45], [0, 0.25, -0.58], { bevel: 0.07 });
}

/** Open at the front, so that sleepers can be seen. */
export const dorm: PropModel = (kit, { width, depth }) => {
  plinth(kit, width, depth, 'timber');
  kit.box('coral', [width - 0.2, 2.5, 1.5], [0, 0.2, -1.15], { pattern: 'siding' });
  pitchedRoof(kit, [width - 0.2, 0.9, 1.7], [0, 2.7, -1.05], 'pine', 'coral');
  sign(kit, 'DORM', [0, 1.6, -0.38], [2, 0.65], 'pine');
  for (const x of spread(DORM_BEDS, width - 0.6)) kit.place({ at: [x, 0.26, 0.85] }, () => bed(kit));
  for (const side of BOTH) {
    kit.box('coral', [0.2, 0.8, 2.3], [side * (width / 2 - 0.2), 0.2, 0.75], { pattern: 'siding' });
    lantern(kit, [side * 2.4, 1.6, -0.2], 5);
  }
};

export const sawbench: PropModel = (kit, { width, depth }) => {
  plinth(kit, width, depth, 'sand');
  for (const x of BOTH) kit.gable('wood', [0.2, 0.75, 1.3], [x * 1.3, 0.26, 0]);
  kit.box('timber', [3.6, 0.14, 1.1], [0, 0.95, 0], { pattern: 'planks' });
  kit.place({ yaw: Math.PI / 2 }, () => kit.roller('glass', 0.55, 0.05, [0, 1.1, 0.3], { sides: 12 }));
  kit.roller('wood', 0.24, 1.5, [-1, 1.32, 0], { sides: 7 });
  kit.box('red', [0.7, 0.5, 0.6], [0.3, 0.4, 0], { bevel: 0.08 });
  sign(kit, 'SAWBENCH', [0, 0.45, 0.7], [1.9, 0.4], 'bark');
};

export const kiln: PropModel = (kit, { width, depth }) => {
  plinth(kit, width, depth);
  kit.post('brick', 1.9, 1.2, [0, 0.2, 0], { pattern: 'bricks', sides: 10 });
  kit.post('brick', 1.9, 1.3, [0, 1.4, 0], { pattern: 'bricks', sides: 10, taper: 0.3 });
  kit.post('wine', 0.55, 1, [0, 2.6, 0], { pattern: 'bricks', taper: 0.85 });
  kit.box('stone', [1.5, 1.3, 0.6], [0, 0.2, 1.65], { bevel: 0.15 });
  kit.pane('orange', [0.85, 0.7], [0, 0.7, 1.96], { glow: 'always' });
  sign(kit, 'KILN', [0, 1.55, 1.85], [1.1, 0.42], 'bark');
  kit.chimney([0, 3.7, 0]);
  kit.lamp([0, 1, 3], 4);
};

export const clayPit: PropModel = (kit, { width, depth, random }) => {
  plinth(kit, width, depth, 'wood', 'wine');
  for (let n = 0; n < 11; n++) {
    kit.place({ yaw: n * 0.571 }, () =>
      kit.ball('clay', [0.6, 0.35 + random.fraction() * 0.25, 0.6], [1.3, 0.35, wobble(random, 0.1)]),
    );
  }
  kit.beam('timber', [0.2, 0.2, 0], [0.6, 1.6, -0.2], 0.08);
  sign(kit, 'CLAY', [-1, 0.55, 1.9], [1.1, 0.42], 'bark');
};

export const noticeboard: PropModel = (kit, { width, depth }) => {
  plinth(kit, width, depth, 'stone', 'grass');
  for (const side of BOTH) kit.box('wood', [0.14, 2.2, 0.14], [side * 0.85, 0.2, 0]);
  kit.box('earth', [1.7, 1.1, 0.1], [0, 0.8, 0]);
  spread(3, 1.5).forEach((x, n) =>
    kit.pane((['cream', 'glass', 'pink'] as const)[n], [0.38, 0.5], [x, 1.3 + (n % 2) * 0.14, 0.06]),
  );
  sign(kit, 'COMMISSIONS', [0, 1.95, 0.1], [2, 0.42], 'pine');
  kit.lamp([0, 1, 1], 3);
};

/** The mast alone: the jib turns, and is drawn with the tower. */
export const craneBase: PropModel = (kit, { width, depth }) => {
  kit.box('concrete', [width, 0.9, depth], [0, 0, 0], { bevel: 0.15 });
  mast(kit, 'yellow', 0.6, CRANE_HEIGHT, 1.5);
};
