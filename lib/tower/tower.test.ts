import { describe, expect, it } from 'vitest';
import {
  canWalk,
  cell,
  dismissAll,
  draw,
  must,
  refusal,
  run,
  sandbox,
  standOn,
  story,
  until,
} from '../../tests/support';
import { gateInTheWay, labelOf } from '../crew/reasons';
import { workerName } from '../crew/worker';
import { gameOf } from '../game/game';
import { createWorld, materialForFloor, step } from '../index';
import { MCS_DOOR } from '../town/places';
import { lackingAhead } from './tower';

const rush = (seed = 1) => createWorld({ seed, mode: 'rush' });
const labels = (world) => world.crew.workers.map((worker) => labelOf(gameOf(world).crew, worker));

describe('materials', () => {
  it('change after floors 3 and 7, and stay glass', () => {
    expect([1, 3, 4, 7, 8, 10, 11].map(materialForFloor)).toEqual([
      'concrete',
      'concrete',
      'wood',
      'wood',
      'glass',
      'glass',
      'glass',
    ]);
  });

  it('that the next floor still needs count what the floor going up will use', () => {
    const { tower } = createWorld({ seed: 1, mode: 'rush', winter: true });
    const stock = { concrete: 8, wood: 1, glass: 6 };
    expect([0, 2, 9].map((floorsBuilt) => lackingAhead({ ...tower, stock, floorsBuilt }))).toEqual([
      { material: 'concrete', units: 4 },
      { material: 'wood', units: 5 },
      { material: 'glass', units: 0 },
    ]);
  });

  it('are built with only when the MCS holds enough, and none is lost', () => {
    const world = story();
    dismissAll(world, 'fetcher');
    Object.assign(world.tower.stock, { concrete: 4, wood: 9 });
    expect(run(world, 30).tower.work).toBe(0);
    world.tower.stock.concrete = 7;
    until(world, () => world.tower.work > 0);
    expect(until(world, () => world.tower.floorsBuilt === 1)).toBeCloseTo(12, 1);
    expect([world.tower.stock, world.xp]).toEqual([{ concrete: 2, wood: 9, glass: 0 }, 5]);
  });

  it('are fetched until stock and loads cover the floors left, and no further', () => {
    const world = sandbox();
    dismissAll(world, 'builder');
    run(world, 400);
    expect([world.tower.stock, labels(world)]).toEqual([{ concrete: 18, wood: 0, glass: 0 }, ['Idle', 'Idle', 'Idle']]);
  });

  it('are stored if the material changes under a loaded Fetcher, and the next trip is for the new one', () => {
    const world = rush();
    until(world, () => labels(world)[0] === 'Delivering Material');
    world.tower.floorsBuilt = 3;
    until(world, () => labels(world)[0] === 'Fetching Wood');
    expect([world.currentMaterial, world.tower.stock.concrete]).toEqual(['wood', 1]);
    world.tower.floorsBuilt = 7;
    step(world, 1);
    expect(labels(world)[0]).toBe('Fetching Glass');
  });

  it('wait behind a locked gate, which is named with what opens it', () => {
    const world = story();
    until(world, () => world.tower.floorsBuilt === 3, 900);
    expect(labels(run(world, 90))).toEqual(['Idle', 'Idle']);
    expect(gateInTheWay(gameOf(world).crew)).toBe('Wood is behind the gate to The Docks: Need the Docks Key');
    must(Object.assign(world, { cash: 250 }), { type: 'buyKey', keyId: 'docks_key' });
    expect(until(world, () => labels(world)[0] === 'Fetching Wood')).toBeLessThanOrEqual(1);
  });

  it('can be hauled by the player one at a time, early, or put back', () => {
    const world = rush();
    const [concrete, , glass] = world.depots;
    expect(refusal(world, { type: 'takeUnit', material: 'glass' })).toMatch(/Walk up/);
    standOn(world, concrete.pickup);
    must(world, { type: 'takeUnit', material: 'concrete' });
    expect(refusal(world, { type: 'takeUnit', material: 'concrete' })).toMatch(/one thing/);
    must(world, { type: 'returnUnit' });
    standOn(world, glass.pickup);
    must(world, { type: 'takeUnit', material: 'glass' });
    expect(refusal(world, { type: 'deliverUnit' })).toMatch(/Walk up/);
    standOn(world, MCS_DOOR);
    must(world, { type: 'deliverUnit' });
    expect(world.tower.stock).toEqual({ concrete: 0, wood: 0, glass: 1 });
  });
});

describe('the crew', () => {
  it('walks 3 m/s, and half as fast again on paving', () => {
    const seconds = (paved) => {
      const world = structuredClone(story());
      const floors = Array.from({ length: 21 }, (_, n) => ({
        id: world.building.nextId++,
        kind: 'floor',
        at: cell(n - 10, 0),
        facing: 'north',
        itemType: 'stone',
      }));
      world.building.pieces = paved ? floors : [];
      Object.assign(world.crew.workers[1], { at: cell(-10, 0), route: Array(15).fill(14), job: { kind: 'leave' } });
      return until(world, () => !world.crew.workers[1].job);
    };
    expect(seconds(false)).toBeCloseTo(10, 1);
    expect(seconds(true)).toBeCloseTo(10 / 1.5, 1);
  });

  it('finishes its delivery when tired, rests a fifth of the time, and takes up work again', () => {
    const world = rush();
    const [fetcher] = world.crew.workers;
    until(world, () => fetcher.load);
    fetcher.stamina = 1;
    until(world, () => labels(world)[0] === 'Returning');
    expect(world.tower.stock.concrete).toBe(1);
    until(world, () => labels(world)[0] === 'Resting');
    expect(until(world, () => labels(world)[0] === 'Fetching Concrete')).toBeCloseTo(60, 0);
  });

  it('gets out of bed for the story’s last floor, and for no other', () => {
    const labelOnceStocked = (world, floorsBuilt) => {
      const n = world.crew.workers.findIndex(({ role }) => role === 'builder');
      world.tower.floorsBuilt = floorsBuilt;
      world.crew.workers[n].stamina = 0;
      until(world, () => labels(world)[n] === 'Resting');
      world.tower.stock.glass = 27;
      return labels(run(world, 2))[n];
    };
    expect([labelOnceStocked(story(), 9), labelOnceStocked(story(), 8), labelOnceStocked(rush(), 9)]).toEqual([
      'Building',
      'Resting',
      'Resting',
    ]);
  });

  it('goes to the last floor rather than to bed, if a Builder', () => {
    const world = story();
    Object.assign(world.tower, { floorsBuilt: 9 }).stock.glass = 27;
    for (const worker of world.crew.workers) worker.stamina = 0;
    step(world, 1);
    expect(world.crew.workers.map(({ role, job }) => [role, job.kind])).toEqual([
      ['fetcher', 'rest'],
      ['builder', 'tower'],
    ]);
  });

  it('is hired up to the beds, each hire dearer than the last even after a dismissal', () => {
    const world = Object.assign(story(), { cash: 10_000 });
    const hire = { type: 'hire', role: 'fetcher', count: 1 };
    const price = () => {
      const before = world.cash;
      must(world, hire);
      return before - world.cash;
    };
    const prices = [price(), price(), price(), price()];
    expect(refusal(world, hire)).toMatch(/Every bed is taken/);
    dismissAll(world);
    expect([...prices, price()]).toEqual([200, 275, 450, 725, 1100]);
    expect(refusal(rush(), hire)).toMatch(/Tower Rush/);
  });

  it('carries its unit all the way when made a Builder in mid-haul', () => {
    const world = story();
    const [fetcher] = world.crew.workers;
    until(world, () => fetcher.load);
    must(world, { type: 'changeRole', workerId: fetcher.id, role: 'builder' });
    expect(until(world, () => world.tower.stock.concrete === 1)).toBeGreaterThan(4);
  });

  it('gets its breath back while idle', () => {
    const world = story();
    const builder = Object.assign(world.crew.workers[1], { stamina: 100 });
    step(world, 60);
    expect(builder.stamina).toBe(160);
  });

  it('has no two of one name, while there are names to go round', () => {
    const world = sandbox();
    for (let hires = 0; hires < 17; hires++) {
      world.building.nextId += 22;
      must(world, { type: 'hire', role: 'builder', count: 1 });
    }
    expect(new Set(world.crew.workers.map(({ id }) => workerName(id))).size).toBe(23);
  });

  it.each([1, 2, 3, 4, 5, 6])('finishes Rush %i alone in under an hour, and time runs on', (seed) => {
    const world = rush(seed);
    step(world, 3600 * 60);
    expect([world.tower.floorsBuilt, world.tower.splits.length, world.currentMaterial, world.tick]).toEqual([
      10,
      10,
      'glass',
      216_000,
    ]);
  });
});

it('pays rent for finished floors each minute', () => {
  const world = story();
  dismissAll(world);
  world.tower.floorsBuilt = 3;
  step(world, 3599);
  expect(world.cash).toBe(150);
  step(world, 1);
  expect(world.cash).toBe(180);
});

describe('Red Bull', () => {
  function drink(world) {
    world.redBullTile = { x: 0, z: 0 };
    standOn(world, world.redBullTile);
    step(world, 1);
  }

  it('appears at 300 s and not at 299, and waits', () => {
    const world = story();
    step(world, 300 * 60 - 1);
    expect(world.redBullTile).toBeNull();
    step(world, 1);
    const tile = { ...world.redBullTile };
    step(world, 400 * 60);
    expect(world.redBullTile).toEqual(tile);
    standOn(world, tile);
    step(world, 1);
    expect([world.redBullTile, world.redBullBuff.active]).toEqual([null, true]);
    expect(until(world, () => world.redBullTile) + 700).toBeCloseTo(900, 1);
  });

  it('appears only on free ground that the player can reach, away from them', () => {
    const world = sandbox();
    must(world, { type: 'setRank', rank: 0 });
    dismissAll(world);
    for (let x = -10; x < 10; x++) for (const z of [-1, 0]) draw(world, 'floor', cell(x, z));
    const { site } = gameOf(world);
    for (let call = 0; call < 200; call++) {
      step(world, 1);
      must(world, { type: 'callRedBull' });
      const at = { ...world.redBullTile, level: 0 };
      expect([site.regionOf(at), site.blueprints.allAt(site.grid.index(at)).at(0)]).toEqual([
        site.regionOf(cell(0, 3)),
        undefined,
      ]);
      expect(Math.hypot(at.x, at.z - 3)).toBeGreaterThanOrEqual(5);
    }
  });

  it('never appears behind a locked gate, even for a player who is put there', () => {
    const world = story();
    standOn(world, cell(0, -20));
    step(world, 300 * 60);
    expect(canWalk(world, cell(0, 3), { ...world.redBullTile, level: 0 })).toBe(true);
  });

  it('lasts 60 s, and a second can resets that and does not stack', () => {
    const world = story();
    drink(world);
    step(world, 30 * 60);
    drink(world);
    step(world, 60 * 60 - 1);
    expect(world.redBullBuff.active).toBe(true);
    step(world, 1);
    expect(world.redBullBuff.active).toBe(false);
  });

  it('is not taken by workers, or from a floor above', () => {
    const world = story();
    world.redBullTile = { ...world.depots[0].pickup };
    must(world, {
      type: 'movePlayer',
      position: { x: world.redBullTile.x * 2 + 1, y: 2, z: world.redBullTile.z * 2 + 1 },
    });
    until(world, () => world.tower.stock.concrete > 0);
    expect(world.redBullTile).not.toBeNull();
  });

  it('changes the pace of a walk and of a build under way', () => {
    const world = story();
    const [fetcher] = world.crew.workers;
    world.tower.stock.concrete = 5;
    until(world, () => world.tower.work > 0 && fetcher.stride > 8000);
    const pace = () => {
      const [stride, work] = [fetcher.stride, world.tower.work];
      step(world, 1);
      return [stride - fetcher.stride, world.tower.work - work];
    };
    const plain = pace();
    drink(world);
    const buffed = pace();
    expect(buffed[0] / plain[0]).toBeCloseTo(1.3, 2);
    expect(plain[1] / buffed[1]).toBeCloseTo(0.9, 5);
  });
});
