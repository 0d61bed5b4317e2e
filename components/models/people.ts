import { BOTH, type Kit, type Transform } from './kit';
import type { Colour } from './palette';

/** What tells people apart from afar. Each sits on a head whose crown is at y = 1.32. */
const HATS = {
  hardHat(kit: Kit, colour: Colour): void {
    kit.post(colour, 0.34, 0.05, [0, 1.23, 0.03]);
    kit.post(colour, 0.29, 0.2, [0, 1.28, 0], { taper: 0.6 });
  },
  cap(kit: Kit, colour: Colour): void {
    kit.box(colour, [0.5, 0.16, 0.48], [0, 1.24, 0], { taper: 0.8 });
    kit.box(colour, [0.4, 0.04, 0.26], [0, 1.24, 0.33]);
  },
  bottleCap(kit: Kit, colour: Colour): void {
    kit.post(colour, 0.38, 0.16, [0, 1.27, 0], { sides: 12, taper: 0.82 });
    kit.post('cream', 0.2, 0.02, [0, 1.43, 0]);
  },
  sunHat(kit: Kit, colour: Colour): void {
    kit.post(colour, 0.56, 0.06, [0, 1.26, 0], { sides: 10, taper: 0.8 });
    kit.post(colour, 0.25, 0.18, [0, 1.32, 0], { taper: 0.8 });
  },
  topHat(kit: Kit, colour: Colour): void {
    kit.post(colour, 0.38, 0.04, [0, 1.3, 0]);
    kit.post(colour, 0.22, 0.5, [0, 1.34, 0], { taper: 1.15 });
  },
  bun(kit: Kit, colour: Colour): void {
    kit.box(colour, [0.52, 0.3, 0.42], [0, 1.08, -0.06], { bevel: 0.08 });
    kit.ball(colour, 0.17, [0, 1.48, -0.08]);
  },
  hood: (kit: Kit, colour: Colour): void => kit.post(colour, 0.36, 0.72, [0, 0.98, -0.1], { sides: 6, taper: 0.1 }),
  quiff: (kit: Kit, colour: Colour): void => kit.gable(colour, [0.5, 0.3, 0.52], [0, 1.26, 0.02], {}, 1),
};

export interface Look {
  hat: keyof typeof HATS;
  hatColour: Colour;
  coat: Colour;
  legs?: Colour;
  skin?: Colour;
  /** Width against the usual. */
  girth?: number;
  holds?: 'hammer' | 'backpack';
}

export function person(
  kit: Kit,
  { hat, hatColour, coat, legs = 'slate', skin = 'skin', girth = 1, holds }: Look,
): void {
  kit.box(coat, [0.5 * girth, 0.52, 0.34 * girth], [0, 0.38, 0], { bevel: 0.07 });
  kit.box(skin, [0.46, 0.42, 0.42], [0, 0.9, 0], { bevel: 0.09 });
  for (const side of BOTH) {
    const [leg, arm] = side < 0 ? (['leftLeg', 'leftArm'] as const) : (['rightLeg', 'rightArm'] as const);
    kit.box(legs, [0.18, 0.36, 0.18], [side * 0.13, 0.06, 0], { limb: leg });
    kit.box('ink', [0.2, 0.1, 0.28], [side * 0.13, 0, 0.04], { limb: leg });
    kit.box(coat, [0.14, 0.32, 0.16], [side * (0.25 * girth + 0.07), 0.55, 0], { limb: arm });
    kit.box(skin, [0.12, 0.12, 0.13], [side * (0.25 * girth + 0.07), 0.43, 0], { limb: arm });
    kit.pane('ink', [0.06, 0.1], [side * 0.09, 1.1, 0.215]);
  }
  HATS[hat](kit, hatColour);
  if (holds === 'hammer') {
    kit.box('wood', [0.05, 0.05, 0.4], [0.32, 0.46, 0.16], { limb: 'rightArm' });
    kit.box('steel', [0.11, 0.24, 0.11], [0.32, 0.37, 0.36], { limb: 'rightArm' });
  }
  if (holds === 'backpack') {
    kit.box('wood', [0.44, 0.34, 0.24], [0, 0.44, -0.29], { bevel: 0.04 });
    (['lime', 'pink', 'orange'] as const).forEach((soda, n) =>
      kit.post(soda, 0.06, 0.24, [(n - 1) * 0.14, 0.76, -0.3], { sides: 5, taper: 0.5, glow: 'always' }),
    );
  }
}

/** The same person in a few triangles, for a crowd. */
export function crowdPerson(kit: Kit, { hatColour, coat, legs = 'slate' }: Look): void {
  kit.box(coat, [0.6, 0.52, 0.34], [0, 0.38, 0]);
  kit.box('skin', [0.44, 0.36, 0.4], [0, 0.9, 0]);
  kit.post(hatColour, 0.42, 0.26, [0, 1.22, 0], { sides: 4, taper: 0 });
  for (const side of BOTH)
    kit.post(legs, 0.13, 0.42, [side * 0.14, 0, 0], { sides: 3, limb: side < 0 ? 'leftLeg' : 'rightLeg' });
}

export function figure(kit: Kit, transform: Transform, look: Look): void {
  kit.place({ scale: 1.1, ...transform }, () => kit.alive(() => person(kit, look)));
}

export function bicycle(kit: Kit): void {
  kit.place({ yaw: Math.PI / 2 }, () => {
    kit.beam('red', [-0.55, 0.3, 0], [0.55, 0.5, 0], 0.09);
    kit.beam('red', [-0.55, 0.3, 0], [-0.42, 0.95, 0], 0.07);
  });
  kit.box('ink', [0.6, 0.06, 0.06], [0, 0.93, 0.42]);
  for (const side of BOTH) kit.roller('ink', 0.3, 0.07, [0, 0.3, side * 0.55], { sides: 10 });
}

export const LOOKS = {
  player: { hat: 'bottleCap', hatColour: 'red', coat: 'teal', legs: 'ink', holds: 'backpack' },
  fetcher: { hat: 'cap', hatColour: 'blue', coat: 'cream', legs: 'blue', skin: 'clay' },
  builder: { hat: 'hardHat', hatColour: 'yellow', coat: 'orange', holds: 'hammer' },
  brewer: { hat: 'topHat', hatColour: 'cream', coat: 'lime', skin: 'wood' },
  runner: { hat: 'hood', hatColour: 'wine', coat: 'wine', legs: 'ink' },
} satisfies Record<string, Look>;

export const INSPECTOR_LOOK: Look = { hat: 'topHat', hatColour: 'concrete', coat: 'slate', legs: 'ink', girth: 1.25 };

export const TOWNSFOLK_LOOKS: readonly Look[] = [
  { hat: 'bun', hatColour: 'orange', coat: 'violet' },
  { hat: 'quiff', hatColour: 'bark', coat: 'coral', skin: 'clay', girth: 1.2 },
  { hat: 'sunHat', hatColour: 'cream', coat: 'leaf', legs: 'sand', skin: 'wood' },
];

/** How each buyer looks, and stands or lies from the middle of their prop. */
// prettier-ignore
export const BUYER_FIGURES: Record<string, { look: Look; at: [number, number, number]; scale: number; pitch?: number }> = {
  doug: { look: { hat: 'cap', hatColour: 'red', coat: 'yellow', legs: 'sand', girth: 1.4 }, at: [-0.4, 0.2, 0.2], scale: 1.1 },
  kim: { look: { hat: 'sunHat', hatColour: 'straw', coat: 'pink', legs: 'wine' }, at: [0.35, 0.2, 0.45], scale: 1.1 },
  pablo: { look: { hat: 'bun', hatColour: 'bark', coat: 'mint', legs: 'cream', skin: 'clay' }, at: [0.1, 0.34, 0.75], scale: 1.1, pitch: -0.95 },
  marcus: { look: { hat: 'quiff', hatColour: 'ink', coat: 'blue', skin: 'wood', girth: 0.9 }, at: [0, 0.2, 0.4], scale: 1.2 },
  vera: { look: { hat: 'sunHat', hatColour: 'yellow', coat: 'yellow', legs: 'ink' }, at: [0.25, 0.2, 0.4], scale: 1.1 },
  silas: { look: { hat: 'topHat', hatColour: 'ink', coat: 'ink', legs: 'ink', girth: 0.9 }, at: [0, 0.2, -0.3], scale: 1.25 },
};
