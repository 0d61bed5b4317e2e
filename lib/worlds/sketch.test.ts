import { describe, expect, it } from 'vitest';
import { cell, refusal, reload, story } from '../../tests/support';
import { auditWorld, countItems, createWorld, hashWorld, sketchOf, step, worldFromSketch } from '../index';

describe('sketches', () => {
  it('draw back as they were drawn, also after a save', () => {
    const rows = ['.#w.lpbst', 'LPBSTA...', '12345....'];
    expect(sketchOf(reload(worldFromSketch(rows)))).toEqual(rows);
    expect(countItems(worldFromSketch(rows))).toEqual({ log: 1, planks: 1, bricks: 1, stone: 1, tiles: 1 });
  });

  it.each([
    [['..', '...'], /row 1 is ragged/],
    [['..', '.x'], /row 1 has the unknown character "x" in column 1/],
    [['.'.repeat(513)], /row 0 is too long/],
    [Array(513).fill('.'), /row 512 is one too many/],
    [[], /row 0 is empty/],
  ])('name the row and the cause when they are wrong (%#)', (rows, message) =>
    expect(() => worldFromSketch(rows)).toThrow(message),
  );

  it('may be 512 tiles each way', () =>
    expect(sketchOf(worldFromSketch(Array(512).fill('.'.repeat(512))))).toHaveLength(512));
});

describe('a world', () => {
  it('is the same for the same seed, however its ticks are grouped', () => {
    const [whole, pieces] = [story(5), story(5)];
    step(whole, 20_000);
    for (let n = 0; n < 2000; n++) step(pieces, 10);
    expect(hashWorld(pieces)).toBe(hashWorld(whole));
    expect(hashWorld(story(6))).not.toBe(hashWorld(story(5)));
  });

  it('hashes the same whatever the order of its keys', () => {
    const world = story();
    expect(hashWorld(Object.fromEntries(Object.entries(structuredClone(world)).toReversed()))).toBe(hashWorld(world));
  });

  it('needs a whole seed and a known mode', () => {
    expect(() => createWorld({ seed: 1.5, mode: 'story' })).toThrow(/whole number/);
    expect(() => createWorld({ seed: 1, mode: 'epic' })).toThrow(/story, rush, sandbox/);
  });

  it.each([
    null,
    {},
    { type: 'constructor' },
    { type: 'movePlayer', position: { x: NaN, y: 0, z: 0 } },
    { type: 'cancelBlueprint', at: cell(900, 0) },
    { type: 'setRank', rank: 6 },
  ])('refuses the command %j with a sentence', (command) => expect(refusal(story(), command)).toMatch(/^[A-Z].*\.$/));

  it.each([
    ['an amount', (world) => (world.cash = -1)],
    ['owned twice', (world) => world.keys.push('docks_key', 'docks_key')],
    ['in a solid', (world) => Object.assign(world.crew.workers[0].at, cell(26, 0))],
    ['share an id', (world) => (world.building.items[0].id = world.building.items[1].id)],
    ['is gone', (world) => (world.crew.workers[1].job = { kind: 'clear', itemId: 9999 })],
    [
      'claimed twice',
      (world) => world.crew.workers.forEach((worker) => (worker.job = { kind: 'tower', targetId: 0, started: false })),
    ],
    [
      'floats',
      (world) =>
        world.building.pieces.push({
          id: world.building.nextId++,
          kind: 'wall',
          at: cell(14, -8, 2),
          facing: 'north',
          itemType: 'log',
        }),
    ],
  ])('fails the audit with "%s"', (words, damage) => {
    const world = structuredClone(story());
    damage(world);
    expect(auditWorld(world).join()).toContain(words);
  });
});
