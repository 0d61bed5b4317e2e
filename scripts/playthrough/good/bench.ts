import { dequal } from 'dequal';
import { sum } from '../../../lib/core/collections';
import { BASE_IDS } from '../../../lib/items/goods';
import { buyersInReach } from '../../../lib/trade/buyers';
import { demandOf } from '../../../lib/trade/offers';
import { bottlesHeld, inPantry } from '../../../lib/trade/trade';
import { bottlesFor } from '../../../lib/trade/wants';
import { actAt, mixBatches, mixFor, saveRecipe } from '../chores';
import { bestRecipe, oneRecipe, recipeForOutlets } from '../recipes';
import { mixesToOrder, type Good } from './habits';
import { keepUp } from './hauling';
import { spareCash } from './spending';

export const LEAST_DEMAND = 0.35;
const BOTTLES_PER_BUYER = 5;

export function tendGarden({ player, habits }: Good): void {
  const { world } = player;
  const { trade, tick } = world;
  if (!habits.has('garden') || !habits.has('recipes') || !trade.accounts.includes('hardware') || spareCash(world) < 0)
    return;
  if (inPantry(trade, 'snoozeroot') < 6 && trade.plots.every((plot) => !plot || plot.readyAt <= tick))
    actAt(
      player,
      'garden',
      { type: 'collectBrews', at: 'garden' },
      { type: 'startBrew', input: 'seed_snoozeroot', slots: 4 },
    );
  if (!trade.kettle || trade.kettle.readyAt <= tick)
    actAt(player, 'kettle', { type: 'collectBrews', at: 'kettle' }, { type: 'startBrew', input: 'reagent', slots: 1 });
}

/** A vat takes the newest recipe. */
function planBrews({ player, habits, drawn }: Good): void {
  const saved = player.world.trade.journal.recipes.at(-1);
  const recipe = habits.has('recipes') ? recipeForOutlets(player.world, player.recipes) : oneRecipe(player);
  if (drawn.has('brewery') && !dequal(saved, { name: 'Vat', ...recipe })) saveRecipe(player, 'Vat', recipe);
}

/** Mixes for the requests, and then for each buyer who is thirsty. */
export function restock(good: Good): void {
  const { player, habits } = good;
  const { world } = player;
  for (const request of mixesToOrder(good) ? world.street.requests : []) {
    mixFor(player, request);
    keepUp(good);
  }
  const requests = habits.has('requests') ? world.street.requests : [];
  const reserved = sum(requests.map((request) => bottlesFor(world.trade, request)));
  const buyers = buyersInReach(world).reverse();
  for (const { id } of buyers) {
    const bases = BASE_IDS.filter((base) => base === 'syrup' || inPantry(world.trade, base) > 0);
    const recipe = habits.has('recipes') ? bestRecipe(world, bases, [id], player.recipes) : oneRecipe(player);
    const isShort = bottlesHeld(world.trade) - reserved < BOTTLES_PER_BUYER * buyers.length;
    if (isShort && demandOf(world, id) > LEAST_DEMAND) mixBatches(player, recipe, 1);
    keepUp(good);
  }
  planBrews(good);
}
