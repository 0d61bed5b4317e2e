import { expect, it } from 'vitest';
import { cell, sandbox } from '../../tests/support';
import { area, inArea } from '../core/tiles';
import { gameOf } from '../game/game';
import { detourFrom } from './detour';
import { cellsAlong } from './route';

const { grid, nav } = gameOf(sandbox()).site;
const [start, end] = [cell(14, -10), cell(14, -3)];
const straight = nav.route(grid.index(start), grid.index(end));

it('goes round what is avoided, to the same end', () => {
  const isAvoided = (at) => inArea(area(13, -7, 3, 2), at);
  const cells = cellsAlong(start, detourFrom(grid, start, straight, isAvoided));
  expect(cellsAlong(start, straight).some(isAvoided)).toBe(true);
  expect([cells.filter(isAvoided), cells.at(-1)]).toEqual([[], end]);
});

it('finds no way when the end is avoided, or is cut off by what is', () => {
  for (const row of [end.z, -6]) expect(detourFrom(grid, start, straight, ({ z }) => z === row)).toBeNull();
});
