import { least, sum } from '../../lib/core/collections';
import type { World } from '../../lib/index';
import { ADDITIVE_IDS, type BaseId, type Recipe } from '../../lib/items/goods';
import { blendsOf } from '../../lib/trade/blends';
import { quoteFor } from '../../lib/trade/delivery';
import { offerOf, takingsFor } from '../../lib/trade/offers';

/** The best recipe for these buyers from what can be delivered, with what a bottle of it fetches less its flavours. */
export function goodRecipe(world: World, base: BaseId, buyerIds: readonly string[]): Recipe & { worth: number } {
  const additives = ADDITIVE_IDS.filter((id) => quoteFor(world, id).ok);
  const rated = blendsOf([base], additives).map(({ recipe, effects }) => {
    const offers = buyerIds.map((id) => takingsFor({ ...offerOf(world, id, effects), demand: 1 }, 1).cash);
    return { ...recipe, worth: sum(offers) / offers.length - recipe.additives.length };
  });
  return least(rated, ({ worth }) => -worth)!;
}
