import { least, sum } from '../../lib/core/collections';
import { mixOf, type World } from '../../lib/index';
import { bottleValue } from '../../lib/items/effects';
import { ADDITIVE_IDS, type AdditiveId, type BaseId, type Recipe } from '../../lib/items/goods';
import { crowdThirsts } from '../../lib/story/campaign';
import { blendsOf, type Blends } from '../../lib/trade/blends';
import { quoteFor } from '../../lib/trade/delivery';
import { buyersInReach } from '../../lib/trade/buyers';
import { offerOf, takingsFor } from '../../lib/trade/offers';
import { cratePrice, crateXp, openOutlets } from '../../lib/trade/outlets';
import { suits, type BuyerRequest } from '../../lib/trade/wants';
import type { Player } from './player';

// How the simulated players work a recipe out. Either way it takes them game time: see `mixBatches`.

/** Nobody finds the best of thousands of blends at a bench. */
const MOST_FLAVOURS = 5;
/** A recipe that is known already is kept unless a new one is this much better. */
const WORTH_A_CHANGE = 1.12;

const DOLLARS_PER_XP = 10;

const deliverable = (world: World): AdditiveId[] => ADDITIVE_IDS.filter((id) => quoteFor(world, id).ok);

const recipesFrom = (world: World, bases: readonly BaseId[]): Blends =>
  bases.flatMap((base) =>
    blendsOf([base], deliverable(world)).filter(({ recipe }) => recipe.additives.length <= MOST_FLAVOURS),
  );

/** What a bottle fetches from these buyers when they are thirsty, on average and less its flavours. */
function worthOf(world: World, buyerIds: readonly string[], recipe: Recipe): number {
  const { effects } = mixOf(recipe);
  const offers = buyerIds.map((id) => takingsFor({ ...offerOf(world, id, effects), demand: 1 }, 1).cash);
  return sum(offers) / offers.length - 0.6 * recipe.additives.length;
}

function bestBy(
  world: World,
  bases: readonly BaseId[],
  known: readonly Recipe[],
  worth: (recipe: Recipe) => number,
): Recipe {
  const found = least(recipesFrom(world, bases), ({ recipe }) => -worth(recipe))!.recipe;
  const kept = least(
    known.filter(({ base }) => bases.includes(base)),
    (recipe) => -worth(recipe),
  );
  return kept && worth(kept) * WORTH_A_CHANGE >= worth(found) ? kept : found;
}

export const bestRecipe = (
  world: World,
  bases: readonly BaseId[],
  buyerIds: readonly string[],
  known: readonly Recipe[],
): Recipe => bestBy(world, bases, known, (recipe) => worthOf(world, buyerIds, recipe));

/** The one recipe for everyone is the best on average that a vat can brew too. */
export function oneRecipe({ world, recipes }: Player): Recipe {
  const buyerIds = buyersInReach(world).map(({ id }) => id);
  return bestRecipe(world, ['syrup'], buyerIds, recipes);
}

/** By the ledger's prices and XP, counting the nearest outlet twice, as Runners reach it most often. */
export function recipeForOutlets(world: World, known: readonly Recipe[]): Recipe {
  const outlets = ['suburbs' as const, ...openOutlets(world)];
  return bestBy(world, ['syrup'], known, (recipe) =>
    sum(outlets.map((id) => cratePrice(world, id, recipe) + DOLLARS_PER_XP * crateXp(world, id, recipe))),
  );
}

/** Presses whichever flavour the bench says adds most, a few times over. */
export function greedyRecipe(world: World, base: BaseId): Recipe {
  const valueOf = (additives: AdditiveId[]): number => bottleValue(mixOf({ base, additives }).effects);
  let additives: AdditiveId[] = [];
  while (additives.length < MOST_FLAVOURS - 1) {
    const before = additives;
    const longer = least(
      deliverable(world).map((id) => [...before, id]),
      (each) => -valueOf(each),
    );
    if (!longer || valueOf(longer) <= valueOf(before)) break;
    additives = longer;
  }
  return { base, additives };
}

/** The shortest recipe that meets a request, if it is short enough to be found. */
export function recipeFor(world: World, request: BuyerRequest): Recipe | undefined {
  return recipesFrom(world, ['syrup']).find(({ effects }) => suits(request, effects))?.recipe;
}

/** The shortest recipe with as many of the next crowd's thirsts as can be found. */
export function recipeForCrowd(world: World): Recipe {
  const thirsts = crowdThirsts(world);
  return least(recipesFrom(world, ['syrup']), ({ effects }) => -thirsts.filter((id) => effects.includes(id)).length)!
    .recipe;
}
