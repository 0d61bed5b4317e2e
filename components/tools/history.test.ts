import { expect, it } from 'vitest';
import { area, onGround, tilesOf } from '../../lib/core/tiles';
import { gameOf } from '../../lib/game/game';
import { countItems, sketchOf, worldFromSketch } from '../../lib/index';
import { cell, draw, give, must, untilBuilt } from '../../tests/support';
import { History } from './history';
import { TOOLS } from './tools';

function editing(rows) {
  const world = worldFromSketch(rows);
  const game = gameOf(world);
  const history = new History();
  const stroke = (tool, cells, material = 'bricks') =>
    history.apply(game, TOOLS[tool].plan(game, cells, { material, facing: 'north' }).edits);
  return { world, stroke, undo: () => history.undo(game), redo: () => history.redo(game) };
}
const ROW = tilesOf(area(0, 0, 4, 1)).map(onGround);

it.each([
  ['wall', 'LB#3'],
  ['cancel', '..#3'],
  ['swap', 'B.#3'],
])('takes back and repeats a stroke of the %s tool', (tool, after) => {
  const { world, stroke, undo, redo } = editing(['L.#3']);
  stroke(tool, ROW);
  expect(sketchOf(world)).toEqual([after]);
  undo();
  expect(sketchOf(world)).toEqual(['L.#3']);
  redo();
  expect([sketchOf(world), redo()]).toEqual([[after], 'There is nothing to redo.']);
});

it('takes down a wall that was built before its stroke was undone', () => {
  const { world, stroke, undo } = editing(['....', 'wb..']);
  stroke('wall', [cell(3, 0)]);
  untilBuilt(world);
  expect(undo()).toMatch(/taken down: 1/);
  expect([world.building.pieces, countItems(world).bricks]).toEqual([[], 1]);
});

it('says so when a stroke can no longer be undone, goes on to the one before, and does not offer to redo it', () => {
  const { world, stroke, undo, redo } = editing(['....', 'wb..']);
  stroke('wall', [cell(3, 0)], 'log');
  stroke('wall', [cell(0, 0)]);
  must(world, { type: 'cancelBlueprint', at: cell(0, 0) });
  expect([undo(), world.building.blueprints.length]).toEqual([expect.stringContaining('no longer'), 1]);
  undo();
  expect(world.building.blueprints).toEqual([]);

  redo();
  stroke('swap', [cell(3, 0)]);
  untilBuilt(world);
  expect([undo(), redo()]).toEqual([expect.stringContaining('built already'), 'There is nothing to redo.']);
});

it('lets a wall upstairs take the place of a floor that is only drawn, and gives the floor back on undo', () => {
  const { world, stroke, undo, redo } = editing(['11..']);
  const upstairs = [0, 1].map((x) => cell(x, 0, 1));
  const kinds = () => upstairs.map((at) => gameOf(world).site.blueprintInCell(at).kind);
  stroke('floor', upstairs);
  expect([stroke('wall', [upstairs[0]]), kinds()]).toEqual([undefined, ['wall', 'floor']]);
  expect([undo(), kinds()]).toEqual([undefined, ['floor', 'floor']]);
  expect([redo(), kinds()]).toEqual([undefined, ['wall', 'floor']]);
});

it('keeps a drawn floor that a wall would need to stand on', () => {
  const { world, stroke } = editing(['1..']);
  stroke('floor', [cell(1, 0, 1)]);
  stroke('wall', [cell(1, 0, 1)]);
  expect(world.building.blueprints.map(({ kind }) => kind)).toEqual(['floor']);
});

it('draws a demolished wall again in its material, and can take that back too', () => {
  const { world, stroke, undo, redo } = editing(['..4.', '....']);
  stroke('demolish', ROW);
  undo();
  expect(sketchOf(world)[0]).toBe('..S.');
  redo();
  expect(world.building.blueprints).toEqual([]);
});

it('demolishes a whole overhang in one stroke, whichever end it starts from', () => {
  const { world, stroke } = editing(['1...', 'w...']);
  give(world, 'log', 3, cell(0, 1));
  const overhang = [1, 2, 3].map((x) => cell(x, 0, 1));
  for (const at of overhang) draw(world, 'floor', at);
  untilBuilt(world);
  expect(stroke('demolish', overhang)).toBeUndefined();
  expect(world.building.pieces).toHaveLength(1);
});
