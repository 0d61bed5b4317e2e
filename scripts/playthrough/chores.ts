import type { PieceKind } from '../../lib/building/pieces';
import { least } from '../../lib/core/collections';
import { area, grown, outlineOf, sameTile, tilesOf, type Area, type Tile } from '../../lib/core/tiles';
import { offerFor, type Command } from '../../lib/index';
import type { Recipe } from '../../lib/items/goods';
import type { Requirement } from '../../lib/items/items';
import { depotArea, depotOf } from '../../lib/tower/depots';
import type { Material } from '../../lib/tower/materials';
import { districtOfPlace, isOpenTo } from '../../lib/town/districts';
import { MCS, placeOf } from '../../lib/town/places';
import { BUYERS } from '../../lib/trade/buyers';
import { quoteLacking } from '../../lib/trade/delivery';
import { needsOf } from '../../lib/trade/mixing';
import { offerOf, takingsFor } from '../../lib/trade/offers';
import type { ShopId } from '../../lib/trade/shops';
import type { Player } from './player';

// What both styles of play know how to do.

export const canVisit = ({ world }: Player, id: string): boolean => isOpenTo(world, districtOfPlace(id));
export const openBuyers = (player: Player): string[] => BUYERS.map(({ id }) => id).filter((id) => canVisit(player, id));

export function shopFor(player: Player, shopId: ShopId, refId: string): boolean {
  player.goTo(placeOf(shopId));
  return player.act({ type: 'buy', shopId, refId, count: 1 });
}

/** Mixes as many of the batches as the cash allows, choosing each ingredient by hand unless the recipe is saved. */
export function mixBatches(player: Player, recipe: Recipe, wanted: number): void {
  const { world } = player;
  const canAfford = (batches: number): boolean => {
    const quote = quoteLacking(world, needsOf(recipe, batches));
    return quote.ok && quote.price <= world.cash;
  };
  let batches = wanted;
  while (batches > 0 && !canAfford(batches)) batches--;
  if (batches === 0) return;
  player.goTo(placeOf('bench'));
  const name = [recipe.base, ...recipe.additives].map((id) => id.slice(0, 3)).join('');
  if (!world.trade.journal.recipes.some((saved) => saved.name === name)) {
    recipe.additives.forEach(() => player.act());
    player.act({ type: 'nameRecipe', name, recipe });
  }
  player.act({ type: 'buyLacking', recipe, batches });
  player.act({ type: 'mix', recipe, batches });
}

/** Sells the best bottles, five a click, for as long as a bottle fetches at least this much. */
export function sellTo(player: Player, buyerId: string, leastDemand: number): void {
  const { world } = player;
  player.goTo(placeOf(buyerId));
  player.act({ type: 'greet', buyerId });
  for (;;) {
    const crate = least(world.trade.bottles, ({ effects }) => -offerFor(world, buyerId, effects));
    if (!crate) return;
    const count = Math.min(5, crate.count);
    if (takingsFor(offerOf(world, buyerId, crate.effects), count >> 1).demand < leastDemand) return;
    player.act({ type: 'sell', buyerId, effects: crate.effects, count });
  }
}

export function pickUpUnit(player: Player, material: Material): void {
  if (player.world.player.load) return;
  player.goTo(depotArea(depotOf(player.world.depots, material)));
  player.act({ type: 'takeUnit', material });
}

export function deliverUnit(player: Player): void {
  if (!player.world.player.load) return;
  player.goTo(MCS);
  player.act({ type: 'deliverUnit' });
}

export function drawPieces(
  player: Player,
  blueprint: PieceKind,
  tiles: Tile[],
  level: number,
  requiredItemType: Requirement,
): void {
  player.act();
  player.act(
    ...tiles.map((tile): Command => ({ type: 'placeBlueprint', blueprint, at: { ...tile, level }, requiredItemType })),
  );
}

export function drawRoom(player: Player, walls: Area): void {
  const door = { x: walls.x + 1, z: walls.z + walls.depth - 1 };
  player.goTo(area(door.x, door.z + 2), 1);
  drawPieces(
    player,
    'wall',
    outlineOf(walls).filter((tile) => !sameTile(tile, door)),
    0,
    'any',
  );
  drawPieces(player, 'floor', tilesOf(grown(walls, -1)), 1, 'any');
}

export function makeGift(player: Player): void {
  player.goTo(placeOf('fountain'));
  player.act({ type: 'makeGift' });
}

export function takeCommission(player: Player, commissionId: string): void {
  player.goTo(placeOf('noticeboard'));
  player.act({ type: 'drawCommission', commissionId });
}
