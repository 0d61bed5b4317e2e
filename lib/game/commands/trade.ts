import * as v from 'valibot';
import { buyKey } from '../../town/keys';
import { BREW_IDS, collectBrews, startBrew } from '../../trade/brewing';
import { buyerOf, learnTaste, sell } from '../../trade/buyers';
import { buyLacking } from '../../trade/delivery';
import { forgetRecipe, MAX_BATCHES, mix, nameRecipe, needsOf } from '../../trade/mixing';
import { begForSyrup, buy, SHOP_IDS } from '../../trade/shops';
import { GARDEN_PLOTS } from '../../trade/trade';
import { buyerId, effects, HUGE, name, recipe, whole } from '../fields';
import { command, WITH_TRADE } from './command';

const batches = whole(1, MAX_BATCHES);

export const TRADE_COMMANDS = {
  buyKey: command(WITH_TRADE, { keyId: v.string() }, ({ world }, { keyId }) => buyKey(world, keyId)),
  buy: command(WITH_TRADE, { shopId: v.picklist(SHOP_IDS), refId: v.string(), count: whole(1, 100) }, (game, c) =>
    buy(game.world, c.shopId, c.refId, c.count),
  ),
  buyLacking: command(WITH_TRADE, { recipe, batches }, ({ world }, c) =>
    buyLacking(world, needsOf(c.recipe, c.batches)),
  ),
  begForSyrup: command(WITH_TRADE, {}, ({ world }) => begForSyrup(world)),
  mix: command(WITH_TRADE, { recipe, batches }, ({ world, emit }, c) => mix(world, c.recipe, c.batches, emit)),
  nameRecipe: command(WITH_TRADE, { name, recipe }, ({ world }, c) =>
    nameRecipe(world.trade.journal, c.name, c.recipe),
  ),
  forgetRecipe: command(WITH_TRADE, { name }, ({ world }, c) => forgetRecipe(world.trade.journal, c.name)),
  greet: command(WITH_TRADE, { buyerId }, ({ world }, c) => learnTaste(world, buyerOf(c.buyerId))),
  sell: command(WITH_TRADE, { buyerId, effects, count: whole(1, HUGE) }, ({ world, emit }, c) =>
    sell(world, buyerOf(c.buyerId), c.effects, c.count, emit),
  ),
  startBrew: command(WITH_TRADE, { input: v.picklist(BREW_IDS), slots: whole(1, GARDEN_PLOTS) }, ({ world }, c) =>
    startBrew(world, c.input, c.slots),
  ),
  collectBrews: command(WITH_TRADE, { at: v.picklist(['garden', 'kettle']) }, ({ world, emit }, c) =>
    collectBrews(world, c.at, emit),
  ),
};
