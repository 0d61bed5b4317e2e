import * as v from 'valibot';
import { whole } from '../../core/numbers';
import { BREW_IDS } from '../../items/processes';
import { buyKey } from '../../town/keys';
import { collectBrews, startBrew } from '../../trade/brewing';
import { buyLacking } from '../../trade/delivery';
import { forgetRecipe, MAX_BATCHES, mix, nameRecipe, needsOf } from '../../trade/mixing';
import { learnTaste } from '../../trade/offers';
import { begForSyrup, buy, SHOP_IDS } from '../../trade/shops';
import { GARDEN_SLOTS } from '../../trade/trade';
import { buyerId, name, recipe } from '../fields';
import { command } from './command';

const batches = whole(1, MAX_BATCHES);

export const TRADE_COMMANDS = {
  buyKey: command('trade', { keyId: v.string() }, ({ world }, { keyId }) => buyKey(world, keyId)),
  buy: command('trade', { shopId: v.picklist(SHOP_IDS), refId: v.string(), count: whole(1, 100) }, (game, c) =>
    buy(game.world, c.shopId, c.refId, c.count),
  ),
  buyLacking: command('trade', { recipe, batches }, ({ world }, c) => buyLacking(world, needsOf(c.recipe, c.batches))),
  begForSyrup: command('trade', {}, ({ world }) => begForSyrup(world)),
  mix: command('trade', { recipe, batches }, ({ world, emit }, c) => mix(world, c.recipe, c.batches, emit)),
  nameRecipe: command('trade', { name, recipe }, ({ world }, c) => nameRecipe(world.trade.journal, c.name, c.recipe)),
  forgetRecipe: command('trade', { name }, ({ world }, c) => forgetRecipe(world.trade.journal, c.name)),
  greet: command('trade', { buyerId }, ({ world }, c) => learnTaste(world, c.buyerId)),
  startBrew: command('trade', { input: v.picklist(BREW_IDS), slots: whole(1, GARDEN_SLOTS) }, ({ world }, c) =>
    startBrew(world, c.input, c.slots),
  ),
  collectBrews: command('trade', { at: v.picklist(['garden', 'kettle']) }, ({ world, emit }, c) =>
    collectBrews(world, c.at, emit),
  ),
};
