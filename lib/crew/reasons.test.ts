import { expect, it } from 'vitest';
import { cell, draw, must, story } from '../../tests/support';
import { gameOf } from '../game/game';
import { remedyFor } from './reasons';

it('names what really keeps an item short: no order, and then no input for the order', () => {
  const world = story();
  const { crew } = gameOf(world);
  expect(remedyFor(crew, 'planks')).toBe('Saw logs at the sawbench.');
  must(world, { type: 'addOrder', recipe: 'sawPlanks', goal: 'make', count: 4 });
  for (let x = -10; x < 10; x++) draw(world, 'floor', cell(x, 0), 'log');
  expect(remedyFor(crew, 'planks')).toMatch(/No logs to spare/);
});
