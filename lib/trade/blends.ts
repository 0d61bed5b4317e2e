import { blendOf, type EffectId } from '../items/effects';
import { ADDITIVE_IDS, type AdditiveId, type BaseId, type Recipe } from '../items/goods';
import { districtOfPlace, isOpenTo, type Access } from '../town/districts';
import { rankForXp } from '../town/ranks';
import { MAX_ADDITIVES, mixOf } from './mixing';
import { SHOP_IDS, SHOPS } from './shops';

/** All that some goods can be mixed into, each by its shortest recipe. */
export type Blends = readonly { recipe: Recipe; effects: EffectId[] }[];

const searched = new Map<string, Blends>();

/** What a further additive does depends only on the effects present, so each blend is tried once. */
function search(bases: readonly BaseId[], additives: readonly AdditiveId[], usesRules: boolean): Blends {
  const found = new Map<string, Blends[number]>();
  const queue = bases.map((base): Recipe => ({ base, additives: [] }));
  for (const recipe of queue) {
    const { effects, rules } = mixOf(recipe);
    if (found.has(blendOf(effects)) || (!usesRules && rules.length > 0)) continue;
    found.set(blendOf(effects), { recipe, effects });
    if (recipe.additives.length < MAX_ADDITIVES)
      for (const additive of additives) queue.push({ ...recipe, additives: [...recipe.additives, additive] });
  }
  return [...found.values()];
}

export function blendsOf(bases: readonly BaseId[], additives: readonly AdditiveId[], usesRules = true): Blends {
  const key = [bases, additives, usesRules].join('/');
  return searched.get(key) ?? searched.set(key, search(bases, additives, usesRules)).get(key)!;
}

/** The additives that the player could walk to a shop and buy now. */
export function additivesOnSale(access: Access): AdditiveId[] {
  const { rank } = rankForXp(access.xp);
  const items = SHOP_IDS.flatMap((id) => (isOpenTo(access, districtOfPlace(id)) ? SHOPS[id].items : []));
  return ADDITIVE_IDS.filter((id) => items.some(({ refId, rankReq }) => refId === id && rankReq <= rank));
}
