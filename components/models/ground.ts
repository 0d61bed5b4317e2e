import { randomFrom, type Random } from '../../lib/core/random';
import { area, centreOf, grown, inArea, TILE_METRES, tilesOf, type Area, type Tile } from '../../lib/core/tiles';
import { spansX } from '../../lib/town/boundaries';
import { COMMISSION_PLOTS, doorOf, MCS, YARD_TRACK } from '../../lib/town/places';
import { STREETS, type DistrictPlan, type Theme } from '../../lib/town/townPlan';
import { BOTH, spread, type Kit } from './kit';
import type { Colour } from './palette';
import type { Pattern } from './patterns';
import { tuft, wobble } from './plants';

/** The ground is drawn in layers this far apart: enough not to flicker, and all of them below a floor's top. */
const LAYER = 0.006;

function cover(kit: Kit, ground: Area, layer: number, colour: Colour, pattern: Pattern, margin = 0): void {
  const { x, z } = centreOf(ground);
  kit.patch(
    colour,
    [ground.width * TILE_METRES + 2 * margin, ground.depth * TILE_METRES + 2 * margin],
    [x, layer * LAYER, z],
    { pattern },
  );
}

function overlap(a: Area, b: Area): Area[] {
  const [x, z] = [Math.max(a.x, b.x), Math.max(a.z, b.z)];
  const common = area(x, z, Math.min(a.x + a.width, b.x + b.width) - x, Math.min(a.z + a.depth, b.z + b.depth) - z);
  return common.width > 0 && common.depth > 0 ? [common] : [];
}

function blot(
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

function puddles(kit: Kit, random: Random, bounds: Area, count: number): void {
  for (const x of spread(count, bounds.width - 4)) {
    const tile = { x: bounds.x + bounds.width / 2 + x, z: bounds.z + 2 + random.below(bounds.depth - 4) };
    blot(kit, random, tile, 5, 'steel', 0.5 + random.fraction() * 0.4, 'water');
  }
}

function crossing(kit: Kit, x: number, z: number, alongX: boolean): void {
  for (const offset of spread(6, 6))
    kit.patch('cream', alongX ? [0.55, 2] : [2, 0.55], [
      x + (alongX ? offset : 0),
      4 * LAYER,
      z + (alongX ? 0 : offset),
    ]);
}

/** A ring of setts where streets meet. */
function roundel(kit: Kit, x: number, z: number): void {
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
function peggedOut(kit: Kit, plot: Area): void {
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

const PARK_PATHS = [area(-2, 4, 4, 2), area(2, 4, 7, 1), area(-7, 4, 5, 1)];

/** Pavements, kerbs, a carriageway and its centre line, for the streets' part in a district. */
function streets(kit: Kit, bounds: Area, pavement: Colour): void {
  for (const street of STREETS.flatMap((each) => overlap(each, bounds))) {
    const { x, z } = centreOf(street);
    const alongX = street.width > street.depth;
    const length = Math.max(street.width, street.depth) * TILE_METRES;
    const sized = (across: number): [number, number] => (alongX ? [length, across] : [across, length]);
    kit.patch(pavement, sized(8.6), [x, LAYER, z], { pattern: 'cobbles' });
    kit.patch('cream', sized(6.2), [x, 2 * LAYER, z]);
    kit.patch('road', sized(5.8), [x, 3 * LAYER, z], { pattern: 'mottled' });
    for (const offset of spread(Math.round(length / 3), length)) {
      const [dashX, dashZ] = alongX ? [x + offset, z] : [x, z + offset];
      if (Math.round(offset) % 4 === 0)
        kit.patch('slate', [0.7, 0.7], [dashX + (alongX ? 0 : 2.4), 4 * LAYER, dashZ + (alongX ? 2.4 : 0)], {
          pattern: 'corrugated',
        });
      if (Math.hypot(dashX, dashZ) > 7)
        kit.patch('sand', alongX ? [1.3, 0.16] : [0.16, 1.3], [dashX, 4 * LAYER, dashZ]);
    }
  }
}

function meadowGrass(
  kit: Kit,
  random: Random,
  { bounds, props }: DistrictPlan,
  bare: readonly Area[],
  perTile: number,
): void {
  for (const tile of tilesOf(bounds).filter((each) => ![...bare, ...props].some((place) => inArea(place, each)))) {
    const { x, z } = centreOf(tile);
    const lushness = Math.sin(x * 0.41 + Math.sin(z * 0.27) * 2) * Math.sin(z * 0.46) + 0.8;
    for (let n = 0; n < perTile * lushness ** 3; n++) {
      const colour = random.pick(['grass', 'grass', 'grass', 'leaf', 'lime'] as const);
      tuft(kit, random, x + wobble(random, 0.8), z + wobble(random, 0.8), colour, 0.25 + lushness * 0.2);
    }
    if (random.below(5) > 0) continue;
    const colour = random.pick(['cream', 'yellow', 'pink'] as const);
    for (let n = 0; n < 3; n++)
      kit.patch(colour, [0.13, 0.13], [x + wobble(random, 0.7), 0.2, z + wobble(random, 0.7)], {
        pattern: 'tuft',
        sway: 0.05,
      });
  }
}

type Ground = (kit: Kit, plan: DistrictPlan, random: Random) => void;

const GROUNDS: Record<Theme, Ground> = {
  suburb(kit, plan, random) {
    cover(kit, plan.bounds, 0, 'grass', 'mottled', 1);
    streets(kit, plan.bounds, 'sand');
    for (const side of BOTH) crossing(kit, side * 5.2, 0, false);
    crossing(kit, 0, -5.2, true);
    roundel(kit, 0, 0);
    for (const path of PARK_PATHS) cover(kit, path, 1, 'sand', 'cobbles');
    for (const prop of plan.props.filter(({ kind, facing }) => kind === 'house' && facing === 'south')) {
      const { x } = centreOf(prop);
      for (let n = 0; n < 3; n++)
        blot(kit, random, { x: x / 2 - 0.5, z: doorOf(prop).z - 0.2 + n * 0.55 }, 1, 'sand', 0.42, 'plain');
    }
    meadowGrass(kit, random, plan, [...STREETS, ...PARK_PATHS], 2.6);
  },
  city(kit, { bounds }, random) {
    cover(kit, bounds, 0, 'stone', 'cobbles', 1);
    streets(kit, bounds, 'steel');
    for (const along of [0.25, 0.8]) crossing(kit, 0, (bounds.z + bounds.depth * along) * TILE_METRES, true);
    puddles(kit, random, bounds, 4);
  },
  harbour(kit, { bounds }, random) {
    cover(kit, bounds, 0, 'timber', 'planks', 1);
    const road = area(bounds.x + 3, -1, bounds.width - 3, 2);
    cover(kit, road, 1, 'bark', 'plain', 0.7);
    cover(kit, road, 2, 'stone', 'cobbles', 0.5);
    for (const side of BOTH)
      kit.patch('slate', [road.width * TILE_METRES, 0.14], [centreOf(road).x, 3 * LAYER, side * 0.8]);
    for (const x of spread(5, bounds.width - 3)) {
      const { x: west, z } = centreOf({
        x: bounds.x + bounds.width / 2 + x,
        z: bounds.z + bounds.depth - 2 - random.below(3),
      });
      for (const [ring, colour] of (['sand', 'bark', 'sand'] as const).entries())
        kit.post(colour, 0.5 - ring * 0.14, 0.03 + ring * 0.003, [west, 0, z], { sides: 10 });
    }
    puddles(kit, random, bounds, 5);
  },
  industry(kit, { bounds }, random) {
    cover(kit, bounds, 0, 'steel', 'slabs', 1);
    const { x, z } = centreOf(bounds);
    kit.patch('slate', [8, 24], [x, LAYER, z + 5], { pattern: 'mottled' });
    for (const side of BOTH) {
      kit.patch('yellow', [0.2, 24], [x + side * 3.7, 2 * LAYER, z + 5]);
      kit.patch('road', [0.4, 22], [x + side * 0.9, 2 * LAYER, z + 5], { pattern: 'shingles' });
    }
    for (const bay of spread(7, bounds.width * TILE_METRES))
      kit.patch('cream', [0.16, 2.2], [x + bay, 3 * LAYER, z - 7.9]);
    puddles(kit, random, bounds, 4);
  },
  meadow(kit, plan, random) {
    cover(kit, plan.bounds, 0, 'grass', 'mottled', 1);
    const yards = [
      grown(MCS, 1),
      ...plan.props.filter(({ width }) => width > 1).map((prop) => ({ ...prop, depth: prop.depth + 1 })),
    ];
    for (const tile of [YARD_TRACK, ...yards].flatMap(tilesOf)) blot(kit, random, tile, 1, 'earth', 1.55, 'mottled');
    const track = centreOf(YARD_TRACK);
    for (const side of BOTH)
      kit.patch('wood', [YARD_TRACK.width * TILE_METRES, 0.32], [track.x, 2 * LAYER, track.z + side * 0.85], {
        pattern: 'corrugated',
      });
    for (const plot of COMMISSION_PLOTS) peggedOut(kit, plot);
    meadowGrass(kit, random, plan, [YARD_TRACK, ...yards, ...COMMISSION_PLOTS], 2);
  },
};

export function buildGround(kit: Kit, plan: DistrictPlan): void {
  GROUNDS[plan.theme](kit, plan, randomFrom(plan.bounds.x, plan.bounds.z));
  if (!plan.corridor) return;
  const { x, z } = centreOf(plan.corridor);
  kit.patch('stone', spansX(plan.corridor) ? [8.6, 2] : [2, 8.6], [x, 5 * LAYER, z], { pattern: 'blocks' });
}
