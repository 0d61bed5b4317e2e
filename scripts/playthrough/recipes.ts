import { sum } from '../../lib/core/collections';
import type { World } from '../../lib/index';
import { blendOf, bottleValue } from '../../lib/items/effects';
import { ADDITIVE_IDS, type BaseId } from '../../lib/items/goods';
import { buyerOf } from '../../lib/trade/buyers';
import { quoteFor } from '../../lib/trade/delivery';
import { MAX_ADDITIVES, mixOf } from '../../lib/trade/mixing';
import type { Recipe } from '../../lib/trade/trade';

const BEAM = 12;

/** A good recipe from what can be bought, as found by trying additives against the bench's preview. */
export function goodRecipe(world: World, base: BaseId, buyerIds: readonly string[]): Recipe & { worth: number } {
  const additives = ADDITIVE_IDS.filter((id) => quoteFor(world, id).ok);
  const rate = (recipe: Recipe): Recipe & { worth: number } => {
    const { effects } = mixOf(recipe);
    const factors = buyerIds
      .map(buyerOf)
      .map(
        (buyer) =>
          buyer.basePriceFactor * (1 + buyer.preferenceBonus * Number(effects.includes(buyer.preferredEffect))),
      );
    return { ...recipe, worth: (bottleValue(effects) * sum(factors)) / factors.length - recipe.additives.length };
  };
  let beam = [rate({ base, additives: [] })];
  let [best] = beam;
  for (let length = 0; length < MAX_ADDITIVES; length++) {
    const longer = beam.flatMap((recipe) =>
      additives.map((additive) => rate({ base, additives: [...recipe.additives, additive] })),
    );
    const byFlavour = new Map(longer.map((recipe) => [blendOf(mixOf(recipe).effects), recipe]));
    beam = [...byFlavour.values()].sort((a, b) => b.worth - a.worth).slice(0, BEAM);
    if (beam[0].worth > best.worth) [best] = beam;
  }
  return best;
}
