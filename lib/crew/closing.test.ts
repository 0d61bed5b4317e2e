import { describe, expect, it } from 'vitest';
import {
  canWalk,
  cell,
  claims,
  draw,
  give,
  must,
  refusal,
  run,
  statuses,
  until,
  untilBuilt,
} from '../../tests/support';
import { area, outlineOf, tilesOf } from '../core/tiles';
import { countItems, sketchOf, worldFromSketch } from '../index';

const everyoneCanReach = (world, to) => world.crew.workers.every(({ at }) => canWalk(world, at, to));

describe('closing a wall', () => {
  it('shuts in neither the builder nor a bystander', () => {
    const world = worldFromSketch(['.33333..', '.3wb.B..', '.3w..3..', '.33333..', '........']);
    untilBuilt(world);
    expect(everyoneCanReach(world, cell(7, 0))).toBe(true);
  });

  it('first carries out an item that another blueprint needs', () => {
    const world = worldFromSketch(['333.....', '3lBbw...', '333....L']);
    untilBuilt(world);
    expect(countItems(world).log).toBe(0);
  });

  it('also carries out an item that only an any blueprint needs', () => {
    expect(untilBuilt(worldFromSketch(['333.....', '3lBbw...', '333....A']))).toBeLessThan(30);
  });

  it('leaves an item that nobody needs', () => {
    const world = worldFromSketch(['333...', '3lBbw.', '333...']);
    untilBuilt(world);
    expect(sketchOf(world)[1]).toMatch(/^3l3/);
  });

  it("finishes two walls that each hide the other's item", () => {
    for (const middle of ['3lB.w..Lb3', '3lBw..wLb3']) {
      expect(untilBuilt(worldFromSketch(['333....333', middle, '333....333']))).toBeLessThan(40);
    }
  });

  it('waits for a blueprint that it would shut in, names it, and holds no claims', () => {
    const world = run(worldFromSketch(['3333...', '3T.Bbw.', '3333...']), 10);
    expect(statuses(world)).toEqual([
      'Awaiting: Tiles',
      'Waiting for the wall at 1, 1, level 0, which it would shut in',
    ]);
    expect(claims(world)).toBe(0);
    must(world, { type: 'cancelBlueprint', at: cell(1, 1) });
    expect(until(world, () => claims(world) > 0)).toBeLessThanOrEqual(1);
    untilBuilt(world);
  });

  it("has one of two builders yield when each stands on the other's blueprint", () => {
    const world = worldFromSketch(['.....', 'w...w', '.....']);
    give(world, 'bricks', 1, cell(0, 1));
    give(world, 'log', 1, cell(4, 1));
    const [left, right] = world.crew.workers;
    draw(world, 'wall', cell(3, 1), 'bricks');
    draw(world, 'wall', cell(2, 1), 'log');
    until(world, () => left.effort > 0 && right.effort > 0);
    expect([left.at, right.at]).toEqual([cell(2, 1), cell(3, 1)]);
    expect(untilBuilt(world)).toBeLessThan(8);
  });

  it('builds a solid block from the inside out', () => {
    const world = worldFromSketch(['w.....w', ...Array(5).fill('.BBBBB.'), 'w.....w']);
    give(world, 'bricks', 25, cell(3, 0));
    until(world, () => world.building.pieces.length === 4);
    expect(world.building.pieces.every(({ at }) => at.x > 1 && at.x < 5 && at.z > 1 && at.z < 5)).toBe(true);
    untilBuilt(world);
  });

  it('fills a dead end from the back', () => {
    const world = worldFromSketch(['######.bbw', '#BBBBB.bbw', '######.b.w']);
    untilBuilt(world);
    expect(world.building.pieces.map(({ at }) => at.x)).toEqual([1, 2, 3, 4, 5]);
  });

  it('builds from the only side that can be reached', () => {
    expect(untilBuilt(worldFromSketch(['wb.#..', '..#B..', '.###..', '......']))).toBeGreaterThan(8);
  });

  it.each([false, true])('moves an item off its cell first (stockpile: %s)', (withStockpile) => {
    const world = worldFromSketch(['w.l..', 'b....']);
    if (withStockpile) must(world, { type: 'drawStockpile', area: area(2, 0) });
    draw(world, 'wall', cell(2, 0), 'bricks');
    untilBuilt(world);
    run(world, 10);
    expect(canWalk(world, world.crew.workers[0].at, world.building.items[0].at)).toBe(true);
    expect(claims(world)).toBe(0);
  });

  it('reroutes a worker whose path it crosses', () => {
    const world = worldFromSketch(['wl..............L', '.........B.......', '........bw.......']);
    draw(world, 'wall', cell(9, 0), 'bricks');
    give(world, 'bricks', 1, cell(9, 2));
    must(world, { type: 'setBlueprintUrgent', at: cell(9, 0), urgent: true });
    world.crew.turn = 1;
    const visited = new Set();
    until(world, () => {
      const { at } = world.crew.workers[0];
      visited.add(`${at.x},${at.z}`);
      return world.building.blueprints.length === 0;
    });
    expect(visited.has('9,0')).toBe(false);
    expect(visited.has('8,0')).toBe(true);
  });
});

describe('upper levels', () => {
  function yard(workers, items) {
    const world = worldFromSketch(['w'.repeat(workers).padEnd(10, '.'), ...Array(9).fill('..........')]);
    give(world, 'planks', items, cell(9, 9));
    return world;
  }
  const HUT = area(3, 3, 4, 4);

  it.each([
    [1, cell(4, 4)],
    [6, cell(4, 4)],
    [1, cell(2, 4)],
    [6, cell(2, 4)],
  ])(
    'finishes three storeys drawn at once, with %i builders and the ladder at %o, and everyone gets down',
    (workers, ladder) => {
      const world = yard(workers, 80);
      for (const level of [2, 1, 0]) for (const tile of outlineOf(HUT)) draw(world, 'wall', { ...tile, level });
      for (const level of [0, 1, 2]) draw(world, 'ladder', { ...ladder, level });
      for (const level of [1, 2, 3]) {
        for (const tile of tilesOf(area(4, 4, 2, 2))) {
          if (tile.x !== ladder.x || tile.z !== ladder.z) draw(world, 'floor', { ...tile, level });
        }
      }
      untilBuilt(world, 2400);
      expect(everyoneCanReach(run(world, 5), cell(0, 0))).toBe(true);
    },
  );

  it('raises a stack of ladders with nothing beside it, each from the top of the last', () => {
    const world = yard(1, 4);
    for (const level of [3, 2, 1, 0]) draw(world, 'ladder', cell(4, 4, level));
    untilBuilt(world);
    expect(canWalk(world, cell(0, 0), cell(4, 4, 4))).toBe(true);
  });

  it('builds nothing but a ladder from its own cell', () => {
    const world = yard(1, 4);
    for (const level of [0, 1]) draw(world, 'ladder', cell(4, 4, level));
    draw(world, 'floor', cell(4, 4, 2));
    expect(statuses(run(world, 90))).toEqual(['Out of reach: needs a ladder or ramp']);
  });

  it('does not wall in a stack whose top ladder lacks material', () => {
    const world = worldFromSketch(['#.#...', '#.#...', '#.#...', 'wppp..']);
    for (const level of [0, 1, 2]) draw(world, 'ladder', cell(1, 0, level), level < 2 ? 'planks' : 'log');
    draw(run(world, 60), 'wall', cell(1, 2), 'planks');
    expect(statuses(run(world, 60))).toEqual(['Awaiting: Logs', expect.stringContaining('ladder at 1, 0, level 2')]);
  });

  it('goes on with a stack once a way over a wall leads to its material', () => {
    const world = worldFromSketch(['....1.......', 'wppp1.......', 'p...1......l']);
    for (const level of [0, 1, 2]) draw(world, 'ladder', cell(0, 0, level), level < 2 ? 'planks' : 'log');
    run(world, 60);
    for (const x of [3, 5]) draw(world, 'ladder', cell(x, 1), 'planks');
    expect(untilBuilt(world, 120)).toBeGreaterThan(0);
  });

  it('finishes a third storey whose ladders are drawn one at a time, after the wall at their head has gone up', () => {
    const world = yard(3, 50);
    for (const level of [0, 1, 2]) for (const tile of outlineOf(HUT)) draw(world, 'wall', { ...tile, level });
    for (const level of [0, 1, 2]) draw(run(world, 150), 'ladder', cell(7, 6, level));
    untilBuilt(world, 900);
    expect(everyoneCanReach(run(world, 5), cell(0, 0))).toBe(true);
  });

  it('keeps the way to an upper storey open while its ladder lacks material', () => {
    const world = yard(2, 20);
    for (const level of [0, 1, 2]) for (let x = 3; x < 8; x++) draw(world, 'wall', cell(x, 3, level), 'planks');
    draw(world, 'ladder', cell(2, 3), 'log');
    run(world, 200);
    give(world, 'log', 1, cell(0, 9));
    expect(untilBuilt(world)).toBeGreaterThan(0);
  });

  it('wakes a blueprint once the upper one that it waited for is out of reach anyway', () => {
    const world = worldFromSketch([
      'b.s...',
      '.BB#..',
      '3b3...',
      's#3s..',
      '......',
      'bbbbbb',
      'bbbbbb',
      'bbbbbb',
      'wbbbbb',
    ]);
    draw(world, 'ramp', cell(0, 3), 'any', 'east');
    draw(world, 'wall', cell(1, 2, 1), 'bricks');
    run(world, 11);
    for (const at of [cell(1, 2, 2), cell(3, 2), cell(0, 2, 1)]) draw(world, 'wall', at, at.level ? 'any' : 'bricks');
    expect(run(world, 600).building.pieces.map(({ kind }) => kind)).toContain('ramp');
  });

  it('says that a piece needs support, or a way up', () => {
    const world = yard(1, 5);
    for (const at of [cell(2, 2, 1), cell(6, 6), cell(6, 6, 1), cell(6, 6, 2)]) draw(world, 'wall', at);
    expect(statuses(run(world, 90)).sort()).toEqual([
      'Needs a built piece below or beside it',
      'Out of reach: needs a ladder or ramp',
    ]);
  });

  it('links a ramp both ways or not at all', () => {
    const world = yard(1, 4);
    draw(world, 'wall', cell(5, 4));
    draw(world, 'ramp', cell(5, 5), 'any', 'north');
    untilBuilt(world);
    const [ground, top] = [cell(0, 0), cell(5, 4, 1)];
    expect([canWalk(world, ground, top), canWalk(world, top, ground)]).toEqual([true, true]);
    expect(refusal(world, { type: 'placeBlueprint', blueprint: 'floor', at: cell(5, 5, 1) })).toMatch(/headroom/);
    draw(world, 'wall', cell(5, 6));
    untilBuilt(world);
    expect([canWalk(world, ground, top), canWalk(world, top, ground)]).toEqual([false, false]);
  });

  it('brings a worker and an item down when their ladder or floor goes, and keeps what holds another piece up', () => {
    const world = yard(1, 5);
    for (const [kind, at] of [
      ['ladder', cell(4, 4)],
      ['wall', cell(5, 4)],
      ['floor', cell(6, 4, 1)],
    ])
      draw(world, kind, at);
    untilBuilt(world);
    give(world, 'log', 1, cell(6, 4, 1));
    draw(world, 'wall', cell(0, 5), 'log');
    expect(refusal(world, { type: 'demolish', at: cell(5, 4) })).toMatch(/holds up/);
    until(world, () => world.crew.workers[0].at.level === 1);
    must(world, { type: 'demolish', at: cell(4, 4) });
    expect(world.crew.workers[0].at.level).toBe(0);
    expect(canWalk(world, cell(0, 0), cell(5, 4, 1))).toBe(false);
    untilBuilt(world);
    must(world, { type: 'demolish', at: cell(6, 4, 1) });
    expect(countItems(world).planks).toBe(4);
  });
});
