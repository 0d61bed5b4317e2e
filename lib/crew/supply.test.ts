import { expect, it } from 'vitest';
import { cell, draw, must, run, story, untilBuilt } from '../../tests/support';
import { gameOf } from '../game/game';
import { countItems } from '../index';
import { isAllOnOrder, restockings } from './supply';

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

it('asks once more when more is drawn, and never again while the planks are sawn', () => {
  const world = Object.assign(story(), { cash: 1000 });
  const { crew, site } = gameOf(world);
  for (const item of world.building.items.slice()) site.items.remove(item);
  let drawn = 0;
  for (const more of [2, 6]) {
    for (const end = drawn + more; drawn < end; drawn++) draw(world, 'floor', cell(11 + drawn, -4), 'planks');
    expect(isAllOnOrder(crew)).toBe(false);
    for (const order of restockings(crew)) must(world, order);
  }
  for (let second = 0; second < 600 && world.building.blueprints.length > 0; second++) {
    expect(restockings(crew), `after ${second} s`).toEqual([]);
    run(world, 1);
  }
  expect(world.building.blueprints).toEqual([]);
});
