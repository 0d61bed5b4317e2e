import * as v from 'valibot';
import { deliverItems } from '../../building/storage';
import { whole } from '../../core/numbers';
import { accept, refuse, type Result } from '../../core/result';
import { sameTile, tilesOf, type Tile } from '../../core/tiles';
import { deliverHeap } from '../../crew/heaps';
import { dropOrder } from '../../crew/jobs/craft';
import { rerouteCarriers } from '../../crew/jobs/store';
import { commitPlainly } from '../../drawing/commit';
import { Draft } from '../../drawing/draft';
import { draftStockpile, eraseStockpiles, setMarks } from '../../drawing/groundwork';
import { addOrder, MAX_ORDER_COUNT } from '../../items/orders';
import type { Stockpile } from '../../items/supplies';
import { accepts, area, buildingItem, id, orderAim, tile, workId } from '../fields';
import type { Game } from '../game';
import { command } from './command';

function withStockpile({ site }: Game, stockpileId: number, run: (stockpile: Stockpile) => Result): Result {
  const stockpile = site.stockpiles.get(stockpileId);
  return stockpile ? run(stockpile) : refuse('That stockpile is gone.');
}

function markObstacle({ world, crew }: Game, at: Tile, marked: boolean): Result {
  if (!world.obstacles.some((each) => sameTile(each, at)))
    return refuse('There is no tree or boulder of the Yard there.');
  return commitPlainly(
    setMarks(new Draft(crew), [at], marked),
    marked ? 'That is marked already.' : 'That is not marked.',
  );
}

function cancelOrder({ world, crew }: Game, orderId: number): Result {
  const order = world.building.orders.find((each) => each.id === orderId);
  if (!order) return refuse('That order is finished or gone.');
  dropOrder(crew, order);
  return accept();
}

const count = whole(1, MAX_ORDER_COUNT);

export const SUPPLY_COMMANDS = {
  drawStockpile: command('building', { area, accepts: v.optional(accepts) }, ({ crew }, c) =>
    commitPlainly(draftStockpile(new Draft(crew), tilesOf(c.area), c.accepts)),
  ),
  eraseStockpile: command('building', { area }, ({ crew }, c) =>
    commitPlainly(eraseStockpiles(new Draft(crew), tilesOf(c.area)), 'There is no stockpile there.'),
  ),
  filterStockpile: command('building', { stockpileId: id, accepts }, (game, c) =>
    withStockpile(game, c.stockpileId, (stockpile) => {
      game.site.stockpiles.filter(stockpile, c.accepts);
      rerouteCarriers(game.crew);
      return accept();
    }),
  ),
  orderItems: command('trade', { stockpileId: id, itemType: buildingItem, count }, (game, c) =>
    withStockpile(game, c.stockpileId, (stockpile) =>
      deliverItems(game.world, game.site, stockpile, c.itemType, c.count),
    ),
  ),
  deliverHeap: command('trade', {}, ({ crew }) => deliverHeap(crew)),
  markObstacle: command('building', { at: tile, marked: v.boolean() }, (game, c) => markObstacle(game, c.at, c.marked)),
  addOrder: command('trade', { recipe: workId, goal: orderAim, count }, ({ world }, c) => addOrder(world.building, c)),
  cancelOrder: command('trade', { orderId: id }, (game, c) => cancelOrder(game, c.orderId)),
};
