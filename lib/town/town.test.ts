import { describe, expect, it } from 'vitest';
import { canWalk, cell, eventsOf, must, refusal, reload, sandbox, standOn, story } from '../../tests/support';
import { inArea, onGround, tilesOf } from '../core/tiles';
import { createWorld, DISTRICTS, isDistrictUnlocked, KEY_PRICES, rankForXp, step } from '../index';
import { Nav } from '../nav/nav';
import { createGameStore, viewOf } from '../store';
import { isNight } from './clock';
import { TOWN_AREAS } from './districts';
import { doorOf, PROPS } from './places';
import { townGrid } from './terrain';
import { STREETS, TOWN_PLAN } from './townPlan';

describe('the town plan', () => {
  it('gives each district its gate, shops and buyers', () => {
    expect(DISTRICTS).toEqual({
      suburbs: {
        id: 'suburbs',
        name: 'The Suburbs',
        gate: null,
        shops: ['supplier'],
        buyers: ['doug', 'kim', 'pablo'],
      },
      downtown: {
        id: 'downtown',
        name: 'Downtown',
        gate: { type: 'rank', rank: 2 },
        shops: ['hardware'],
        buyers: ['marcus'],
      },
      docks: {
        id: 'docks',
        name: 'The Docks',
        gate: { type: 'key', keyId: 'docks_key' },
        shops: ['afterhours'],
        buyers: ['vera'],
      },
      warehouse: {
        id: 'warehouse',
        name: 'The Warehouse',
        gate: { type: 'rank', rank: 5 },
        shops: [],
        buyers: ['silas'],
      },
      yard: { id: 'yard', name: 'The Yard', gate: null, shops: [], buyers: [] },
    });
  });

  it('keeps every prop in its district, off the streets and off the others', () => {
    for (const { props, bounds } of Object.values(TOWN_PLAN)) {
      const tiles = props.flatMap(tilesOf);
      expect(tiles.filter((tile) => !inArea(bounds, tile) || STREETS.some((street) => inArea(street, tile)))).toEqual(
        [],
      );
      expect(new Set(tiles.map(({ x, z }) => `${x},${z}`)).size).toBe(tiles.length);
    }
  });

  it('leaves no ground cut off, and a free tile in front of every shop, buyer and station', () => {
    const grid = townGrid();
    const nav = new Nav(grid);
    const open = TOWN_AREAS.flatMap(tilesOf).filter((tile) => grid.isOpen(grid.groundIndex(tile)));
    const doors = PROPS.filter(({ role }) => role).map(doorOf);
    expect(
      [...open, ...doors].filter((tile) => !nav.connects(grid.groundIndex(tile), grid.groundIndex({ x: 0, z: 0 }))),
    ).toEqual([]);
  });
});

describe('gates', () => {
  it('open by rank or key alone, and an unknown district is locked', () => {
    const open = (rank, keys) =>
      Object.keys(DISTRICTS)
        .filter((id) => isDistrictUnlocked(id, rank, keys))
        .join();
    expect([open(1, []), open(2, []), open(4, ['docks_key']), open(5, [])]).toEqual([
      'suburbs,yard',
      'suburbs,downtown,yard',
      'suburbs,downtown,docks,yard',
      'suburbs,downtown,warehouse,yard',
    ]);
    for (const id of ['moon', 'constructor', '']) expect(isDistrictUnlocked(id, 6, ['docks_key'])).toBe(false);
  });

  it('open in the walk grid the moment the rank changes, and say so', () => {
    const world = story();
    const events = eventsOf(world);
    world.xp = 299;
    expect(canWalk(world, cell(0, 0), cell(0, -20))).toBe(false);
    world.xp = 300;
    expect(canWalk(world, cell(0, 0), cell(0, -20))).toBe(true);
    step(world, 0);
    expect(events).toContainEqual({
      type: 'gateMoved',
      name: 'Downtown',
      open: true,
      at: { x: 0, y: 0, z: -21 },
      by: null,
    });
  });

  it('trap neither the player nor a worker when they lock again', () => {
    const world = sandbox();
    must(world, { type: 'jumpToFloor', floor: 3 });
    must(world, { type: 'goTo', district: 'docks' });
    while (!world.crew.workers.some(({ at }) => at.x < -12)) step(world, 60);
    must(world, { type: 'setKey', keyId: 'docks_key', owned: false });
    expect(world.currentDistrict).toBe('suburbs');
    expect(world.crew.workers.every(({ at }) => canWalk(world, at, cell(0, 0)))).toBe(true);
    expect(refusal(world, { type: 'goTo', district: 'docks' })).toMatch(/Need the Docks Key/);
  });

  it("close the Yard's corridor in a Rush", () => {
    const world = createWorld({ seed: 1, mode: 'rush' });
    expect([world.player.position, world.currentDistrict]).toEqual([{ x: 26, y: 0, z: 0 }, 'yard']);
    expect(canWalk(world, cell(13, 0), onGround({ x: 0, z: 0 }))).toBe(false);
  });
});

it('keeps the last district while the player is in a corridor, and across a save', () => {
  const world = story();
  const names = [10, 11, 10, 9, 11].map((x) => {
    standOn(world, cell(x, 0));
    return world.currentDistrict;
  });
  expect([...names, reload(world).currentDistrict]).toEqual(['suburbs', 'yard', 'yard', 'suburbs', 'yard', 'yard']);
});

it('ranks by XP', () => {
  const edges = [100, 300, 700, 1500, 3000, 6000];
  expect(edges.map((xp) => [rankForXp(xp - 1).rank, rankForXp(xp).rank])).toEqual(edges.map((_, n) => [n, n + 1]));
  expect(rankForXp(1e9).rank).toBe(6);
});

it('has a night in every six minutes', () => {
  const nights = Array.from({ length: 720 }, (_, second) => isNight(second * 60));
  expect([nights[0], nights.filter(Boolean).length]).toEqual([false, 240]);
});

describe('buying a key', () => {
  it('takes the price once, at any rank and anywhere', () => {
    const world = story();
    expect([world.cash, KEY_PRICES.docks_key]).toEqual([150, 250]);
    world.cash = 249;
    expect(refusal(world, { type: 'buyKey', keyId: 'docks_key' })).toMatch(/\$250/);
    world.cash = 500;
    must(world, { type: 'buyKey', keyId: 'docks_key' });
    expect(refusal(world, { type: 'buyKey', keyId: 'docks_key' })).toMatch(/already/);
    expect(refusal(world, { type: 'buyKey', keyId: 'toString' })).toMatch(/no such key/);
    expect([world.cash, world.keys]).toEqual([250, ['docks_key']]);
  });

  it('is offered by the store, which publishes views that change only with their value', () => {
    const store = createGameStore();
    const world = story();
    const hold = viewOf();
    store.getState().open(world);
    const before = hold(world.keys);
    expect(store.getState().buyKey('docks_key')).toBe(false);
    expect(hold(world.keys)).toBe(before);
    world.cash = 250;
    expect(store.getState().buyKey('docks_key')).toBe(true);
    expect([before, hold(world.keys), store.getState().revision]).toEqual([[], ['docks_key'], 2]);
  });
});
