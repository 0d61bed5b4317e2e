import fc from 'fast-check';
import { expect, it } from 'vitest';
import { canWalk, cell, draw, expectSound, give, must, run, sandbox, statuses, untilBuilt } from '../../tests/support';
import { drawingsOn, flagsOf, isSolid, standsOf } from '../building/pieces';
import { isSupported } from '../building/support';
import { randomFrom } from '../core/random';
import { area, FACINGS, grown, outlineOf, sameTile, tilesOf } from '../core/tiles';
import { commit } from '../drawing/commit';
import { Draft } from '../drawing/draft';
import { gameOf } from '../game/game';
import { blueprintsOf, piecesOf, step, worldFromSketch } from '../index';
import { Grid } from '../nav/grid';
import { Nav } from '../nav/nav';
import { NO_FREE_BUILDER } from './reasons';
const RUNS = Number(process.env.PROPERTY_RUNS ?? 1);
const SIZE = 11;

function yard(workers) {
  const world = worldFromSketch(['w'.repeat(workers).padEnd(SIZE, '.'), ...Array(SIZE - 1).fill('.'.repeat(SIZE))]);
  give(world, 'planks', 200, cell(SIZE - 1, SIZE - 1));
  return world;
}

function untilAtRest(world) {
  for (let quiet = 0; quiet < 2 && world.building.blueprints.length > 0;) {
    step(world, 60);
    quiet = world.crew.workers.some(({ job }) => job) ? 0 : quiet + 1;
    expect(world.tick).toBeLessThan(60 * 7200);
  }
  expectSound(world);
}

/** Tries many orders of building, on a bare grid and with none of the crew's own foresight. */
function hasAnOrder(built, plan) {
  for (let attempt = 0; attempt < 60; attempt++) {
    const random = randomFrom(attempt);
    const grid = new Grid(area(0, 0, SIZE, SIZE));
    for (const piece of built) grid.set(grid.index(piece.at), flagsOf(piece), true);
    const nav = new Nav(grid);
    const canReach = (placement) =>
      standsOf(grid, placement).some((stand) => nav.connects(stand, grid.groundIndex(cell(0, 0))));
    const tryToBuild = (placement, others) => {
      if (!isSupported(grid, placement) || !canReach(placement)) return false;
      const reachable = others.filter(canReach);
      nav.set(grid.index(placement.at), flagsOf(placement), true);
      if (canReach(placement) && reachable.every(canReach)) return true;
      nav.set(grid.index(placement.at), flagsOf(placement), false);
      return false;
    };
    const left = plan
      .map((each) => [random.fraction() + Number(isSolid(each)), each])
      .sort(([a], [b]) => a - b)
      .map(([, each]) => each);
    for (let next = 0; next >= 0;) {
      next = left.findIndex((each) =>
        tryToBuild(
          each,
          left.filter((other) => other !== each),
        ),
      );
      if (next >= 0) left.splice(next, 1);
    }
    if (left.length === 0) return true;
  }
  return false;
}

/** Walls and floors for each storey, with a ladder or ramp somewhere in or by it, and a flat roof. */
function storeysOf(seed) {
  const random = randomFrom(seed);
  const house = area(3, 3, 3 + random.below(3), 3 + random.below(3));
  const door = random.below(4) > 0 ? random.pick(outlineOf(house)) : cell(0, 0);
  const count = 2 + Number(random.below(4) === 0);
  const storeys = Array.from({ length: count }, (_, level) => [
    ...drawingsOn(
      random.pick(['ladder', 'ramp']),
      'any',
      level,
      [random.pick(tilesOf(grown(house, random.pick([-1, -1, 1]))))],
      random.pick(FACINGS),
    ),
    ...drawingsOn(
      'wall',
      'any',
      level,
      outlineOf(house).filter((tile) => level > 0 || !sameTile(tile, door)),
    ),
    ...drawingsOn('floor', 'any', level, level > 0 ? tilesOf(grown(house, -1)) : []),
  ]);
  return [...storeys, drawingsOn('floor', 'any', count, tilesOf(house))];
}

it.each(['at once', 'storey by storey'])('finishes any house drawn %s that can be finished in some order', (way) => {
  let finished = 0;
  const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 5 }), (seed, workers) => {
    const world = yard(workers);
    for (const stage of way === 'at once' ? [storeysOf(seed).flat()] : storeysOf(seed)) {
      commit(new Draft(gameOf(world).crew).draw(stage));
      const [built, plan] = [piecesOf(world), blueprintsOf(world)];
      untilAtRest(world);
      if (world.building.blueprints.length > 0) expect(hasAnOrder(built, plan), statuses(world).join('\n')).toBe(false);
    }
    expect(statuses(world)).not.toContain(NO_FREE_BUILDER);
    expect(world.crew.workers.every(({ at }) => canWalk(world, at, cell(0, 0)))).toBe(true);
    finished += Number(world.building.blueprints.length === 0);
  });
  fc.assert(property, { seed: 13, numRuns: 40 * RUNS, endOnFailure: true });
  expect(finished).toBeGreaterThan(3 * RUNS);
});

const built = (plan) => {
  const world = sandbox();
  for (const [kind, x, z, level, facing] of plan) draw(world, kind, cell(x, z, level), 'any', facing);
  return run(world, 240);
};

it('builds a ramp that leads nowhere, and says what the floor beyond it needs', () => {
  // prettier-ignore
  const world = built([['wall', 13, -9, 0], ['wall', 14, -9, 0], ['wall', 14, -9, 1], ['floor', 14, -9, 2], ['ramp', 12, -9, 0, 'north']]);
  expect(statuses(world)).toEqual(['Out of reach: needs a ladder or ramp']);
});

it('never has a ramp and a floor wait for each other', () => {
  // prettier-ignore
  const world = built([['ladder', 12, -8, 1], ['ladder', 13, -9, 0], ['wall', 12, -7, 0], ['wall', 12, -7, 1], ['ramp', 12, -9, 1, 'west'], ['floor', 12, -8, 2]]);
  expect(statuses(world)).toEqual([]);
});

it('builds the corners of a roof that is drawn last, from indoors', () => {
  const world = yard(2);
  const [house, inside] = [area(3, 3, 5, 5), area(4, 4, 3, 3)];
  for (const stage of [
    [
      ...drawingsOn('wall', 'any', 0, outlineOf(house).toSpliced(2, 1)),
      ...drawingsOn('ladder', 'any', 0, [cell(4, 4)]),
    ],
    [...drawingsOn('wall', 'any', 1, outlineOf(house)), ...drawingsOn('floor', 'any', 1, tilesOf(inside))],
    drawingsOn('floor', 'any', 2, tilesOf(house)),
  ]) {
    commit(new Draft(gameOf(world).crew).draw(stage));
    untilBuilt(world, 1200);
  }
  expect(world.building.pieces.filter(({ at }) => at.level === 2)).toHaveLength(25);
});

it('lands a builder and its items outside when the deck over a sealed pen comes down', () => {
  const world = worldFromSketch(['w.11111.', '..1...1.', '..1...1.', '..1...1.', '..11111.', '........']);
  give(world, 'log', 3, cell(0, 5));
  for (const [kind, at] of [
    ['ladder', cell(1, 2)],
    ['floor', cell(3, 2, 1)],
    ['floor', cell(4, 2, 1)],
  ])
    draw(world, kind, at);
  untilBuilt(world);
  give(world, 'log', 1, cell(4, 2, 1));
  gameOf(world).crew.relocate(world.crew.workers[0], cell(4, 2, 1));
  must(world, { type: 'demolish', at: cell(4, 2, 1) });
  expect([...world.crew.workers, ...world.building.items].map(({ at }) => canWalk(world, at, cell(0, 0)))).toEqual([
    true,
    true,
    true,
  ]);
});
