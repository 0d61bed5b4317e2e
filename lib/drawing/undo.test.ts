import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cell, draw, expectSound, give, must, refusal, sandbox, untilBuilt } from '../../tests/support';
import { drawingOf } from '../building/pieces';
import { area } from '../core/tiles';
import { gameOf } from '../game/game';
import { blueprintsOf, countItems, dispatch, sketchOf, worldFromSketch } from '../index';
import { COMMISSIONS } from '../story/commissionList';
import { Draft } from './draft';
import { TOOL_IDS } from './tools';
const stroke = (world, fields) => dispatch(world, { type: 'stroke', stroke: fields });
const undo = (world, { edits }) => stroke(world, { tool: 'undo', edits });
const dragOf = (tool, from, to = from, requiredItemType = 'bricks') => ({
  tool,
  from,
  to,
  level: from.level,
  shape: 'area',
  requiredItemType,
  facing: 'north',
});
const drag = (world, ...all) => stroke(world, dragOf(...all));
const ROW = [cell(0, 0), cell(3, 0)];

/** All that a stroke can change, whatever the ids and the order of the rows. */
function groundOf(world) {
  const { blueprints, pieces, stockpiles, marks } = world.building;
  const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();
  return {
    drawn: sorted(blueprints.map(drawingOf)),
    built: sorted(pieces.map(drawingOf)),
    marks: sorted(marks.map(({ x, z }) => [x, z])),
    stockpiles: structuredClone(stockpiles),
    items: countItems(world),
  };
}

it.each([
  ['wall', 'LB#3'],
  ['cancel', '..#3'],
  ['swap', 'B.#3'],
  ['demolish', 'L.#b'],
])('takes back and repeats a stroke of the %s tool', (tool, after) => {
  const world = worldFromSketch(['L.#3']);
  const made = drag(world, tool, ...ROW);
  expect(sketchOf(world)).toEqual([after]);
  const undone = undo(world, made);
  expect(sketchOf(world)).toEqual(['L.#3']);
  undo(world, undone);
  expect(sketchOf(world)).toEqual([after]);
});

it('gives back exactly what any run of strokes changed', () => {
  const at = fc.record({
    x: fc.integer({ min: 0, max: 5 }),
    z: fc.integer({ min: 0, max: 3 }),
    level: fc.constantFrom(0, 0, 1),
  });
  const drags = fc.array(fc.tuple(fc.constantFrom(...TOOL_IDS), at, at, fc.constantFrom('any', 'log')), {
    maxLength: 12,
  });
  const property = fc.property(drags, (all) => {
    const world = worldFromSketch(['.13.#.', '.L4...', '..#B5.', '......', '......', '......']);
    const past = all.map((each) => [groundOf(world), drag(world, ...each)]).filter(([, made]) => made.ok);
    for (const [before, made] of past.toReversed()) {
      expectSound(world);
      expect(undo(world, made).ok).toBe(true);
      expect(groundOf(world)).toEqual(before);
    }
  });
  fc.assert(property, { seed: 14, numRuns: 300 });
});

it('takes down a wall that was built before its stroke was undone, and redo puts it back', () => {
  const world = worldFromSketch(['....', 'wb..']);
  const made = drag(world, 'wall', cell(3, 0));
  untilBuilt(world);
  const undone = undo(world, made);
  expect([world.building.pieces, countItems(world).bricks]).toEqual([[], 1]);
  undo(world, undone);
  expect([sketchOf(world)[0][3], countItems(world).bricks]).toEqual(['3', 0]);
});

it('says why a stroke cannot be taken back, and then changes nothing', () => {
  const world = worldFromSketch(['....', 'wbb.']);
  const why = ({ edits }) => refusal(world, { type: 'stroke', stroke: { tool: 'undo', edits } });
  const drawn = drag(world, 'wall', cell(3, 0), cell(3, 0), 'any');
  const swapped = drag(world, 'swap', cell(3, 0));
  draw(world, 'wall', cell(3, 0, 1));
  untilBuilt(world);
  expect([why(swapped), why(drawn)]).toEqual([
    expect.stringContaining('built already'),
    expect.stringContaining('holds up'),
  ]);
  const other = drag(world, 'wall', cell(0, 0));
  must(world, { type: 'cancelBlueprint', at: cell(0, 0) });
  expect(why(other)).toBe('Nothing of it is left.');
});

it('draws a demolished piece again when its item has been used since', () => {
  const world = worldFromSketch(['w.4.', 'S...']);
  const made = drag(world, 'demolish', ...ROW);
  untilBuilt(world);
  expect([undo(world, made).note, blueprintsOf(world)]).toMatchObject([
    /Drawn again/,
    [{ at: cell(2, 0), requiredItemType: 'stone' }],
  ]);
});

it('takes back a commission, and gives back what was cleared from its plot', () => {
  const world = sandbox();
  const [{ id, pieces }] = COMMISSIONS;
  draw(world, 'wall', pieces[0].at, 'log');
  untilBuilt(world);
  const before = groundOf(world);
  const made = stroke(world, { tool: 'commission', commissionId: id, clearsPlot: true });
  untilBuilt(world);
  undo(world, made);
  expect(groundOf(world)).toEqual(before);
});

it('gives back each stockpile that was erased, with its own filter', () => {
  const world = worldFromSketch(['...', '...', '...']);
  must(world, { type: 'drawStockpile', area: area(1, 1), accepts: ['log'] });
  must(world, { type: 'drawStockpile', area: area(0, 0, 3, 3), accepts: ['stone'] });
  const before = groundOf(world);
  undo(world, drag(world, 'demolish', cell(0, 1), cell(2, 1)));
  expect(groundOf(world)).toEqual(before);
});

it('demolishes a whole overhang in one stroke, whichever end it starts from, and keeps what holds the rest up', () => {
  const world = worldFromSketch(['1....', 'w....']);
  give(world, 'log', 4, cell(0, 1));
  for (const x of [1, 2, 3, 4]) draw(world, 'floor', cell(x, 0, 1));
  untilBuilt(world);
  expect(drag(world, 'demolish', cell(1, 0, 1), cell(2, 0, 1)).reason).toMatch(/holds up/);
  expect(drag(world, 'demolish', cell(1, 0, 1), cell(4, 0, 1)).edits).toHaveLength(4);
});

it('refuses edits that no stroke made', () => {
  const world = worldFromSketch(['w..', '...']);
  const stockpile = { id: world.crew.workers[0].id, tiles: [{ x: 1, z: 1 }], accepts: [] };
  refusal(world, { type: 'stroke', stroke: { tool: 'undo', edits: [{ does: 'unstock', stockpile }] } });
  const { edits } = drag(world, 'stockpile', cell(2, 1));
  refusal(world, { type: 'stroke', stroke: { tool: 'undo', edits: [...edits, ...edits] } });
});

it('keeps just the walls that hold something up when a whole storey is demolished', () => {
  const world = worldFromSketch(['......', '.3333.', '......']);
  const { site, crew } = gameOf(world);
  draw(world, 'wall', cell(2, 1, 1), 'bricks');
  site.build(world.building.blueprints[0], 'bricks');
  const { refused, edits } = new Draft(crew).demolish(world.building.pieces.filter(({ at }) => at.level === 0));
  expect([refused.map(({ at }) => at), edits.length]).toEqual([[cell(2, 1)], 3]);
});
