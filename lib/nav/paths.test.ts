import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { comparePaths } from '../../scripts/bench/paths';
import { maze, rooms, streets } from '../../scripts/bench/workloads';
import { cell, reload } from '../../tests/support';
import { sum } from '../core/collections';
import { randomFrom } from '../core/random';
import { FACINGS } from '../core/tiles';
import { gameOf } from '../game/game';
import { findPath, worldFromSketch } from '../index';
import { FLOOR, RAMP } from './grid';
import { cellAfter, cellsAlong, stepLength } from './route';

describe('findPath', () => {
  it('gives every cell from first to last, and cuts no corner', () => {
    const world = worldFromSketch(['.#', '..']);
    expect(findPath(world, cell(0, 0), cell(1, 1))).toEqual([cell(0, 0), cell(0, 1), cell(1, 1)]);
    expect(findPath(world, cell(0, 0), cell(0, 0))).toEqual([cell(0, 0)]);
  });

  it('gives null for a cell that is solid, sealed off, in the air or off the map', () => {
    const world = worldFromSketch(['.#.', '.1.']);
    for (const to of [cell(1, 0), cell(1, 1), cell(2, 0), cell(0, 0, 1), cell(9, 0), cell(0.5, 0), cell(1, 1, 1)]) {
      expect(findPath(world, cell(0, 0), to)).toBeNull();
    }
  });

  it.each([
    ['a maze', maze(48, 1)],
    ['a wide maze', maze(64, 3)],
    ['rooms', rooms(64)],
    ['streets', streets(96)],
  ])('is as short as the pathfinding package finds, in %s', (_, rows) => expect(comparePaths(rows, 150).wrong).toBe(0));

  it('goes out of its way for paving', () => {
    const world = worldFromSketch(Array(3).fill('.'.repeat(12)));
    world.building.pieces = Array.from({ length: 12 }, (_, x) => ({
      kind: 'floor',
      at: cell(x, 2),
      facing: 'north',
      itemType: 'stone',
    }));
    expect(findPath(structuredClone(world), cell(0, 0), cell(11, 0)).filter(({ z }) => z === 2).length).toBeGreaterThan(
      6,
    );
  });

  it('costs what trying every step costs, in both searches, among walls, paving, ladders and ramps', () => {
    const piece = fc.record({
      kind: fc.constantFrom('wall', 'wall', 'floor', 'floor', 'floor', 'ladder', 'ramp'),
      facing: fc.constantFrom(...FACINGS),
      x: fc.nat(11),
      z: fc.nat(11),
    });
    const pieces = fc.uniqueArray(piece, {
      selector: ({ x, z }) => x * 12 + z,
      minLength: 8,
      maxLength: 90,
      size: 'max',
    });
    const property = fc.property(pieces, (list) => {
      const sketch = worldFromSketch(Array(12).fill('.'.repeat(12)));
      sketch.building.pieces = list.map(({ kind, facing, x, z }) => ({
        id: sketch.building.nextId++,
        kind,
        facing,
        at: cell(x, z),
        itemType: 'log',
      }));
      const { nav, grid } = gameOf(reload(sketch)).site;
      const costOf = (from, route) => {
        let [at, cost] = [grid.cell(from), 0];
        for (const step of route.toReversed()) {
          expect(nav.canStep(grid.index(at), step)).toBe(true);
          at = cellAfter(at, step);
          cost += stepLength(step) / (grid.has(grid.index(at), FLOOR) ? 1.5 : 1);
        }
        return [at, cost];
      };
      const cells = Array.from({ length: grid.size }, (_, index) => index).filter((index) => grid.isStandable(index));
      const from = cells.find((index) => grid.has(index, RAMP)) ?? cells[0];
      const costs = new Map([[from, 0]]);
      for (const queue = [from]; queue.length > 0;) {
        const index = queue.shift();
        for (const step of [...Array(27).keys()].filter((each) => nav.canStep(index, each))) {
          const [next, cost] = [index + nav.offsetOf(step), costs.get(index) + costOf(index, [step])[1]];
          if (cost >= (costs.get(next) ?? Infinity)) continue;
          costs.set(next, cost);
          queue.push(next);
        }
      }
      for (const to of cells.filter((_, n) => n % 5 === 0)) {
        const [jumped, walked] = [nav.route(from, to), nav.nearest(from, (index) => index === to)];
        const best = costs.has(to) ? [grid.cell(to), costs.get(to)] : null;
        expect([jumped && costOf(from, jumped), walked && costOf(from, walked.route)]).toEqual([best, best]);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

it('finds as near a cell by searching back from a few far ones as by searching outward', () => {
  for (const rows of [maze(96, 3), streets(128), rooms(128)]) {
    const { nav, grid } = gameOf(worldFromSketch(rows)).site;
    const random = randomFrom(rows.length);
    const open = Array.from({ length: grid.layer }, (_, index) => index).filter((index) => grid.isOpen(index));
    for (let round = 0; round < 60; round++) {
      const [from, ...some] = Array.from({ length: 2 + random.below(12) }, () => random.pick(open));
      const cells = new Set(some);
      const [back, outward] = [
        nav.nearestOf(from, cells, (index) => cells.has(index)),
        nav.nearest(from, (index) => cells.has(index)),
      ];
      expect(back && sum(back.route.map(stepLength))).toBe(outward && sum(outward.route.map(stepLength)));
      if (back) expect(cells).toContain(grid.index(cellsAlong(grid.cell(from), back.route).at(-1)));
    }
  }
});
