import type { PieceKind } from '../../../lib/building/pieces';
import { randomFrom } from '../../../lib/core/random';
import { BOTH, spread, type Finish, type Kit } from '../kit';
import type { Colour } from '../palette';
import { barrel, bottle, lantern, sign } from '../parts';
import { flowers, leafyTree } from '../plants';
import { bed } from '../props/yard';
import { colourOfStuff, finishOf, type Stuff } from './finish';

export interface Furnishing extends Stuff {
  kind: PieceKind;
  text?: string;
}

/** Given the colour and pattern of what it is made of. Its front is +z. */
type Model = (kit: Kit, colour: Colour, finish: Finish, furnishing: Furnishing) => void;

export const SEAT_HEIGHT = 0.48;

function legs(kit: Kit, colour: Colour, width: number, depth: number, height: number): void {
  for (const x of BOTH)
    for (const z of BOTH) kit.box(colour, [0.12, height, 0.12], [(x * width) / 2, 0, (z * depth) / 2]);
}

const MODELS: Partial<Record<PieceKind, Model>> = {
  bed(kit, colour, finish) {
    bed(kit);
    kit.box(colour, [1.12, 0.85, 0.14], [0, 0, -0.9], finish);
    kit.box(colour, [1.12, 0.45, 0.12], [0, 0, 0.9], finish);
  },
  table(kit, colour, finish) {
    legs(kit, colour, 1.1, 1.1, 0.62);
    kit.box(colour, [1.4, 0.1, 1.4], [0, 0.62, 0], finish);
    kit.patch('cream', [0.5, 1.42], [0, 0.73, 0]);
    for (const side of BOTH) kit.post('glass', 0.17, 0.03, [side * 0.45, 0.72, 0], { sides: 6 });
    bottle(kit, [0, 0.73, 0], 'lime');
  },
  seat(kit, colour, finish) {
    legs(kit, 'ink', 1.2, 0.5, SEAT_HEIGHT - 0.1);
    kit.box(colour, [1.5, 0.1, 0.7], [0, SEAT_HEIGHT - 0.1, 0], finish);
    kit.box(colour, [1.5, 0.55, 0.1], [0, SEAT_HEIGHT + 0.05, -0.36], finish);
    for (const side of BOTH) kit.box('coral', [0.62, 0.08, 0.55], [side * 0.35, SEAT_HEIGHT, 0.03]);
  },
  lamp(kit, colour, finish) {
    kit.box(colour, [0.7, 0.45, 0.7], [0, 0, 0], { ...finish, taper: 0.8 });
    kit.post('ink', 0.06, 0.85, [0, 0.45, 0], { sides: 5 });
    lantern(kit, [0, 1.3, 0], 5.5);
  },
  planter(kit, colour, finish) {
    kit.box(colour, [1.4, 0.5, 1.2], [0, 0, 0], { ...finish, bevel: 0.07 });
    kit.patch('bark', [1.1, 0.9], [0, 0.51, 0]);
    flowers(kit, randomFrom(4), [0, 0.5, 0], [0.45, 0.35], 7);
  },
  grill(kit, colour, finish) {
    kit.box(colour, [1.3, 0.7, 0.9], [0, 0, 0], finish);
    kit.box('ink', [1.1, 0.14, 0.75], [0, 0.7, 0]);
    kit.patch('orange', [0.9, 0.55], [0, 0.85, 0], { glow: 'always' });
    for (const x of spread(3, 0.8)) kit.box('wine', [0.12, 0.09, 0.42], [x, 0.86, 0]);
    kit.box('red', [1.1, 0.6, 0.1], [0, 0.8, -0.42], { bevel: 0.04 });
    kit.chimney([0, 1, 0]);
    kit.lamp([0, 1, 0], 3);
  },
  sign(kit, colour, finish, { text, paint }) {
    for (const side of BOTH) kit.box(colour, [0.16, 1.7, 0.16], [side * 0.7, 0, -0.1], finish);
    sign(kit, text ?? ' ', [0, 0.95, 0], [1.8, 0.65], paint && paint !== 'cream' ? paint : 'pine');
  },
  tree(kit, colour, finish) {
    kit.box(colour, [1.4, 0.35, 1.4], [0, 0, 0], { ...finish, bevel: 0.08 });
    kit.patch('bark', [1.1, 1.1], [0, 0.36, 0]);
    kit.place({ scale: 0.85 }, () => leafyTree(kit, randomFrom(2), 'coral'));
  },
  pond(kit, colour, finish) {
    kit.post(colour, 0.95, 0.35, [0, 0, 0], finish);
    kit.post('sea', 0.78, 0.02, [0, 0.35, 0], { pattern: 'water' });
    kit.ball('yellow', [0.24, 0.16, 0.16], [0, 0.46, 0], { sway: 0.06 });
    kit.ball('yellow', 0.11, [0.18, 0.64, 0], { sway: 0.05 });
  },
  barrels(kit, colour) {
    barrel(kit, [-0.35, 0, -0.25], colour);
    barrel(kit, [0.4, 0, 0.3], 'teal');
  },
  sawbench(kit, colour, finish) {
    legs(kit, 'wood', 1.3, 0.7, 0.7);
    kit.box(colour, [1.7, 0.14, 1], [0, 0.7, 0], finish);
    kit.place({ yaw: Math.PI / 2 }, () => kit.roller('glass', 0.42, 0.05, [0, 0.85, 0.25], { sides: 12 }));
    kit.roller('wood', 0.17, 0.7, [-0.5, 1, 0], { sides: 6 });
  },
  vat(kit, colour, finish) {
    kit.post(colour, 0.8, 1.15, [0, 0, 0], { ...finish, sides: 10 });
    for (const y of [0.2, 0.9]) kit.post('orange', 0.84, 0.1, [0, y, 0], { sides: 10 });
    kit.post('lime', 0.68, 0.02, [0, 1.15, 0], { sides: 10, glow: 'always' });
    kit.beam('timber', [0.1, 1, 0], [0.55, 1.8, -0.3], 0.09);
    kit.box('orange', [0.14, 0.14, 0.3], [0, 0.45, 0.85]);
  },
  bottler(kit, colour, finish) {
    kit.box(colour, [1.6, 0.7, 1], [0, 0, 0], finish);
    kit.box('ink', [1.7, 0.08, 0.5], [0, 0.7, 0.2]);
    kit.box('red', [0.5, 0.9, 0.4], [0, 0.7, -0.3], { bevel: 0.06 });
    kit.box('steel', [0.2, 0.2, 0.6], [0, 1.4, 0]);
    for (const x of spread(4, 1.6)) bottle(kit, [x, 0.78, 0.2], x > 0 ? 'lime' : 'glass');
  },
  growBed(kit, colour, finish) {
    kit.box(colour, [1.6, 0.45, 1.4], [0, 0, 0], finish);
    kit.patch('bark', [1.35, 1.15], [0, 0.46, 0]);
    for (const x of spread(3, 1.3))
      for (const side of BOTH)
        kit.post(side > 0 ? 'leaf' : 'violet', 0.2, 0.55, [x, 0.45, side * 0.3], { sides: 5, taper: 0, sway: 0.05 });
  },
  kettle(kit, colour, finish) {
    kit.box(colour, [1.3, 0.4, 1.3], [0, 0, 0], finish);
    kit.ball('orange', [0.62, 0.52, 0.62], [0, 0.85, 0], { sides: 8 });
    kit.beam('orange', [0, 1.25, 0], [0.5, 1.75, 0], 0.14);
    kit.pane('yellow', [0.5, 0.2], [0, 0.2, 0.66], { glow: 'always' });
  },
  kiln(kit, colour, finish) {
    kit.post(colour, 0.85, 0.8, [0, 0, 0], finish);
    kit.post(colour, 0.85, 0.7, [0, 0.8, 0], { ...finish, taper: 0.35 });
    kit.post('wine', 0.28, 0.4, [0, 1.5, 0]);
    kit.box('stone', [0.8, 0.8, 0.3], [0, 0, 0.72], { bevel: 0.1 });
    kit.pane('orange', [0.45, 0.4], [0, 0.35, 0.88], { glow: 'always' });
    kit.chimney([0, 2, 0]);
    kit.lamp([0, 1, 1], 3);
  },
};

export function furnitureModel(kit: Kit, furnishing: Furnishing, isPlain: boolean): void {
  const [colour, finish] = [colourOfStuff(furnishing), finishOf(furnishing)];
  if (isPlain) kit.box(colour, [1.3, 0.8, 1.3], [0, 0, 0], finish);
  else MODELS[furnishing.kind]!(kit, colour, finish, furnishing);
}
