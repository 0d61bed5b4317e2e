import { idsOf } from '../core/collections';
import type { EffectId } from './effects';

interface Good {
  name: string;
  /** Goods without a price are grown or cooked. */
  price?: number;
}

interface Additive extends Good {
  effect: EffectId;
  /** What it does to the effects already in the mix, before it adds its own. */
  turns: Partial<Record<EffectId, EffectId>>;
}

const BASE_ROWS = {
  syrup: { name: 'Syrup', price: 10, effects: [] },
  zoomhaze: { name: 'Zoomhaze Cordial', effects: ['focused', 'visionary'] },
  snoozeroot: { name: 'Snoozeroot Cordial', effects: ['sedating', 'dreamy'] },
  moonshine: { name: 'Moonshine Syrup', effects: ['glowing', 'floaty'] },
} satisfies Record<string, Good & { effects: EffectId[] }>;

// prettier-ignore
const ADDITIVE_ROWS = {
  cucumber: { name: 'Cucumber', price: 2, effect: 'energizing', turns: { spicy: 'calming', jittery: 'tingly' } },
  banana: { name: 'Banana', price: 2, effect: 'tingly', turns: { calming: 'sneaky', sedating: 'calming' } },
  liquorice: { name: 'Liquorice', price: 3, effect: 'sneaky', turns: { tingly: 'jittery', glowing: 'sedating' } },
  chili: { name: 'Chili', price: 3, effect: 'spicy', turns: { calming: 'energizing', focused: 'jittery' } },
  mint: { name: 'Mint', price: 4, effect: 'calming', turns: { jittery: 'sneaky', euphoric: 'tingly' } },
  battery: { name: 'Battery', price: 5, effect: 'euphoric', turns: { energizing: 'glowing', sneaky: 'jittery' } },
  energydrink: { name: 'Energy Drink', price: 4, effect: 'jittery', turns: { calming: 'focused', tingly: 'euphoric' } },
  donut: { name: 'Donut', price: 3, effect: 'focused', turns: { jittery: 'calming' } },
} satisfies Record<string, Additive>;

const INPUT_ROWS = {
  reagent: { name: 'Reagent', price: 40, use: 'Cooks into a Glowing, Floaty base in the kettle' },
  nutrient: { name: 'Nutrient', price: 8, use: 'Feeds one seed in the garden' },
  seed_zoomhaze: { name: 'Zoomhaze Seed', price: 14, use: 'Grows a Focused, Visionary base in the garden' },
  seed_snoozeroot: { name: 'Snoozeroot Seed', price: 12, use: 'Grows a Sedating, Dreamy base in the garden' },
} satisfies Record<string, Good & { use: string }>;

export type BaseId = keyof typeof BASE_ROWS;
export type AdditiveId = keyof typeof ADDITIVE_ROWS;
export type InputId = keyof typeof INPUT_ROWS;
export type GoodId = BaseId | AdditiveId | InputId;

export const BASES: Record<BaseId, Good & { effects: EffectId[] }> = BASE_ROWS;
export const ADDITIVES: Record<AdditiveId, Additive> = ADDITIVE_ROWS;
export const INPUTS: Record<InputId, Good & { use: string }> = INPUT_ROWS;
export const GOODS: Record<GoodId, Good> = { ...BASES, ...ADDITIVES, ...INPUTS };

export const BASE_IDS = idsOf(BASES);
export const ADDITIVE_IDS = idsOf(ADDITIVES);
export const GOOD_IDS = idsOf(GOODS);

export type ShoppingList = Partial<Record<GoodId, number>>;

export interface Recipe {
  base: BaseId;
  additives: AdditiveId[];
}
