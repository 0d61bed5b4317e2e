import { randomFrom, type Random } from '../../lib/core/random';
import { centreOf, TILE_METRES } from '../../lib/core/tiles';
import { BOUNDARIES, type Boundary } from '../../lib/town/boundaries';
import { TOWN_PLAN, type DistrictId, type Theme } from '../../lib/town/townPlan';
import { BOTH, spread, type Kit } from './kit';
import { sign } from './parts';
import { yawToward } from './props/props';

/** A run of boundary along x, whose face is at z = 0 and whose body lies within the metre behind it. */
type Fence = (kit: Kit, length: number, random: Random, run: Boundary) => void;

function poster(kit: Kit, x: number, y: number): void {
  kit.place({ at: [x, y, 0.03], roll: 0.05 }, () => sign(kit, 'NO FIZZ', [0, 0, 0], [1.2, 0.55], 'cream', 'red'));
}

const picketAndHedge: Fence = (kit, length, random) => {
  for (const x of spread(Math.round(length / 2), length)) {
    kit.box(random.pick(['leaf', 'pine'] as const), [2.1, 1.35 + random.fraction() * 0.3, 0.85], [x, 0, -0.62], {
      bevel: 0.22,
      sway: 0.012,
      pattern: 'mottled',
    });
  }
  for (const y of [0.3, 0.7]) kit.box('cream', [length, 0.09, 0.05], [0, y, -0.12]);
  for (const x of spread(Math.round(length / 0.45), length)) {
    kit.face('cream', [
      [x - 0.11, 0, -0.07],
      [x + 0.11, 0, -0.07],
      [x + 0.11, 0.9, -0.07],
      [x, 1.06, -0.07],
      [x - 0.11, 0.9, -0.07],
    ]);
  }
  for (const x of spread(Math.round(length / 18), length)) poster(kit, x, 0.4);
};

const railings: Fence = (kit, length) => {
  kit.box('wine', [length, 0.9, 0.6], [0, 0, -0.35], { pattern: 'bricks' });
  kit.box('stone', [length, 0.12, 0.72], [0, 0.9, -0.36]);
  kit.box('ink', [length, 0.07, 0.07], [0, 1.75, -0.35]);
  for (const x of spread(Math.round(length / 0.5), length)) kit.post('ink', 0.04, 1, [x, 1, -0.35], { sides: 3 });
  for (const x of spread(Math.round(length / 4), length)) {
    kit.box('wine', [0.75, 2, 0.75], [x, 0, -0.375], { pattern: 'bricks' });
    kit.box('stone', [0.92, 0.3, 0.92], [x, 2, -0.375], { taper: 0.5 });
  }
  poster(kit, 1.5, 0.25);
};

const quay: Fence = (kit, length) => {
  kit.box('stone', [length + 2, 1.7, 1], [0, -1.5, -0.5], { pattern: 'blocks' });
  const posts = spread(Math.round(length / 2.5), length);
  posts.forEach((x, n) => {
    kit.post('bark', 0.2, 1.1, [x, 0.1, -0.25], { sides: 6 });
    kit.post('cream', 0.22, 0.12, [x, 1.2, -0.25], { sides: 6, taper: 0.6 });
    if (n % 5 === 2) kit.place({ yaw: Math.PI / 2 }, () => kit.roller('red', 0.32, 0.12, [0, 0.75, x], { sides: 10 }));
  });
  for (const y of [0.55, 0.95]) kit.box('sand', [length, 0.08, 0.08], [0, y, -0.25]);
};

const boarding: Fence = (kit, length) => {
  kit.box('sea', [length, 1.7, 0.2], [0, 0, -0.2], { pattern: 'planks' });
  for (const x of spread(Math.round(length / 3), length)) kit.box('bark', [0.3, 2, 0.4], [x, 0, -0.2], { bevel: 0.06 });
  poster(kit, 0.6, 0.7);
};

const containers: Fence = (kit, length, random, { side }) => {
  const count = Math.max(1, Math.round(length / 5.5));
  // The south side has only the metre between districts to stand in.
  const depth = side === 'south' ? 0.9 : 2.3;
  for (const x of spread(count, length)) {
    for (let tier = 0; tier <= (side === 'south' ? 0 : random.below(2)); tier++) {
      const colour = random.pick(['orange', 'blue', 'wine', 'teal', 'steel'] as const);
      kit.box(colour, [length / count - 0.06, 2.1, depth], [x, tier * 2.2, -depth / 2], { pattern: 'corrugated' });
      kit.box('slate', [length / count, 0.1, depth + 0.06], [x, tier * 2.2 + 2.1, -depth / 2]);
    }
  }
};

const siteFence: Fence = (kit, length) => {
  const count = Math.round(length / 3);
  spread(count, length).forEach((x, n) => {
    kit.box(n % 4 === 1 ? 'orange' : 'cream', [length / count - 0.2, 1.25, 0.08], [x, 0.25, -0.2], {
      pattern: 'corrugated',
    });
    kit.box('orange', [length / count - 0.2, 0.16, 0.14], [x, 1.45, -0.2]);
    for (const end of BOTH) kit.box('slate', [0.1, 1.75, 0.12], [x + (end * (length / count - 0.12)) / 2, 0, -0.2]);
    if (n % 8 === 5) kit.text('ink', 'NOTHING TO SEE', [2.4, 0.6], [x, 0.9, -0.14]);
  });
};

const FENCES: Record<Theme, Fence> = {
  suburb: picketAndHedge,
  city: railings,
  harbour: (kit, length, random, run) =>
    (run.side === 'west' || run.side === 'south' ? quay : boarding)(kit, length, random, run),
  industry: containers,
  meadow: siteFence,
};

export function buildBoundaries(kit: Kit, district: DistrictId): void {
  for (const run of BOUNDARIES.filter((each) => each.district === district)) {
    const { x, z } = centreOf(run);
    const length = Math.max(run.width, run.depth) * TILE_METRES;
    kit.place({ at: [x, 0, z], yaw: yawToward(run.side) + Math.PI }, () =>
      kit.place({ at: [0, 0, TILE_METRES / 2] }, () =>
        FENCES[TOWN_PLAN[district].theme](kit, length, randomFrom(run.x, run.z), run),
      ),
    );
  }
}
