import { expect, it } from 'vitest';
import { cell, draw, must, story, untilBuilt } from '../../tests/support';
import { gameOf } from '../game/game';
import { countItems } from '../index';
import { restockings } from './supply';

it('makes up a shortage of planks with one round of orders, the logs to saw included', () => {
  const world = Object.assign(story(), { cash: 1000 });
  const { log, planks } = countItems(world);
  const floors = planks + 2 * log + 4;
  for (let n = 0; n < floors; n++) draw(world, 'floor', cell(11 + (n % 8), -4 - Math.floor(n / 8)), 'planks');
  const orders = restockings(gameOf(world).crew);
  expect(orders).toMatchObject([
    { itemType: 'log', count: 2 },
    { recipe: 'sawPlanks', count: 2 * log + 4 },
  ]);
  for (const order of orders) must(world, order);
  untilBuilt(world, 1800);
});
