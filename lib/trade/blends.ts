import { EFFECT_IDS, type EffectId } from '../items/effects';
import { ADDITIVE_IDS, ADDITIVES, BASES, type AdditiveId, type BaseId, type Recipe } from '../items/goods';
import { districtOfPlace, isOpenTo, type Access } from '../town/districts';
import { rankOf } from '../town/ranks';
import { MAX_ADDITIVES, withAdditive } from './mixing';
import { SHOP_IDS, SHOPS } from './shops';

/** All that some goods can be mixed into, each by its shortest recipe. */
export type Blends = readonly { recipe: Recipe; effects: EffectId[] }[];

const searched = new Map<string, Blends>();

const BITS = new Map(EFFECT_IDS.map((id, n) => [id, 1 << n]));

/** What a further additive does depends only on the effects present, so each blend is tried once. */
function search(bases: readonly BaseId[], additives: readonly AdditiveId[], usesRules: boolean): Blends {
  const found = new Map<number, Blends[number]>();
  const note = (effects: EffectId[], recipeOf: () => Recipe): void => {
    const key = effects.reduce((bits, effect) => bits | BITS.get(effect)!, 0);
    if (!found.has(key)) found.set(key, { recipe: recipeOf(), effects });
  };
  for (const base of bases) note([...BASES[base].effects], () => ({ base, additives: [] }));
  for (const { recipe, effects } of found.values()) {
    for (const additive of recipe.additives.length < MAX_ADDITIVES ? additives : []) {
      if (usesRules || !effects.some((effect) => ADDITIVES[additive].turns[effect]))
        note(withAdditive(effects, additive), () => ({
          base: recipe.base,
          additives: [...recipe.additives, additive],
        }));
    }
  }
  return [...found.values()];
}

export function blendsOf(bases: readonly BaseId[], additives: readonly AdditiveId[], usesRules = true): Blends {
  const key = [bases, additives, usesRules].join('/');
  return searched.get(key) ?? searched.set(key, search(bases, additives, usesRules)).get(key)!;
}

/** The additives that the player could walk to a shop and buy now. */
export function additivesOnSale(access: Access): AdditiveId[] {
  const rank = rankOf(access);
  const items = SHOP_IDS.flatMap((id) => (isOpenTo(access, districtOfPlace(id)) ? SHOPS[id].items : []));
  return ADDITIVE_IDS.filter((id) => items.some(({ refId, rankReq }) => refId === id && rankReq <= rank));
}
