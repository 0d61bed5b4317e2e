import { BOTH, spread } from '../kit';
import type { PropModel } from '../lot';
import { aroundWalls, awning, bottle, crate, door, lantern, pitchedRoof, plinth, sign, windowFrame } from '../parts';
import { figure } from '../people';
import { bush, flowers, leafyTree, undergrowth, wobble } from '../plants';

export const house: PropModel = (kit, { width, depth, random, serial }) => {
  const wall = (['cream', 'sand', 'mint', 'coral'] as const)[serial % 4];
  const roof = (['teal', 'brick', 'wine', 'slate'] as const)[serial % 4];
  const [w, d, z] = [width - 0.7, depth - 1.7, -0.5];
  plinth(kit, width, depth, 'stone', 'grass');
  kit.box('brick', [w + 0.12, 0.7, d + 0.12], [0, 0, z], { pattern: 'bricks' });
  kit.box(wall, [w, 2.5, d], [0, 0.7, z], { pattern: 'siding' });
  pitchedRoof(kit, [w, 2, d], [0, 3.2, z], roof, wall);
  aroundWalls(kit, w, d, z, (side, isFront) => {
    kit.box('cream', [0.2, 2.5, 0.2], [side / 2, 0.7, 0]);
    for (const x of spread(isFront ? 3 : 2, side))
      if (!isFront || x !== 0) windowFrame(kit, [x, 1.35, 0], 0.95, 1.1, 'cream', random.below(4) > 0);
  });
  const front = z + d / 2;
  door(kit, [0, 0.3, front + 0.03], random.pick(['red', 'blue', 'pine'] as const));
  kit.place({ at: [0, 0, front + 0.35], yaw: Math.PI / 2 }, () =>
    pitchedRoof(kit, [1.1, 0.6, 1.5], [0, 2.5, 0], roof, 'cream'),
  );
  kit.lamp([0, 2, front + 1.5], 4);
  kit.box('brick', [0.7, 2, 0.7], [w * 0.3, 3.9, z - 0.6], { pattern: 'bricks' });
  kit.box('stone', [0.86, 0.16, 0.86], [w * 0.3, 5.9, z - 0.6]);
  kit.chimney([w * 0.3, 6.1, z - 0.6]);
  for (const side of BOTH) {
    bush(kit, random, [side * (width / 2 - 0.6), 0.2, depth / 2 - 0.65], 0.55);
    flowers(kit, random, [side * (width / 4 + 0.1), 0.26, depth / 2 - 0.65], [width / 8, 0.25], 7);
  }
};

export const corner: PropModel = (kit, { width, depth }) => {
  plinth(kit, width, depth, 'timber');
  kit.box('mint', [width - 0.3, 3.1, 2], [0, 0.2, -0.9], { pattern: 'siding' });
  pitchedRoof(kit, [width - 0.3, 1, 2], [0, 3.3, -0.9], 'wine', 'mint');
  sign(kit, 'THE SUPPLIER', [0, 3.3, 0.7], [4.6, 0.8], 'wine');
  awning(kit, [0, 2.75, 0.1], width - 0.3, 1, 'red');
  kit.pane('bark', [width - 1.2, 1.5], [0, 1.7, 0.11]);
  for (const y of [1.2, 1.85])
    for (const x of spread(9, width - 1.6)) bottle(kit, [x, y, 0.22], y > 1.5 ? 'orange' : 'straw');
  figure(kit, { at: [0, 0.26, 0.85] }, { hat: 'cap', hatColour: 'cream', coat: 'red', girth: 1.3 });
  kit.box('wood', [width - 0.3, 0.6, 0.7], [0, 0.2, 1.6], { pattern: 'planks' });
  (['leaf', 'yellow', 'ink', 'red'] as const).forEach((produce, n) => {
    const x = [-2.3, -1.3, 1.3, 2.3][n];
    kit.box('timber', [0.85, 0.2, 0.6], [x, 0.8, 1.6]);
    for (const dx of spread(3, 0.75)) kit.ball(produce, [0.14, 0.13, 0.24], [x + dx, 1.06, 1.6]);
  });
  kit.lamp([0, 2, 3], 6);
};

/** A lemonade stand gone to the bad. */
export const bench: PropModel = (kit, { width, depth }) => {
  plinth(kit, width, depth, 'timber');
  kit.box('yellow', [width - 0.4, 0.8, 1.3], [0, 0.2, 0.2], { pattern: 'planks' });
  kit.box('cream', [width - 0.2, 0.1, 1.5], [0, 1, 0.2]);
  kit.text('wine', 'MIXING BENCH', [2.8, 0.6], [0, 0.64, 0.87]);
  for (const side of BOTH) kit.box('wood', [0.14, 3, 0.14], [side * 1.7, 0.2, -0.7]);
  kit.place({ at: [0, 2.4, -0.6], roll: -0.07 }, () => {
    sign(kit, 'LEMONADE', [0, 0, 0], [3.2, 0.75], 'cream', 'orange');
    kit.beam('red', [-1.4, 0.28, 0.12], [0.3, 0.48, 0.12], 0.08);
  });
  kit.post('glass', 0.36, 0.5, [-1.1, 1.1, 0], { taper: 0.3 });
  kit.ball('lime', 0.34, [-1.1, 1.36, 0], { sides: 1, glow: 'always' });
  kit.post('clay', 0.3, 0.7, [0, 1.1, -0.1]);
  kit.post('clay', 0.3, 0.25, [0, 1.8, -0.1], { taper: 0.2 });
  kit.beam('steel', [0, 2, -0.1], [-1.1, 1.75, 0], 0.07);
  (['pink', 'lime', 'orange', 'glass'] as const).forEach((soda, n) =>
    bottle(kit, [0.7 + n * 0.28, 1.1, 0.45 - (n % 2) * 0.3], soda, 1.2),
  );
  kit.lamp([0, 2, 1.5], 5);
};

export const kettle: PropModel = (kit, { width, depth }) => {
  plinth(kit, width, depth);
  kit.post('brick', 0.8, 0.55, [0, 0.2, 0], { pattern: 'bricks' });
  kit.pane('orange', [0.45, 0.3], [0, 0.45, 0.76], { glow: 'always' });
  kit.ball('orange', [0.78, 0.66, 0.78], [0, 1.25, 0], { sides: 1 });
  kit.post('clay', 0.36, 0.3, [0, 1.8, 0], { taper: 0.5 });
  kit.beam('clay', [0.5, 1.3, 0], [0.95, 2, 0], 0.18);
  kit.chimney([0.95, 2.1, 0]);
  kit.lamp([0, 1, 1], 3);
};

export const garden: PropModel = (kit, { width, depth }) => {
  for (const x of spread(width / 2, width)) {
    kit.box('timber', [1.94, 0.5, depth], [x, 0, 0], { pattern: 'planks' });
    kit.patch('bark', [1.64, depth - 0.3], [x, 0.51, 0], { pattern: 'shingles' });
  }
  kit.box('wood', [0.1, 1.2, 0.1], [0, 0.4, -0.95]);
  sign(kit, 'Just Vegetables', [0, 1.3, -0.86], [2.4, 0.55], 'cream', 'pine');
};

export const flowerbed: PropModel = (kit, { width, depth, random }) => {
  kit.box('brick', [width, 0.45, depth], [0, 0, 0], { pattern: 'bricks', bevel: 0.08 });
  kit.patch('bark', [width - 0.4, depth - 0.4], [0, 0.46, 0]);
  flowers(kit, random, [0, 0.45, 0], [width / 2 - 0.35, depth / 2 - 0.35], width * 9);
};

export const pond: PropModel = (kit, { width, depth, random }) => {
  plinth(kit, width, depth, 'stone');
  kit.patch('sea', [width - 0.6, depth - 0.6], [0, 0.27, 0], { pattern: 'water' });
  for (const x of spread(3, width - 1))
    kit.post('leaf', 0.28, 0.02, [x, 0.28, wobble(random, depth / 3)], { sides: 7, sway: 0.04 });
  for (const side of BOTH)
    flowers(kit, random, [side * (width / 2 - 0.5), 0.26, -side * (depth / 2 - 0.5)], [0.25, 0.25], 5);
  kit.ball('yellow', [0.3, 0.2, 0.2], [0.5, 0.4, 0.4], { sway: 0.08 });
  kit.ball('yellow', 0.14, [0.72, 0.62, 0.4], { sway: 0.07 });
};

export const seat: PropModel = (kit, { width, depth, random }) => {
  plinth(kit, width, depth, 'stone');
  for (const x of BOTH) {
    bush(kit, random, [x * 0.5, 0.2, -0.55], 0.5);
    kit.box('ink', [0.1, 0.4, 0.6], [x * 0.7, 0.26, 0.45]);
  }
  kit.box('coral', [1.7, 0.09, 0.65], [0, 0.62, 0.48], { pattern: 'siding' });
  kit.box('coral', [1.7, 0.5, 0.09], [0, 0.8, 0.14], { pattern: 'siding' });
};

export const gardenTree: PropModel = (kit, { width, depth, random, theme }) => {
  plinth(kit, width, depth, theme === 'city' ? 'slate' : 'stone', 'bark');
  undergrowth(kit, random, 0.15);
  leafyTree(kit, random, random.pick(['leaf', 'lime', 'coral'] as const));
};

export const lamp: PropModel = (kit, { width, depth, random, theme }) => {
  const isGreen = theme !== 'harbour';
  plinth(kit, width, depth, isGreen ? 'stone' : 'timber', isGreen ? 'grass' : undefined);
  kit.post('ink', 0.22, 0.6, [0, 0.2, 0], { taper: 0.5, sides: 6 });
  kit.post('ink', 0.07, 2.5, [0, 0.7, 0], { sides: 6 });
  kit.place({ at: [0, 3.15, 0], scale: 1.4 }, () => lantern(kit, [0, 0, 0], 7));
  for (const side of BOTH) {
    if (isGreen) bush(kit, random, [side * 0.48, 0.2, -side * 0.45], 0.45);
    if (isGreen) flowers(kit, random, [side * 0.45, 0.26, side * 0.45], [0.25, 0.25], 4);
    else crate(kit, [side * 0.55, 0.26, side * 0.5], 0.65);
  }
};

export const car: PropModel = (kit, { width, depth, random }) => {
  const paint = random.pick(['red', 'teal', 'yellow', 'violet'] as const);
  kit.place({ yaw: width > depth ? Math.PI / 2 : 0 }, () => {
    kit.box(paint, [1.85, 0.7, 3.8], [0, 0.28, 0], { bevel: 0.2 });
    kit.box('glass', [1.55, 0.55, 2], [0, 0.96, -0.25], { taper: 0.84 });
    kit.box('cream', [1.45, 0.14, 1.85], [0, 1.5, -0.25], { bevel: 0.07 });
    for (const side of BOTH) {
      kit.box('cream', [1.8, 0.16, 0.16], [0, 0.32, side * 1.92]);
      kit.pane('lamp', [0.3, 0.2], [side * 0.5, 0.66, 1.91], { glow: 'atNight' });
      kit.roller('ink', 0.38, 1.96, [0, 0.38, side * 1.2], { sides: 10 });
      kit.roller('cream', 0.17, 2, [0, 0.38, side * 1.2]);
    }
  });
};

export const billboard: PropModel = (kit, { width, depth, random }) => {
  plinth(kit, width, depth, 'stone', 'grass');
  for (const x of spread(4, width)) bush(kit, random, [x, 0.2, 0.3], 0.55);
  for (const side of BOTH) kit.box('bark', [0.2, 3, 0.2], [side * 1.4, 0, -0.3]);
  kit.box('wine', [3.9, 2.1, 0.14], [0, 1.5, -0.15]);
  kit.pane('cream', [3.6, 1.8], [0, 2.55, -0.07]);
  kit.text('red', 'NO FIZZ', [3.2, 1.2], [0, 2.9, -0.05]);
  kit.text('ink', 'Stay flat. Stay safe.', [3.2, 0.55], [0, 2.05, -0.05]);
};

export const barbecue: PropModel = (kit, { width, depth }) => {
  plinth(kit, width, depth, 'clay');

  kit.post('ink', 0.06, 0.6, [0.55, 0.26, -0.2], { sides: 4 });
  kit.post('red', 0.2, 0.3, [0.55, 0.8, -0.2], { taper: 2.2 });
  kit.post('orange', 0.38, 0.02, [0.55, 1.1, -0.2], { glow: 'always' });
  kit.chimney([0.55, 1.2, -0.2]);
  kit.lamp([0, 1, 0], 3.5);
};

export const flowerCart: PropModel = (kit, { width, depth, random }) => {
  plinth(kit, width, depth, 'sand');

  kit.box('teal', [1.6, 0.45, 0.7], [0, 0.55, -0.5], { pattern: 'planks' });
  kit.place({ yaw: Math.PI / 2 }, () => kit.roller('cream', 0.32, 0.85, [0.5, 0.58, -0.4]));
  flowers(kit, random, [0, 1, -0.5], [0.65, 0.2], 12);
  kit.lamp([0, 1, 0], 3.5);
};

export const deckchair: PropModel = (kit, { width, depth }) => {
  plinth(kit, width, depth, 'timber');
  kit.place({ at: [0.1, 0.4, 0.75], pitch: -0.95 }, () => {
    kit.box('coral', [0.85, 1.7, 0.08], [0, 0, -0.26], { pattern: 'corrugated' });
  });
  kit.post('cream', 0.04, 2.2, [-0.7, 0.26, -0.7], { sides: 4 });
  kit.post('teal', 1, 0.4, [-0.7, 2.3, -0.7], { taper: 0.05, sway: 0.02 });
  kit.lamp([0, 1, 0], 3.5);
};
