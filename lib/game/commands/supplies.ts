import * as v from 'valibot';
import type { Stockpile } from '../../building/building';
import { addMark, removeMark } from '../../building/marks';
import { accept, refuse, type Result } from '../../core/result';
import { onGround, sameTile, tilesOf, type Tile } from '../../core/tiles';
import { rerouteCarriers } from '../../crew/jobs/store';
import { BUILDING_ITEM_IDS, BUILDING_ITEMS, type BuildingItem } from '../../items/items';
import { addOrder, MAX_ORDER_COUNT, removeOrder } from '../../items/orders';
import { addStockpile, addToStockpile, eraseStockpiles, filterStockpile, roomIn } from '../../items/stockpiles';
import { has } from '../../town/modes';
import { pay } from '../../town/wallet';
import { area, buildingItem, id, listOf, orderAim, tile, whole, workshopRecipe } from '../fields';
import type { Game } from '../game';
import { whyNotOurGround } from '../placing';
import { command } from './command';

export function canStockpile({ world, site }: Game, on: Tile): boolean {
  return site.grid.contains(onGround(on)) && site.grid.isOpen(site.grid.groundIndex(on)) && !whyNotOurGround(world, on);
}

function withStockpile({ world }: Game, stockpileId: number, run: (stockpile: Stockpile) => Result): Result {
  const stockpile = world.building.stockpiles.find((each) => each.id === stockpileId);
  return stockpile ? run(stockpile) : refuse('That stockpile is gone.');
}

function rerouting(game: Game, result: Result): Result {
  if (result.ok) rerouteCarriers(game.crew);
  return result;
}

function deliverItems({ world, site }: Game, stockpile: Stockpile, type: BuildingItem, count: number): Result {
  const { name, price, source } = BUILDING_ITEMS[type];
  if (price === undefined && has(world, 'prices')) return refuse(`${name} cannot be ordered. ${source}.`);
  const room = roomIn(site, stockpile, type);
  if (room < count)
    return refuse(
      `That stockpile has room for ${room || 'no'} more ${name.toLowerCase()}. Draw a larger one, where the crew can reach it.`,
    );
  const paid = pay(world, (price ?? 0) * count);
  if (paid.ok) addToStockpile(site, stockpile, type, count);
  return paid;
}

function markObstacle({ world, site, crew }: Game, at: Tile, marked: boolean): Result {
  const { building } = world;
  const mark = building.marks.find((each) => sameTile(each, at));
  if (!world.obstacles.some((each) => sameTile(each, at)))
    return refuse('There is no tree or boulder of the Yard there.');
  if (Boolean(mark) === marked) return refuse(marked ? 'That is marked already.' : 'That is not marked.');
  if (mark) {
    crew.revoke(mark.id);
    removeMark(site, mark);
  } else {
    addMark(site, at);
  }
  return accept();
}

function cancelOrder({ world, crew }: Game, orderId: number): Result {
  if (!world.building.orders.some((order) => order.id === orderId)) return refuse('That order is finished or gone.');
  const crafter = world.crew.workers.find(({ job }) => job?.kind === 'craft' && job.orderId === orderId);
  if (crafter) crew.endJob(crafter);
  removeOrder(world.building, orderId);
  return accept();
}

const accepts = listOf(buildingItem, BUILDING_ITEM_IDS.length);
const count = whole(1, MAX_ORDER_COUNT);

export const SUPPLY_COMMANDS = {
  drawStockpile: command('building', { area, accepts: v.optional(accepts) }, (game, c) =>
    addStockpile(
      game.site,
      tilesOf(c.area).filter((each) => canStockpile(game, each)),
      c.accepts,
    ),
  ),
  eraseStockpile: command('building', { area }, (game, c) => rerouting(game, eraseStockpiles(game.site, c.area))),
  filterStockpile: command('building', { stockpileId: id, accepts }, (game, c) =>
    withStockpile(game, c.stockpileId, (stockpile) =>
      rerouting(game, filterStockpile(game.site, stockpile, c.accepts)),
    ),
  ),
  orderItems: command('trade', { stockpileId: id, itemType: buildingItem, count }, (game, c) =>
    withStockpile(game, c.stockpileId, (stockpile) => deliverItems(game, stockpile, c.itemType, c.count)),
  ),
  markObstacle: command('building', { at: tile, marked: v.boolean() }, (game, c) => markObstacle(game, c.at, c.marked)),
  addOrder: command('trade', { recipe: workshopRecipe, goal: orderAim, count }, ({ world }, c) =>
    addOrder(world.building, c),
  ),
  cancelOrder: command('trade', { orderId: id }, (game, c) => cancelOrder(game, c.orderId)),
};
