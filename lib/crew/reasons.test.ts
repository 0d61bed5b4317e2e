import { expect, it } from 'vitest';
import { canWalk, cell, dismissAll, draw, must, story } from '../../tests/support';
import { besideTile, onGround } from '../core/tiles';
import { gameOf } from '../game/game';
import { orderStatus, remedyFor, whyIdle } from './reasons';

it('names what really keeps an item short: no order, and then no input for the order', () => {
  const world = story();
  const { crew } = gameOf(world);
  expect(remedyFor(crew, 'planks')).toBe('Saw logs at the sawbench.');
  must(world, { type: 'addOrder', recipe: 'sawPlanks', goal: 'make', count: 4 });
  for (let x = -10; x < 10; x++) draw(world, 'floor', cell(x, 0), 'log');
  expect(remedyFor(crew, 'planks')).toMatch(/No logs to spare/);
});

it('has an idle Builder name a stalled order or a mark out of reach, and an order say that there is no Builder', () => {
  const world = story();
  const { crew, site } = gameOf(world);
  const builder = world.crew.workers[1];
  for (const item of world.building.items.filter(({ type }) => type === 'log')) site.items.remove(item);
  must(world, { type: 'addOrder', recipe: 'sawPlanks', goal: 'make', count: 4 });
  expect(whyIdle(crew, builder)).toMatch(/^Saw Planks: No logs to spare/);
  dismissAll(world, 'builder');
  expect(orderStatus(crew, world.building.orders[0])).toBe('There is no Builder: hire one');

  const other = story();
  const hemmedIn = other.obstacles.find((tile) =>
    besideTile(tile).every((side) => !canWalk(other, cell(0, 0), onGround(side))),
  );
  must(other, { type: 'markObstacle', at: hemmedIn, marked: true });
  expect(whyIdle(gameOf(other).crew, other.crew.workers[1])).toBe('Cannot reach a tree or boulder that is marked');
});
