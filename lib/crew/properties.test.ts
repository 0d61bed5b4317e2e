import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { canWalk, cell, expectSound, reload, sandbox, statuses } from '../../tests/support';
import { FACINGS } from '../core/tiles';
import { gameOf } from '../game/game';
import { countItems, dispatch, hashWorld, serializeSave, sketchOf, step, worldFromSketch } from '../index';
import { ITEM_TYPES, REQUIREMENTS } from '../items/items';
import type { Ledger } from '../items/ledger';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 1);
const settings = (numRuns) => ({ seed: 20261225, numRuns: numRuns * RUNS, endOnFailure: true });

const sketches = (letters) =>
  fc.tuple(fc.integer({ min: 3, max: 8 }), fc.integer({ min: 3, max: 8 })).chain(([width, depth]) => {
    const row = fc
      .array(fc.constantFrom(...letters), { minLength: width, maxLength: width })
      .map((each) => each.join(''));
    return fc.array(row, { minLength: depth, maxLength: depth });
  });

function actions(west, north, size, extras = []) {
  const span = (from) => fc.integer({ min: from, max: from + size });
  const at = fc.record({ x: span(west), z: span(north), level: fc.constantFrom(0, 0, 0, 1, 1, 2) });
  const area = fc.record({
    x: span(west),
    z: span(north),
    width: fc.integer({ min: 1, max: 3 }),
    depth: fc.integer({ min: 1, max: 3 }),
  });
  const requiredItemType = fc.constantFrom('any', 'any', 'bricks', 'log');
  const command = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
  const place = command('placeBlueprint', {
    at,
    requiredItemType,
    blueprint: fc.constantFrom('wall', 'wall', 'floor', 'ladder', 'ramp'),
    facing: fc.constantFrom(...FACINGS),
  });
  const action = fc.oneof(
    { weight: 8, arbitrary: place },
    { weight: 6, arbitrary: fc.integer({ min: 1, max: 500 }) },
    fc.constant('reload'),
    command('cancelBlueprint', { at }),
    { weight: 2, arbitrary: command('demolish', { at }) },
    command('setBlueprintMaterial', { at, requiredItemType }),
    command('setBlueprintUrgent', { at, urgent: fc.boolean() }),
    command('drawStockpile', { area }),
    command('eraseStockpile', { area }),
    ...extras.map((extra) => extra(command, at)),
  );
  return fc.array(action, { minLength: 40, maxLength: 90 });
}

const totalItems = (world) => Object.values(countItems(world)).reduce((a, b) => a + b) + world.building.pieces.length;

/** The indexes kept up step by step must say what indexes built afresh say. */
function expectIndexesFresh(world) {
  const [live, fresh] = [gameOf(world).site, gameOf(reload(world)).site];
  const pairs = new Map([[0, 0]]);
  for (let index = 0; index < live.grid.size; index++) {
    const [mine, theirs] = [live.nav.region(index), fresh.nav.region(index)];
    if (!pairs.has(mine)) pairs.set(mine, theirs);
    if (pairs.get(mine) !== theirs) throw new Error(`Regions differ at ${JSON.stringify(live.grid.cell(index))}`);
  }
  expect(new Set(pairs.values()).size).toBe(pairs.size);
  const counts = (ledger: Ledger, region) =>
    ['free', 'stray', 'wanted', 'ready', 'urgent'].flatMap((column) =>
      [...ITEM_TYPES, REQUIREMENTS[0]].map((type) => ledger.count(region, column, type)),
    );
  for (const [mine, theirs] of pairs) expect(counts(live.ledger, mine)).toEqual(counts(fresh.ledger, theirs));
}

/** Plays the actions on a world and on a twin that is reloaded on the way. */
function playTwins(world, list, check = () => {}) {
  let twin = reload(world);
  for (const action of list) {
    if (action === 'reload') twin = reload(twin);
    else if (typeof action === 'number') [world, twin].forEach((each) => step(each, action));
    else {
      const before = serializeSave(world);
      const result = dispatch(world, action);
      expect(dispatch(twin, action)).toEqual(result);
      if (!result.ok) expect(serializeSave(world)).toBe(before);
    }
    expectSound(world);
    check();
  }
  expect(hashWorld(twin)).toBe(hashWorld(world));
  expectIndexesFresh(world);
}

function expectRest(world) {
  const isAtRest = () => world.crew.workers.every(({ job }) => !job);
  let quiet = 0;
  for (let second = 0; quiet < 3; second++) {
    if (second > 900) throw new Error(`No rest:\n${sketchOf(world).join('\n')}\n${statuses(world).join('\n')}`);
    const taken = world.crew.workers.map(({ jobsTaken }) => jobsTaken).join();
    step(world, 60);
    quiet = isAtRest() && taken === world.crew.workers.map(({ jobsTaken }) => jobsTaken).join() ? quiet + 1 : 0;
  }
  expect(statuses(world)).not.toContain('Waiting for a free Builder');
}

describe('any sequence of commands, ticks and reloads', () => {
  it('keeps a sketch sound, loses no item, and ends at rest', () => {
    const property = fc.property(sketches('......wwbbbllllB3#'), actions(0, 0, 5), (rows, list) => {
      const world = worldFromSketch(rows);
      const items = totalItems(world);
      playTwins(world, list, () => expect(totalItems(world)).toBe(items));
      expectRest(world);
    });
    fc.assert(property, settings(120));
  });

  it('keeps a town sound', () => {
    const extras = [
      (command) => command('setRank', { rank: fc.constantFrom(0, 2, 5) }),
      (command) => command('setKey', { keyId: fc.constant('docks_key'), owned: fc.boolean() }),
      (command) => command('jumpToFloor', { floor: fc.constantFrom(0, 3, 7, 10) }),
      (command) =>
        command('addOrder', {
          recipe: fc.constantFrom('sawPlanks', 'fireTiles'),
          goal: fc.constantFrom('make', 'keep'),
          count: fc.constant(6),
        }),
      (command) =>
        command('changeRole', {
          workerId: fc.integer({ min: 1, max: 6 }),
          role: fc.constantFrom('fetcher', 'builder'),
        }),
      (command) => command('dismiss', { workerId: fc.integer({ min: 1, max: 30 }) }),
      (command) => command('callRedBull'),
      (command, at) =>
        command('movePlayer', { position: at.map(({ x, z }) => ({ x: x * 2 + 1, y: 0, z: z * 2 + 1 })) }),
    ];
    fc.assert(
      fc.property(fc.nat(1000), actions(11, 0, 6, extras), (seed, list) => playTwins(sandbox(seed), list)),
      settings(12),
    );
  });
});

describe('a small dense sketch', () => {
  it('comes to rest with nothing buildable left, and nobody shut in', () => {
    const property = fc.property(sketches('.....wwbbbbllBBBBLA#'), (rows) => {
      const world = worldFromSketch(rows);
      const { site } = gameOf(world);
      const outsides = world.crew.workers.map(({ at }) => site.grid.cell(site.outlook.anchorOf(site.regionOf(at))));
      expectRest(world);
      expectSound(world);
      world.crew.workers.forEach(({ at }, n) => expect(canWalk(world, at, outsides[n])).toBe(true));
    });
    fc.assert(property, settings(500));
  });

  it('builds every wall of a connected sketch that has the material', () => {
    const property = fc.property(sketches('..bBB'), fc.integer({ min: 1, max: 8 }), (inner, workers) => {
      const width = inner[0].length + 2;
      const world = worldFromSketch([
        ...inner.map((row) => `.${row}.`),
        ...Array(6).fill('b'.repeat(width)),
        'w'.repeat(workers).padEnd(width, '.').slice(0, width),
      ]);
      fc.pre(countItems(world).bricks >= world.building.blueprints.length);
      expectRest(world);
      expect(statuses(world)).toEqual([]);
      expect(world.crew.workers.every(({ at }) => canWalk(world, at, cell(0, 0)))).toBe(true);
    });
    fc.assert(property, settings(200));
  });
});
