import type { Random } from '../../lib/core/random';
import type { Kit, Triple } from './kit';
import type { Colour } from './palette';

export const wobble = (random: Random, reach: number): number => (random.fraction() * 2 - 1) * reach;

export function bush(kit: Kit, random: Random, [x, y, z]: Triple, size: number): void {
  kit.place({ at: [x, y + size * 0.55, z], yaw: wobble(random, 3) }, () =>
    kit.ball(random.pick(['leaf', 'leaf', 'pine', 'grass'] as const), [size, size * 0.85, size], [0, 0, 0], {
      sway: 0.02,
    }),
  );
}

export function flowers(kit: Kit, random: Random, [x, y, z]: Triple, reach: [number, number], count: number): void {
  const colours: Colour[] = [
    random.pick(['pink', 'coral', 'violet'] as const),
    random.pick(['yellow', 'cream'] as const),
  ];
  for (let n = 0; n < count; n++) {
    const at = [x + wobble(random, reach[0]), z + wobble(random, reach[1])];
    const height = 0.25 + random.fraction() * 0.25;
    kit.post('leaf', 0.2, height, [at[0], y, at[1]], { sides: 3, taper: 0.2, sway: 0.03 });
    kit.post(random.pick(colours), 0.06, 0.1, [at[0], y + height, at[1]], { sides: 5, taper: 2.4, sway: 0.03 });
  }
}

export function leafyTree(kit: Kit, random: Random, leaves: Colour, rounded = true): void {
  kit.post('bark', 0.3, 2.2, [0, 0, 0], { sides: 6, taper: 0.6 });
  kit.ball(leaves, [1.45, 1.25, 1.45], [0, 3, 0], { sway: 0.07, sides: rounded ? 1 : 0 });
  for (let n = 0; n < (rounded ? 4 : 2); n++) {
    kit.place({ yaw: n * 1.7 + wobble(random, 0.4) }, () =>
      kit.ball(leaves, 0.75 + random.fraction() * 0.2, [0.95, 2.4 + n * 0.42, 0], { sway: 0.11 }),
    );
  }
}

export function pineTree(kit: Kit): void {
  kit.post('bark', 0.26, 1, [0, 0, 0], { sides: 5 });
  for (let tier = 0; tier < 3; tier++) {
    kit.post(tier === 2 ? 'leaf' : 'pine', 1.4 - tier * 0.34, 1.8, [0, 0.7 + tier * 1.05, 0], {
      sides: 7,
      taper: tier === 2 ? 0 : 0.3,
      sway: 0.03 + tier * 0.03,
    });
  }
}

/** Shrubs that fill the corners of a tree's tile. */
export function undergrowth(kit: Kit, random: Random, y = 0): void {
  for (const [x, z] of [
    [-0.55, -0.5],
    [0.55, -0.55],
    [0.5, 0.55],
    [-0.55, 0.55],
  ])
    bush(kit, random, [x, y, z], 0.45 + random.fraction() * 0.15);
}

export function boulder(kit: Kit, random: Random): void {
  const stones: [number, number, number, number][] = [
    [-0.25, -0.2, 0.8, 1.5],
    [0.5, 0.4, 0.55, 0.95],
    [-0.55, 0.55, 0.45, 0.6],
    [0.55, -0.55, 0.45, 0.7],
  ];
  for (const [x, z, radius, height] of stones) {
    kit.place({ at: [x, -0.1, z], yaw: wobble(random, 3), roll: wobble(random, 0.1) }, () => {
      kit.post('stone', radius * 1.1, height * 0.75, [0, 0, 0], { sides: 6, taper: 0.92 });
      kit.post(radius > 0.5 && radius < 0.7 ? 'grass' : 'stone', radius * 1.012, height * 0.25, [0, height * 0.75, 0], {
        sides: 6,
        taper: 0.62,
      });
    });
  }
}

/** A few blades. They hide where something is built. */
export function tuft(kit: Kit, random: Random, x: number, z: number, colour: Colour, height: number): void {
  for (let blade = 0; blade < 4; blade++) {
    kit.place({ at: [x + wobble(random, 0.3), 0, z + wobble(random, 0.3)], yaw: wobble(random, 1.1) }, () => {
      const tip: Triple = [wobble(random, 0.14), height * (0.6 + random.fraction() * 0.4), 0];
      kit.face(colour, [[-0.13, 0, 0], [0.13, 0, 0], tip], { pattern: 'tuft', sway: 0.07 });
    });
  }
}
