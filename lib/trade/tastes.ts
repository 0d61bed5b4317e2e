import { randomFrom, STREAMS } from '../core/random';
import type { EffectId } from '../items/effects';
import { BUYER_IDS, BUYERS } from './buyers';

/**
 * The buyers' dislikes, in the order of `BUYERS`; a seed picks a row. Each is something that another buyer loves. Few such
 * rows keep one recipe from suiting everyone whatever the cravings, so `tastes.test.ts` searches every recipe against each.
 */
// prettier-ignore
export const DISLIKES: readonly (readonly EffectId[])[] = [
  ['spicy', 'calming', 'energizing', 'spicy', 'focused', 'glowing'],
  ['glowing', 'calming', 'energizing', 'spicy', 'euphoric', 'spicy'],
  ['spicy', 'calming', 'spicy', 'energizing', 'focused', 'calming'],
  ['calming', 'energizing', 'spicy', 'spicy', 'focused', 'glowing'],
  ['glowing', 'energizing', 'spicy', 'calming', 'focused', 'spicy'],
  ['spicy', 'calming', 'energizing', 'glowing', 'euphoric', 'spicy'],
  ['focused', 'calming', 'energizing', 'spicy', 'euphoric', 'spicy'],
  ['spicy', 'calming', 'focused', 'energizing', 'spicy', 'glowing'],
  ['spicy', 'calming', 'energizing', 'euphoric', 'spicy', 'glowing'],
  ['calming', 'energizing', 'spicy', 'spicy', 'euphoric', 'glowing'],
];

/** What the Supplier's flavours can make. */
const CRAVED: readonly EffectId[] = ['tingly', 'sneaky', 'spicy', 'energizing', 'calming', 'jittery'];
/** Cravings come round again after so many days. */
export const CRAVING_DAYS = 4;
export const DISLIKE_FACTOR = 0.5;
export const CRAVING_FACTOR = 1.2;

export interface Tastes {
  dislike: EffectId;
  craving: EffectId;
}

export function tastesOf(seed: number, buyerId: string, day: number): Tastes {
  const random = randomFrom(seed, STREAMS.tastes);
  const position = BUYER_IDS.indexOf(buyerId);
  const dislike = random.pick(DISLIKES)[position];
  const choices = CRAVED.filter((effect) => effect !== dislike && effect !== BUYERS[position].preferredEffect);
  return { dislike, craving: choices[(random.below(CRAVING_DAYS) + day + position) % CRAVING_DAYS] };
}
