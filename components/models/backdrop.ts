import { randomFrom, type Random } from '../../lib/core/random';
import { area, cellAt, grown, inArea } from '../../lib/core/tiles';
import { TOWN_AREAS } from '../../lib/town/districts';
import { BOTH, spread, type Kit } from './kit';
import { aroundWalls, crate, lantern, pitchedRoof, windowFrame } from './parts';
import { bush, leafyTree, pineTree, wobble } from './plants';

// What lies beyond the boundaries: fields, woods, a skyline and the sea. It runs on into the fog.

const FAR = 700;
const SEA_LEVEL = -0.9;
/** The sea lies west of the first line, and south of the Docks as far east as the second. */
const COAST = { west: -59, bayEast: -23, bayNorth: 17 };

const isSea = (x: number, z: number, margin: number): boolean =>
  x < COAST.west + margin || (x < COAST.bayEast + margin && z > COAST.bayNorth - margin);
const isNearTown = (x: number, z: number, tiles: number): boolean =>
  TOWN_AREAS.some((each) => inArea(grown(each, tiles), cellAt({ x, y: 0, z })));
const CITY = area(-20, -72, 42, 56);

export function buildLand(kit: Kit): void {
  const random = randomFrom(5);
  const slab = (west: number, east: number, north: number, south: number): void => {
    const at = [(west + east) / 2, (north + south) / 2];
    kit.box('stone', [east - west, 1.9, south - north], [at[0], -2, at[1]], { pattern: 'blocks' });
    kit.patch('grass', [east - west, south - north], [at[0], -0.06, at[1]], { pattern: 'mottled' });
  };
  slab(COAST.west, COAST.bayEast, -FAR, COAST.bayNorth - 0.1);
  slab(COAST.bayEast, FAR, -FAR, FAR);
  kit.patch('sea', [FAR, 2 * FAR], [COAST.bayEast - FAR / 2, SEA_LEVEL, 0], { pattern: 'water' });
  kit.patch('slate', [CITY.width * 2, CITY.depth * 2], [CITY.x * 2 + CITY.width, -0.03, CITY.z * 2 + CITY.depth], {
    pattern: 'slabs',
  });
  for (let x = -4; x < 220; x += 30) {
    for (let z = -160; z < 160; z += 24) {
      const isFree =
        BOTH.every((a) => BOTH.every((b) => !isNearTown(x + a * 13, z + b * 10, 2))) && !isNearTown(x, z, 4);
      if (!isFree || (x < 60 && z < -20) || random.below(5) === 0) continue;
      kit.patch(random.pick(['straw', 'lime', 'earth', 'straw'] as const), [27, 21], [x, -0.03, z], {
        pattern: 'furrows',
      });
    }
  }
}

function tower(kit: Kit, random: Random, height: number): void {
  const wall = random.pick(['steel', 'violet', 'slate', 'wine', 'stone'] as const);
  kit.box(wall, [8, height, 8], [0, 0, 0]);
  kit.box('cream', [8.4, 0.4, 8.4], [0, height - 0.3, 0]);
  kit.box('slate', [7.6, 0.2, 7.6], [0, height, 0], { pattern: 'slabs' });
  kit.box(wall, [2.5, 1.2, 2], [1, height, -1]);
  aroundWalls(kit, 8, 8, 0, () => {
    for (let y = 2; y < height - 1; y += 2.6) {
      for (const x of spread(3, 7))
        kit.pane('glass', [1.2, 1.3], [x, y, 0.03], { glow: random.below(2) ? 'atNight' : undefined });
    }
  });
}

function cottage(kit: Kit, random: Random): void {
  const wall = random.pick(['cream', 'sand', 'mint'] as const);
  kit.box(wall, [5, 2.6, 4], [0, -0.1, 0], { pattern: 'siding' });
  pitchedRoof(kit, [5, 1.7, 4], [0, 2.5, 0], random.pick(['brick', 'wine'] as const), wall);
  for (const x of BOTH) windowFrame(kit, [x * 1.2, 1, 2]);
}

/** The woods and buildings whose x and z fall in one square. */
export function buildOutskirts(kit: Kit, west: number, north: number, size: number): void {
  const random = randomFrom(west, north);
  for (let x = west + 5; x < west + size; x += 10) {
    for (let z = north + 5; z < north + size; z += 10) {
      if (isSea(x, z, 5)) continue;
      if (inArea(CITY, cellAt({ x, y: 0, z }))) {
        if (!isNearTown(x, z, 3))
          kit.place({ at: [x, -0.1, z] }, () =>
            tower(kit, random, 5 + random.below(4) + Math.max(0, -z - 60) * random.fraction() * 0.35),
          );
        continue;
      }
      if (!isNearTown(x, z, 3) && isNearTown(x, z, 8) && x < 25 && random.below(3) === 0) {
        kit.place({ at: [x, 0, z] }, () => cottage(kit, random));
        continue;
      }
      for (let n = isNearTown(x, z, 7) ? 4 : random.below(5) - 3; n > 0; n--) {
        const [treeX, treeZ] = [x + wobble(random, 4.5), z + wobble(random, 4.5)];
        if (isNearTown(treeX, treeZ, 1)) continue;
        kit.place({ at: [treeX, -0.1, treeZ], yaw: wobble(random, 3), scale: 0.8 + random.fraction() * 0.5 }, () => {
          if (n === 4) bush(kit, random, [0, 0, 0], 1);
          else if (random.below(2)) pineTree(kit);
          else leafyTree(kit, random, random.pick(['leaf', 'lime', 'leaf', 'orange'] as const), false);
        });
      }
    }
  }
}

function boat(kit: Kit, hull: 'red' | 'blue'): void {
  const sway = 0.05;
  kit.box(hull, [2.6, 1.3, 6.5], [0, -0.2, 0], { taper: 1.25, bevel: 0.25 });
  kit.place({ at: [0, -0.2, 3.3], yaw: Math.PI / 4 }, () => kit.box(hull, [1.4, 1.28, 1.4], [0, 0, 0], { taper: 1.6 }));
  kit.patch('timber', [2.6, 7.2], [0, 1.12, 0], { pattern: 'planks' });
  kit.box('cream', [2, 1.6, 2.4], [0, 1.1, -1], { bevel: 0.1 });
  kit.place({ at: [0, 0, -1] }, () =>
    aroundWalls(kit, 2, 2.4, 0, (side) => kit.pane('glass', [side - 0.7, 0.55], [0, 2.1, 0.02], { glow: 'atNight' })),
  );
  kit.box(hull, [2.3, 0.15, 2.7], [0, 2.7, -1]);
  kit.post('yellow', 0.3, 0.9, [0, 2.85, -1.4]);
  kit.post('wood', 0.08, 3.6, [0, 1.1, 2], { sides: 5 });
  kit.box('coral', [0.04, 0.4, 0.8], [0, 4.2, 1.55], { sway });
  crate(kit, [0.3, 1.12, 1.1], 0.8);
}

export function buildHarbour(kit: Kit): void {
  const pier = (length: number): void => {
    kit.box('timber', [3, 0.2, length], [0, -0.2, length / 2], { pattern: 'planks' });
    for (const z of spread(Math.round(length / 3), length))
      for (const x of BOTH) kit.post('bark', 0.2, 2, [x * 1.5, -1.4, z + length / 2], { sides: 6 });
    kit.post('ink', 0.06, 2.2, [1.2, 0, length - 0.5], { sides: 4 });
    lantern(kit, [1.2, 2.2, length - 0.5], 0);
  };
  kit.place({ at: [COAST.west, 0, 2], yaw: -Math.PI / 2 }, () => pier(15));
  kit.place({ at: [-46, 0, COAST.bayNorth] }, () => pier(12));
  kit.place({ at: [COAST.west - 3, SEA_LEVEL, -5], yaw: 0.06 }, () => boat(kit, 'red'));
  kit.place({ at: [-38, SEA_LEVEL, COAST.bayNorth + 3], yaw: Math.PI / 2 }, () => boat(kit, 'blue'));
  for (const [x, z] of [
    [-72, -14],
    [-70, 14],
    [-56, 26],
  ])
    kit.post('red', 0.5, 1.4, [x, SEA_LEVEL - 0.1, z], { taper: 0.3, sway: 0.1, glow: 'atNight' });
}

export function gull(kit: Kit): void {
  kit.ball('cream', [0.13, 0.12, 0.36], [0, 0, 0]);
  for (const side of BOTH) kit.beam('cream', [0, 0, 0], [side * 0.7, 0.22, -0.1], 0.1, { sway: 0.06 });
}
