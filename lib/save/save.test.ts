import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { expectSound, reload, story } from '../../tests/support';
import { roomBeds } from '../building/rooms';
import { gameOf } from '../game/game';
import { blueprintsOf, hashWorld, parseSave, piecesOf, serializeSave, step } from '../index';
import { unitsForFloor } from '../tower/tower';
import { SAVE_VERSION } from './migrations';
import { whyUnfitToSave } from './save';

const SAMPLES = readdirSync('tests/saves');
const sample = (name) => readFileSync(`tests/saves/${name}`, 'utf8');
const LATE_STORY = sample('v3-story.json');

/** The beds in each sample's rooms, as the release that wrote it counted them. */
const BEDS = {
  'v1-story.json': 0,
  'v2-rush.json': 0,
  'v2-sandbox.json': 0,
  'v2-story.json': 8,
  'v3-rush.json': 0,
  'v3-sandbox.json': 3,
  'v3-story.json': 8,
  'v4-sandbox.json': 3,
  'v5-sandbox.json': 3,
  'v6-story.json': 8,
  'v7-sandbox.json': 0,
  'v8-rush.json': 0,
  'v9-rush.json': 0,
  'v10-rush.json': 0,
  'v10-sandbox.json': 0,
  'v10-story.json': 2,
  'v11-rush.json': 0,
  'v12-story.json': 2,
  'v13-story.json': 2,
  'v14-story.json': 2,
  'v15-story.json': 0,
};

const pick = (rows, ...names) => rows.map((row) => Object.fromEntries(names.map((name) => [name, row[name]])));

/** What a player would miss, read alike from a sample's text and from the world that it opens as. */
function factsOf({ cash, xp, keys, trade, building, crew, player, story: told, tower }, pieces, blueprints) {
  return {
    wallet: { cash, xp, keys, floors: tower.floorsBuilt, stock: tower.stock },
    trade: { pantry: trade.pantry, bottles: trade.bottles, recipes: trade.journal.recipes },
    items: pick(building.items, 'type', 'at'),
    pieces: pick(pieces, 'kind', 'at', 'facing', 'itemType'),
    blueprints: pick(blueprints, 'kind', 'at', 'facing', 'requiredItemType'),
    stockpiles: pick(building.stockpiles, 'tiles', 'accepts'),
    orders: pick(building.orders, 'recipe', 'goal', 'count'),
    crew: pick(crew.workers, 'id', 'role', 'at', 'load'),
    player: pick([player], 'position', 'load'),
    goals: [told.goalsDone, told.commissionsDone],
  };
}

describe('the frozen samples', () => {
  it('cover every version', () => {
    const versions = new Set(SAMPLES.map((name) => JSON.parse(sample(name)).version));
    expect([...versions].sort((a, b) => a - b)).toEqual(Array.from({ length: SAVE_VERSION }, (_, n) => n + 1));
  });

  it.each(SAMPLES)('%s opens whole, in mid-haul, and plays on', (name) => {
    const { world } = parseSave(sample(name));
    const written = JSON.parse(sample(name)).world;
    const blueprints = written.building.blueprints.map((each) => ({ requiredItemType: 'any', ...each }));
    expect(factsOf(world, piecesOf(world), blueprintsOf(world))).toEqual(
      factsOf(written, written.building.pieces, blueprints),
    );
    expect(roomBeds(gameOf(world).site)).toHaveLength(BEDS[name]);
    expect(world.crew.workers.some(({ load }) => load)).toBe(true);
    const floors = world.tower.floorsBuilt;
    step(world, 600 * 60);
    expectSound(world);
    expect(world.tower.floorsBuilt).toBeGreaterThan(floors);
  });

  it('give the blueprints of version 1 any material', () => {
    expect(sample('v1-story.json')).not.toContain('requiredItemType');
    const { blueprints } = parseSave(sample('v1-story.json')).world.building;
    expect(new Set(blueprints.map(({ requiredItemType }) => requiredItemType))).toEqual(new Set(['any']));
  });
});

it('leaves the floors of a released game the size that they were', () => {
  const tenthOf = (name) => unitsForFloor(parseSave(sample(name)).world.tower, 10);
  const names = ['v9-rush.json', 'v6-story.json', 'v10-story.json', 'v12-story.json', 'v13-story.json'];
  expect(names.map(tenthOf)).toEqual([7, 14, 18, 22, 27]);
});

it('opens a save of version 2 with no gifts made', () => {
  expect(parseSave(sample('v2-story.json')).world.story.giftsMade).toBe(0);
});

describe('parseSave', () => {
  const save = JSON.parse(LATE_STORY);
  const reversed = (_, value) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toReversed())
      : value;

  it('gives back an equal world', () => {
    const world = story();
    step(world, 4000);
    expect(reload(world)).toEqual(world);
  });

  it.each([
    ['a byte-order mark', `\uFEFF${LATE_STORY}`],
    ['CRLF and tabs', JSON.stringify(save, null, '\t').replaceAll('\n', '\r\n')],
    ['reordered keys', JSON.stringify(save, reversed)],
  ])('reads a text with %s as the same world', (_, text) =>
    expect(serializeSave(parseSave(text).world)).toBe(serializeSave(parseSave(LATE_STORY).world)),
  );

  it.each(
    [
      [' \n', /empty/],
      [LATE_STORY.slice(0, 5000), /cut short/],
      ['name,score\n1,2', /not valid JSON/],
      ['{"game":"chess","version":1}', /another program/],
      ['null', /another program/],
      [JSON.stringify({ ...save, version: SAVE_VERSION + 1 }), /newer version/],
      [JSON.stringify({ ...save, version: 0 }), /no valid version/],
      [JSON.stringify({ ...save, world: { ...save.world, cash: 'lots' } }), /damaged \(cash/],
      [' '.repeat(32 * 1024 * 1024 + 1), /32 MB/],
      ['['.repeat(1e6), /nested too deeply/],
      [undefined, /not text/],
    ].map(([text, cause]) => ({ text, cause })),
  )('refuses with $cause', ({ text, cause }) => expect(parseSave(text).reason).toMatch(cause));

  it('refuses a blueprint that waits for itself', () => {
    const copy = JSON.parse(LATE_STORY);
    copy.world.building.blueprints[0].blocker = copy.world.building.blueprints[0].id;
    expect(parseSave(JSON.stringify(copy)).reason).toMatch(/waits for itself/);
  });

  it.each([
    ['v3-story.json', 600],
    ['v1-story.json', 100],
  ])('refuses %s with any one field damaged, or gives a world that runs soundly', (name, runs) => {
    const text = sample(name);
    // Paths are grouped by their shape, so that the one `tick` is tried as often as the hundreds of items.
    const shapes = new Map();
    (function collect(value, path) {
      const shape = path.map((key) => (/^\d+$/.test(key) ? '*' : key)).join('.');
      if (path.length > 0) shapes.set(shape, [...(shapes.get(shape) ?? []), path]);
      if (value && typeof value === 'object') for (const key of Object.keys(value)) collect(value[key], [...path, key]);
    })(JSON.parse(text), []);
    const paths = fc.constantFrom(...shapes.values()).chain((alike) => fc.constantFrom(...alike));
    const damage = fc.constantFrom(
      null,
      undefined,
      -1,
      0,
      1,
      3,
      0.5,
      2 ** 31,
      1e15,
      1e308,
      'constructor',
      '__proto__',
      '',
      true,
      false,
      [],
      {},
    );
    const property = fc.property(paths, damage, (path, value) => {
      const copy = JSON.parse(text);
      path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
      const parsed = parseSave(JSON.stringify(copy));
      if (parsed.ok) {
        step(parsed.world, 600);
        expectSound(parsed.world);
        expect(hashWorld(reload(parsed.world))).toBe(hashWorld(parsed.world));
      } else {
        expect(parsed.reason).toMatch(/\.$/);
      }
    });
    fc.assert(property, { seed: 7, numRuns: runs * Number(process.env.PROPERTY_RUNS ?? 1), endOnFailure: true });
  });
});

it('knows a world that must not replace a good save', () => {
  const world = story();
  expect(whyUnfitToSave(world)).toBeNull();
  world.trade.pantry.syrup = -1;
  expect(whyUnfitToSave(world)).toMatch(/pantry/);
});
