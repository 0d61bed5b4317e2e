import { randomFrom, type Random } from '../../lib/core/random';
import { area, centreOf, grown, inArea, TILE_METRES, tilesOf, type Area, type Tile } from '../../lib/core/tiles';
import { spansX } from '../../lib/town/boundaries';
import { COMMISSION_PLOTS, doorOf, MCS, YARD_TRACK } from '../../lib/town/places';
import { STREETS, type DistrictPlan, type Theme } from '../../lib/town/townPlan';
import { BOTH, spread, type Kit } from './kit';
import {
  blot,
  cover,
  crossing,
  fishingNet,
  grating,
  hatchedBay,
  hopscotch,
  LAYER,
  litter,
  onTile,
  paintedWords,
  peggedOut,
  puddles,
  roundel,
} from './markings';
import type { Colour } from './palette';
import { tuft, wobble } from './plants';

function overlap(a: Area, b: Area): Area[] {
  const [x, z] = [Math.max(a.x, b.x), Math.max(a.z, b.z)];
  const common = area(x, z, Math.min(a.x + a.width, b.x + b.width) - x, Math.min(a.z + a.depth, b.z + b.depth) - z);
  return common.width > 0 && common.depth > 0 ? [common] : [];
}

/** The tile so far across and down an area, each from 0 to 1. It may lie between whole tiles. */
const within = ({ x, z, width, depth }: Area, across: number, down: number): Tile => ({
  x: x + across * width - 0.5,
  z: z + down * depth - 0.5,
});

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
    onTile(kit, { x: 5, z: 4 }, 0, () => hopscotch(kit));
    meadowGrass(kit, random, plan, [...STREETS, ...PARK_PATHS], 2.6);
  },
  city(kit, { bounds }, random) {
    cover(kit, bounds, 0, 'stone', 'cobbles', 1);
    streets(kit, bounds, 'steel');
    for (const along of [0.25, 0.8]) crossing(kit, 0, (bounds.z + bounds.depth * along) * TILE_METRES, true);
    onTile(kit, within(bounds, 0.8, 0.69), 0, () => grating(kit, 'slate', 2.4, 1));
    onTile(kit, within(bounds, 0.3, 0.78), 0, () => litter(kit, random, ['cream', 'glass'], 9, 2.5));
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
    onTile(kit, within(bounds, 0.2, 0.72), 0.2, () => fishingNet(kit, random, 'pine'));
    onTile(kit, within(bounds, 0.52, 0.68), -0.3, () => fishingNet(kit, random, 'wine'));
    onTile(kit, within(bounds, 0.34, 0.85), 0, () => grating(kit, 'bark', 2.6, 1.8));
    onTile(kit, within(bounds, 0.9, 0.3), 0, () => grating(kit, 'bark', 1.8, 1.4));
    onTile(kit, within(bounds, 0.4, 0.32), 0, () => paintedWords(kit, 'cream', 'FISH ONLY', 4.6));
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
    for (const across of [0.2, 0.8]) {
      onTile(kit, within(bounds, across, 0.45), 0, () => hatchedBay(kit, 5.6, 2));
      onTile(kit, within(bounds, across + 0.04, 0.58), 0, () => grating(kit, 'slate', 2, 0.9));
      onTile(kit, within(bounds, across, 0.75), 0, () => litter(kit, random, ['glass', 'sand'], 12, 2.5));
    }
    onTile(kit, within(bounds, 0.5, 0.8), 0, () => paintedWords(kit, 'cream', 'LOOK AWAY', 6));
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
  const random = randomFrom(plan.bounds.x, plan.bounds.z);
  GROUNDS[plan.theme](kit, plan, random);
  for (const tree of plan.props.filter(({ kind }) => kind === 'gardenTree'))
    onTile(kit, tree, 0, () => litter(kit, random, ['orange', 'straw', 'coral'], 26, 2.8));
  if (!plan.corridor) return;
  const { x, z } = centreOf(plan.corridor);
  kit.patch('stone', spansX(plan.corridor) ? [8.6, 2] : [2, 8.6], [x, 5 * LAYER, z], { pattern: 'blocks' });
}
