import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { canWalk, cell, draw, give, must, refusal, sandbox, untilBuilt } from '../../tests/support';
import { roomBeds } from '../building/rooms';
import { area } from '../core/tiles';
import { gameOf } from '../game/game';
import { blueprintsOf, canSee, countItems, dispatch, piecesOf, step, worldFromSketch } from '../index';
import { draftDrag } from './tools';

const ROOM = area(2, 2, 5, 4);
const kinds = (things, level) => new Set(things.filter(({ at }) => at.level === level).map(({ kind }) => kind));

function field(workers = 3) {
  const world = worldFromSketch(['w'.repeat(workers).padEnd(18, '.'), ...Array(13).fill('.'.repeat(18))]);
  give(world, 'bricks', 500, cell(17, 13));
  return world;
}
const room = (walls, level = 0) => ({ type: 'drawRoom', area: walls, level, requiredItemType: 'bricks' });

describe('the Room tool', () => {
  it('gives a floor, walls, a door, windows and a roof, and beds once it is built', () => {
    const world = sandbox();
    must(world, { type: 'drawRoom', area: area(12, -10, 5, 4) });
    expect(kinds(blueprintsOf(world), 0)).toEqual(new Set(['floor', 'wall', 'door', 'window']));
    expect(kinds(blueprintsOf(world), 1)).toEqual(new Set(['roof']));
    untilBuilt(world);
    expect(canWalk(world, cell(0, 0), cell(13, -9))).toBe(true);
    expect(roomBeds(gameOf(world).site)).toHaveLength(3);
    draw(world, 'bed', cell(13, -9));
    untilBuilt(world);
    expect(roomBeds(gameOf(world).site)).toHaveLength(1);
  });

  it('adds a storey and a way up to a room that is built, whose roof moves up', () => {
    const world = field();
    for (const level of [0, 1]) {
      must(world, room(ROOM, level));
      untilBuilt(world);
    }
    expect(kinds(piecesOf(world), 1)).not.toContain('roof');
    expect(kinds(piecesOf(world), 2)).toEqual(new Set(['roof']));
    expect(canWalk(world, cell(0, 0), cell(5, 4, 1))).toBe(true);
  });

  it.each([
    ['the whole of a small house', 4, 16],
    ['a turret on a large one', 7, 9],
  ])('takes a drag of 3 by 3 on a roof for %s', (_, side, tiles) => {
    const world = field();
    must(world, room(area(2, 2, side, side)));
    const drag = { from: { x: 2, z: 2 }, to: { x: 4, z: 4 }, level: 0, shape: 'area', requiredItemType: 'bricks' };
    const { edits } = draftDrag(gameOf(world).crew, 'room', drag);
    expect(edits.filter(({ does, drawing }) => does === 'draw' && drawing.kind === 'roof')).toHaveLength(tiles);
  });

  it('says why it will not draw', () => {
    expect(refusal(field(), room(area(2, 2, 2, 5)))).toContain('3 by 3');
    expect(refusal(field(), room(ROOM, 1))).toContain('under all of it');
    refusal(field(), room(area(15, 2, 5, 4)));
  });

  it('has whatever it draws finished, wing by wing and storey by storey', () => {
    const side = fc.integer({ min: 3, max: 6 });
    const drag = fc.record({ width: side, depth: side, storeys: fc.integer({ min: 1, max: 3 }), waits: fc.boolean() });
    fc.assert(
      fc.property(fc.array(drag, { minLength: 1, maxLength: 2 }), fc.integer({ min: 1, max: 4 }), (drags, workers) => {
        const world = field(workers);
        let x = 2;
        for (const { width, depth, storeys, waits } of drags) {
          for (let level = 0; level < storeys; level++) {
            const { ok } = dispatch(world, room(area(x, 2, width, depth), level));
            expect(ok || level > 0).toBe(true);
            if (waits) step(world, 40 * 60);
          }
          x += width - 1;
        }
        untilBuilt(world, 9000);
      }),
      { seed: 15, numRuns: 12 },
    );
  });
});

describe('doors, windows and fences', () => {
  it.each([
    ['wall', false, false],
    ['door', true, false],
    ['window', false, true],
    ['fence', false, true],
  ])('a %s lets people by: %s, and sight: %s', (kind, walks, sees) => {
    const world = worldFromSketch(['wb.1.', '.....', '...1.']);
    draw(world, kind, cell(3, 1));
    untilBuilt(world);
    expect([canWalk(world, cell(0, 1), cell(4, 1)), canSee(world, cell(0, 1), cell(4, 1))]).toEqual([walks, sees]);
  });

  it('take the place of a built wall, whose item comes back', () => {
    const world = worldFromSketch(['wp.3.', '.....']);
    draw(world, 'door', cell(3, 0));
    untilBuilt(world);
    expect(piecesOf(world)).toMatchObject([{ kind: 'door', itemType: 'planks' }]);
    expect(countItems(world).bricks).toBe(1);
    const again = (blueprint) => refusal(world, { type: 'placeBlueprint', blueprint, at: cell(3, 0) });
    expect(['wall', 'door'].map((kind) => again(kind).endsWith('Demolish it first.'))).toEqual([true, false]);
  });

  it('hide one cell from another just when they hide that from the first', () => {
    const rows = fc.array(fc.stringMatching(/^[....1]{8}$/), { minLength: 8, maxLength: 8 });
    const spot = fc.record({ x: fc.nat(7), z: fc.nat(7), level: fc.nat(2) });
    fc.assert(
      fc.property(rows, spot, spot, (sketch, a, b) => {
        const world = worldFromSketch(sketch);
        expect(canSee(world, a, b)).toBe(canSee(world, b, a));
      }),
      { seed: 15, numRuns: 200 },
    );
    expect(canSee(worldFromSketch(['.1', '1.']), cell(0, 0), cell(1, 1))).toBe(false);
  });
});

it('is put first whole, roof and all, by one drag on the ground', () => {
  const world = sandbox();
  must(world, { type: 'drawRoom', area: area(12, -10, 4, 4) });
  const drag = { from: { x: 12, z: -10 }, to: { x: 15, z: -7 }, level: 0, shape: 'area', facing: 'south' };
  dispatch(world, { type: 'stroke', stroke: { tool: 'urgent', requiredItemType: 'any', ...drag } });
  expect(new Set(world.building.blueprints.map(({ at, urgent }) => urgent && at.level))).toEqual(new Set([0, 1]));
});
