import { AdditiveBlending, MeshBasicMaterial } from 'three';
import { EFFECTS, type EffectId } from '../../../lib/items/effects';
import { prefersStillness } from '../../state/settings';
import { frame } from '../frame';
import { Instances } from '../instances';
import { addFigure, ARMS_UP, type Figure } from './figure';

/** What each effect does to whoever drank it, at so many seconds. A bottle's effects all show at once. */
const ANTICS: Record<EffectId, (figure: Figure, seconds: number) => Partial<Figure>> = {
  jittery: ({ x, z }, t) => ({ x: x + Math.sin(t * 53) * 0.07, z: z + Math.sin(t * 41) * 0.07 }),
  energizing: ({ y }, t) => ({ y: y + Math.abs(Math.sin(t * 7)) * 0.4 }),
  calming: ({ pitch }, t) => ({ pitch: pitch - 0.12 + Math.sin(t * 1.4) * 0.1 }),
  tingly: (_, t) => ({ leftArm: 1.2 + Math.sin(t * 22) * 0.4, rightArm: 1.2 - Math.sin(t * 22) * 0.4 }),
  sneaky: ({ scale, pitch }) => ({ scale: scale * 0.8, pitch: pitch + 0.35 }),
  spicy: ({ yaw }, t) => ({ yaw: yaw + Math.sin(t * 9) * 0.35, rightArm: 2 + Math.sin(t * 18) * 0.4 }),
  sedating: ({ y }) => ({ y: y + 0.2, pitch: -Math.PI / 2, legs: 0, isSeated: false }),
  focused: () => ({ leftArm: Math.PI / 2 }),
  euphoric: ({ yaw }, t) => ({ yaw: yaw + t * 4, leftArm: ARMS_UP, rightArm: ARMS_UP }),
  glowing: () => ({}),
  dreamy: ({ x }, t) => ({ x: x + Math.sin(t * 1.1) * 0.4, leftArm: Math.PI / 2, rightArm: Math.PI / 2 }),
  visionary: ({ scale }, t) => ({ scale: scale * (1.3 + Math.sin(t * 2) * 0.08) }),
  floaty: ({ y }, t) => ({ y: y + 1 + Math.sin(t * 1.7) * 0.25 }),
};

export interface DrinkModels {
  sparks: Instances;
  glows: Instances;
}

const glowMaterial = new MeshBasicMaterial({
  transparent: true,
  opacity: 0.35,
  blending: AdditiveBlending,
  depthWrite: false,
});

export const drinkModels = (): DrinkModels => ({
  sparks: new Instances((kit) => kit.ball('#ffffff', 0.11, [0, 0, 0], { glow: 'always' })),
  glows: new Instances((kit) => kit.ball('#ffffff', [0.75, 1.05, 0.75], [0, 0.75, 0], { sides: 8 }), glowMaterial),
});

/** Draws someone under the influence, with a spark of each effect's colour circling their head. */
export function addDrinker(
  body: Instances,
  { sparks, glows }: DrinkModels,
  figure: Figure,
  effects: readonly EffectId[],
): void {
  const { seconds } = frame;
  for (const effect of prefersStillness() ? [] : effects) Object.assign(figure, ANTICS[effect](figure, seconds));
  addFigure(body, figure);
  const { x, y, z, scale } = figure;
  effects.forEach((effect, n) => {
    const turn = seconds * 2.5 + (2 * Math.PI * n) / effects.length;
    sparks.add(x + Math.sin(turn) * 0.5, y + 1.7 * scale, z + Math.cos(turn) * 0.5).tint(EFFECTS[effect].colour);
  });
  if (effects.includes('glowing')) glows.add(x, y, z, 0, scale).tint(EFFECTS.glowing.colour);
}
