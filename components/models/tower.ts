import { materialForFloor, MATERIALS, TOP_FLOOR, type Material } from '../../lib/tower/materials';
import { CROWN_METRES, STOREY_METRES, storeyHeight, TOWER_SIDE, TOWER_Z } from '../../lib/tower/shape';
import { UNIT_MODELS } from './itemLooks';
import { BOTH, spread, type Kit } from './kit';
import type { Colour } from './palette';
import { aroundWalls, bottle, door, plinth, sign, windowFrame } from './parts';

export const materialColour = (material: Material): Colour => MATERIALS[material].colour as Colour;

const STOREYS: Record<Material, (kit: Kit, floor: number) => void> = {
  concrete(kit, floor) {
    kit.box('concrete', [TOWER_SIDE, STOREY_METRES, TOWER_SIDE], [0, 0, 0], { pattern: 'slabs' });
    kit.box('cream', [TOWER_SIDE + 0.4, 0.22, TOWER_SIDE + 0.4], [0, STOREY_METRES - 0.2, 0]);
    aroundWalls(kit, TOWER_SIDE, TOWER_SIDE, 0, (_, isFront) => {
      kit.box('concrete', [0.55, STOREY_METRES - 0.2, 0.55], [TOWER_SIDE / 2 - 0.15, 0, -0.15]);
      for (const x of spread(3, TOWER_SIDE - 0.8)) {
        if (floor === 1 && isFront && x === 0) door(kit, [0, 0, 0], 'red');
        else windowFrame(kit, [x, 0.7, 0], 0.9, 1.1, 'slate');
      }
    });
  },
  wood(kit) {
    kit.box('timber', [TOWER_SIDE, STOREY_METRES, TOWER_SIDE], [0, 0, 0], { pattern: 'planks' });
    kit.box('bark', [TOWER_SIDE + 0.5, 0.22, TOWER_SIDE + 0.5], [0, STOREY_METRES - 0.2, 0]);
    aroundWalls(kit, TOWER_SIDE, TOWER_SIDE, 0, () => {
      kit.box('bark', [0.3, STOREY_METRES - 0.2, 0.3], [TOWER_SIDE / 2 - 0.05, 0, -0.05]);
      for (const side of BOTH) {
        windowFrame(kit, [side * 1.6, 0.75, 0], 1, 1.05, 'cream');
        kit.box('leaf', [1.2, 0.2, 0.3], [side * 1.6, 0.42, 0.2], { bevel: 0.06 });
        kit.beam('bark', [side * 0.7, 0, 0], [-side * 0.7, STOREY_METRES - 0.2, 0], 0.16);
      }
    });
  },
  glass(kit) {
    kit.box('glass', [TOWER_SIDE - 0.2, STOREY_METRES, TOWER_SIDE - 0.2], [0, 0, 0], { glow: 'atNight' });
    kit.box('cream', [TOWER_SIDE + 0.2, 0.2, TOWER_SIDE + 0.2], [0, STOREY_METRES - 0.18, 0]);
    aroundWalls(kit, TOWER_SIDE - 0.2, TOWER_SIDE - 0.2, 0, (wall) => {
      for (const x of spread(4, wall)) kit.box('sea', [0.24, STOREY_METRES - 0.2, 0.12], [x + wall / 8, 0, 0]);
      kit.beam('cream', [-2.3, 0.6, -0.01], [-1.7, 1.7, -0.01], 0.09);
    });
  },
};

export function storey(kit: Kit, floor: number): void {
  STOREYS[materialForFloor(floor)](kit, floor);
}

function scaffolding(kit: Kit): void {
  aroundWalls(kit, TOWER_SIDE + 0.9, TOWER_SIDE + 0.9, 0, (wall) => {
    for (const x of spread(3, wall)) kit.box('steel', [0.1, STOREY_METRES + 0.9, 0.1], [x + wall / 6, -0.3, 0]);
    for (const y of [1.1, STOREY_METRES + 0.3]) kit.box('orange', [wall, 0.08, 0.08], [0, y, 0]);
    kit.box('timber', [wall - 0.5, 0.08, 0.5], [0.25, 0.04, -0.2]);
    kit.beam('steel', [-wall / 2, 0, 0], [-wall / 6, STOREY_METRES + 0.3, 0], 0.07);
  });
}

function crown(kit: Kit): void {
  kit.box('wine', [TOWER_SIDE - 1, CROWN_METRES, TOWER_SIDE - 1], [0, 0, 0], { bevel: 0.15 });
  bottle(kit, [0, 0.5, 0], 'lime', 10);
  aroundWalls(kit, TOWER_SIDE - 0.4, TOWER_SIDE - 0.4, 0, () =>
    sign(kit, 'FIZZ & MORTAR', [0, 0.15, 0], [4.6, 0.9], 'ink', 'pink'),
  );
}

/** The finished floors, and on top either the scaffolding for the next or the crown. */
export function towerModel(kit: Kit, floorsBuilt: number, tenants: readonly (string | undefined)[]): void {
  plinth(kit, 8, 8, 'stone');
  for (let floor = 1; floor <= floorsBuilt; floor++)
    kit.place({ at: [0, storeyHeight(floor - 1), TOWER_Z] }, () => {
      storey(kit, floor);
      const name = tenants.at(floor - 1)?.toUpperCase();
      if (name)
        aroundWalls(kit, TOWER_SIDE + 0.7, TOWER_SIDE + 0.7, 0, () =>
          sign(kit, name, [0, 1.65, 0], [3.6, 0.62], floor % 2 ? 'wine' : 'pine'),
        );
    });
  kit.place({ at: [0, storeyHeight(floorsBuilt), TOWER_Z] }, () =>
    floorsBuilt < TOP_FLOOR ? scaffolding(kit) : crown(kit),
  );
  if (floorsBuilt === 0)
    kit.box('concrete', [TOWER_SIDE - 0.1, 0.1, TOWER_SIDE - 0.1], [0, 0.24, TOWER_Z], { pattern: 'slabs' });
}

/** The turning top of the tower crane, reaching towards +z. */
export function jib(kit: Kit): void {
  kit.box('yellow', [1.5, 1.3, 1.6], [0, 0, 0], { bevel: 0.12 });
  kit.pane('glass', [1.1, 0.7], [0, 0.7, 0.81], { glow: 'atNight' });
  kit.post('yellow', 0.5, 3, [0, 1.3, 0], { sides: 4, taper: 0.1 });
  kit.box('yellow', [0.7, 0.4, 17], [0, 1.3, 4], { pattern: 'corrugated' });
  kit.box('concrete', [1.3, 1.3, 1.6], [0, 0.4, -3.8]);
  for (const z of [11, -4]) kit.beam('ink', [0, 4.2, 0], [0, 1.7, z], 0.07);
  kit.ball('red', 0.2, [0, 4.4, 0], { glow: 'always' });
}

/** Every depot is this one, given its material's colour and unit. */
export function depotModel(kit: Kit, material: Material): void {
  const colour = materialColour(material);
  kit.box(colour, [4, 0.35, 4], [0, 0, 0], { bevel: 0.1 });
  kit.box(colour, [3.8, 2, 0.25], [0, 0.3, -1.8], { pattern: 'corrugated' });
  for (const side of BOTH) kit.gable(colour, [0.22, 2, 3.6], [side * 1.8, 0.3, 0], { pattern: 'corrugated' }, -1);
  sign(kit, MATERIALS[material].name.toUpperCase(), [0, 2.3, -1.7], [3, 0.75], 'ink', 'cream');
  for (const x of spread(3, 3.3)) {
    spread(4, 3).forEach((z, row) => {
      for (let tier = 0; tier < 4 - row - Number(material === 'glass' && row < 3); tier++) {
        kit.place({ at: [x, 0.35 + tier * 0.43, z], scale: 0.98 }, () => UNIT_MODELS[material](kit, colour));
      }
    });
  }
}

/** A painted square with an arrow, for a tile where loads are taken or left. */
export function tileMarking(kit: Kit): void {
  kit.patch('yellow', [1.9, 1.9], [0, 0.046, 0]);
  kit.patch('slate', [1.55, 1.55], [0, 0.052, 0]);
  kit.face('yellow', [
    [0.5, 0.058, 0.3],
    [0, 0.058, -0.45],
    [-0.5, 0.058, 0.3],
  ]);
}

export function redBullTile(kit: Kit): void {
  kit.box('blue', [2, 0.08, 2], [0, 0, 0], { glow: 'always' });
  kit.place({ at: [0, 0.09, 0], pitch: -Math.PI / 2, scale: 1.7 }, () => bolt(kit));
}

function bolt(kit: Kit): void {
  kit.face(
    'yellow',
    [
      [0.16, 0.5, 0],
      [-0.28, -0.08, 0],
      [0.08, -0.08, 0],
    ],
    { glow: 'always' },
  );
  kit.face(
    'yellow',
    [
      [-0.16, -0.5, 0],
      [0.28, 0.08, 0],
      [-0.08, 0.08, 0],
    ],
    { glow: 'always' },
  );
}

export function can(kit: Kit): void {
  kit.post('blue', 0.34, 0.95, [0, 0, 0], { sides: 10, glow: 'always' });
  for (const y of [-0.06, 0.95]) kit.post('glass', 0.31, 0.07, [0, y, 0], { sides: 10, glow: 'always' });
  for (const yaw of [0, Math.PI])
    kit.place({ yaw }, () => kit.place({ at: [0, 0.48, 0.35], scale: 0.75 }, () => bolt(kit)));
}
