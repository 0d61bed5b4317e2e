import { idsOf, sum } from '../core/collections';

export interface Effect {
  name: string;
  /** What it adds to a bottle's value, as a share of the plain price. */
  bonus: number;
  colour: string;
}

const ROWS = {
  jittery: { name: 'Jittery', bonus: -0.1, colour: '#b5c23a' },
  energizing: { name: 'Energizing', bonus: 0.2, colour: '#5fc25a' },
  calming: { name: 'Calming', bonus: 0.2, colour: '#6fd0c5' },
  tingly: { name: 'Tingly', bonus: 0.3, colour: '#f4cf4a' },
  sneaky: { name: 'Sneaky', bonus: 0.35, colour: '#6d5a96' },
  spicy: { name: 'Spicy', bonus: 0.4, colour: '#e8563c' },
  sedating: { name: 'Sedating', bonus: 0.45, colour: '#8b8fe0' },
  focused: { name: 'Focused', bonus: 0.5, colour: '#3f9be8' },
  euphoric: { name: 'Euphoric', bonus: 0.6, colour: '#f274b4' },
  glowing: { name: 'Glowing', bonus: 0.8, colour: '#c6ff5e' },
  dreamy: { name: 'Dreamy', bonus: 1.2, colour: '#d3a6f0' },
  visionary: { name: 'Visionary', bonus: 1.3, colour: '#ff9d45' },
  floaty: { name: 'Floaty', bonus: 1.5, colour: '#b4e6ff' },
} satisfies Record<string, Effect>;

export type EffectId = keyof typeof ROWS;
export const EFFECTS: Record<EffectId, Effect> = ROWS;
export const EFFECT_IDS = idsOf(EFFECTS);

const PLAIN_PRICE = 10;

export function bottleValue(effects: readonly EffectId[]): number {
  return Math.round(PLAIN_PRICE * (1 + sum(effects.map((id) => EFFECTS[id].bonus))) * 100) / 100;
}

/** The same text for the same effects, in any order. */
export const blendOf = (effects: readonly EffectId[]): string => effects.toSorted().join('+');
