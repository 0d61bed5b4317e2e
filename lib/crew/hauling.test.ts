import { describe, expect, it } from 'vitest';
import {
  cell,
  claims,
  dismissAll,
  draw,
  expectSound,
  give,
  must,
  refusal,
  reload,
  run,
  sandbox,
  standOn,
  statuses,
  story,
  until,
  untilBuilt,
} from '../../tests/support';
import { area, inArea, outlineOf, tilesOf } from '../core/tiles';
import { gameOf } from '../game/game';
import { countItems, hashWorld, sketchOf, step, worldFromSketch } from '../index';
import { DORM_DOOR, MCS_DOOR } from '../town/places';
import { labelOf, whyIdle } from './reasons';
import { shortages } from './supply';

const ONE_JOB = ['w.b...', '....B.'];
const builderOf = (world) => world.crew.workers.find(({ role }) => role === 'builder');

describe('reaching things', () => {
  it('works on when one worker is sealed off', () => {
    expect(untilBuilt(worldFromSketch(['w#w.b', '##..B']))).toBeLessThan(10);
  });

  it('takes the nearest item by walking, not through a fence', () => {
    const world = worldFromSketch(['b#w...b', '.#...B.', '.#.....', '.......']);
    untilBuilt(world);
    expect(world.building.items[0].at).toEqual(cell(0, 0));
  });

  it('says when no item can be reached, and resumes within a second of the way opening', () => {
    const world = run(worldFromSketch(['b1w..', '#1..B']), 20);
    expect(statuses(world)).toEqual(['Awaiting: Bricks (none can be reached)']);
    must(world, { type: 'demolish', at: cell(1, 0) });
    expect(until(world, () => claims(world) === 2)).toBeLessThanOrEqual(1);
  });

  it('treats a locked gate as a fence', () => {
    const world = story();
    give(world, 'tiles', 1, cell(0, -14));
    draw(world, 'floor', cell(0, -8), 'tiles');
    expect(statuses(run(world, 2))).toEqual(['Awaiting: Tiles (none can be reached)']);
    expect(shortages(gameOf(world).crew)).toEqual([['tiles', 1]]);
    world.xp = 300;
    expect(until(world, () => builderOf(world).job?.kind === 'build')).toBeLessThanOrEqual(1);
  });

  it('lets workers pass in a narrow place', () => {
    expect(untilBuilt(worldFromSketch(['Lwb#####.wl', '...........', '...#####..B']))).toBeLessThan(15);
  });

  it('fetches from under the feet of the player', () => {
    const world = story();
    standOn(world, world.depots[0].pickup);
    expect(until(world, () => world.tower.stock.concrete === 2)).toBeLessThan(60);
  });
});

describe('interruptions', () => {
  it('gives back the very item when cancelled at any moment, and refuses once built', () => {
    const ticks = untilBuilt(worldFromSketch(ONE_JOB)) * 60;
    for (let tick = 0; tick < ticks; tick += 7) {
      const world = worldFromSketch(ONE_JOB);
      const { id } = world.building.items[0];
      step(world, tick);
      must(world, { type: 'cancelBlueprint', at: cell(4, 1) });
      expect([world.building.items.map((item) => item.id), claims(world)]).toEqual([[id], 0]);
      expectSound(world);
    }
    const built = run(worldFromSketch(ONE_JOB), 10);
    expect(refusal(built, { type: 'cancelBlueprint', at: cell(4, 1) })).toMatch(/built already/);
  });

  it.each(['dismiss', 'changeRole'])('puts the load down and releases every claim on %s', (type) => {
    const world = story();
    draw(world, 'wall', cell(14, -8), 'bricks');
    const builder = builderOf(world);
    until(world, () => builder.load);
    must(world, { type, workerId: builder.id, role: 'fetcher' });
    expect([claims(world), builder.load, countItems(world).bricks]).toEqual([0, null, 20]);
  });

  it('has a tired builder finish its piece and then rest, holding nothing', () => {
    const world = story();
    draw(world, 'wall', cell(14, -8), 'bricks');
    const builder = builderOf(world);
    until(world, () => builder.load);
    builder.stamina = 1;
    until(world, () => builder.job?.kind === 'rest');
    expect([world.building.pieces.length, claims(world)]).toEqual([1, 0]);
  });

  it('lets one of two workers have an item or a blueprint', () => {
    for (const rows of [
      ['wbw', 'B.B'],
      ['wbbw', '.B..'],
    ]) {
      const world = run(worldFromSketch(rows), 1);
      expect(world.crew.workers.filter(({ job }) => job?.kind === 'build')).toHaveLength(1);
    }
  });

  it('serves a blueprint again after the player picks up its reserved item', () => {
    const world = story();
    draw(world, 'wall', cell(14, -8), 'bricks');
    step(world, 2);
    const item = gameOf(world).site.items.get(builderOf(world).job.itemId);
    standOn(world, item.at);
    must(world, { type: 'pickUpItem', itemId: item.id });
    expect([claims(world), countItems(world).bricks]).toEqual([0, 20]);
    untilBuilt(world);
    must(world, { type: 'putDownItem' });
    expect(countItems(world).bricks).toBe(19);
  });

  it('goes on from a save in mid-carry or mid-build exactly as if it had never stopped', () => {
    for (const tick of [1, 100, 130, 200, 320]) {
      const world = worldFromSketch(ONE_JOB);
      step(world, tick);
      const copy = reload(world);
      for (let n = 0; n < 300; n++) {
        step(world, 1);
        step(copy, 1);
        expect(hashWorld(copy)).toBe(hashWorld(world));
      }
    }
  });

  it('never closes a wall on the player, or round them', () => {
    const world = story();
    draw(world, 'wall', cell(14, -8), 'bricks');
    until(world, () => builderOf(world).effort > 0);
    must(world, { type: 'movePlayer', position: { x: 27.8, y: 0, z: -15 } });
    expect(statuses(run(world, 8))).toEqual([expect.stringContaining('Waiting for you to move')]);
    standOn(world, cell(0, 0));
    expect(untilBuilt(world)).toBeLessThan(30);
  });

  it('rests a worker where it stands when no bed can be reached, and in bed once one can', () => {
    const world = story();
    const { crew } = gameOf(world);
    const builder = builderOf(world);
    crew.relocate(builder, cell(0, -14));
    builder.stamina = 0;
    run(world, 2);
    expect([labelOf(crew, builder), whyIdle(crew, builder)]).toEqual(['Resting', 'Cannot reach a bed']);
    world.xp = 300;
    expect(until(world, () => labelOf(crew, builder) === 'Returning')).toBeLessThanOrEqual(1);
    until(world, () => labelOf(crew, builder) === 'Resting');
    expect(builder.at).toMatchObject(DORM_DOOR);
  });
});

describe('drawing in the Yard', () => {
  const wallAt = (at) => ({ type: 'placeBlueprint', blueprint: 'wall', at });

  it('refuses the wall that would cut off the way out, and with it the depots behind locked gates', () => {
    const world = story();
    for (const z of [-2, -1, 0]) must(world, wallAt(cell(11, z)));
    expect(refusal(world, wallAt(cell(11, 1)))).toMatch(/cut off the way out of the Yard/);
  });

  it('refuses a wall on the door of a depot, a workshop, the dorm or the tower', () => {
    const world = story();
    const doors = {
      'concrete depot': world.depots[0].pickup,
      dorm: DORM_DOOR,
      tower: MCS_DOOR,
      kiln: cell(22, 5),
      sawbench: cell(19, 5),
    };
    for (const [name, door] of Object.entries(doors))
      expect(refusal(world, wallAt({ ...door, level: 0 }))).toContain(name);
  });

  it('is not stopped by a Red Bull that is cut off already, and puts none inside a drawn enclosure', () => {
    const world = sandbox(4);
    for (const tile of outlineOf(area(12, -10, 6, 6))) must(world, wallAt({ ...tile, level: 0 }));
    standOn(world, cell(20, 0));
    for (let call = 0; call < 150; call++) {
      step(world, 1);
      must(world, { type: 'callRedBull' });
      expect(inArea(area(12, -10, 6, 6), world.redBullTile)).toBe(false);
    }
    world.redBullTile = { x: 14, z: -8 };
    must(world, wallAt(cell(13, 0)));
  });

  it('lands an item put down off the map on the nearest ground', () => {
    const world = story();
    standOn(world, world.building.items[0].at);
    must(world, { type: 'pickUpItem', itemId: world.building.items[0].id });
    must(world, { type: 'movePlayer', position: { x: 999, y: 0, z: 0 } });
    must(world, { type: 'putDownItem' });
    expectSound(world);
  });

  it('paves any open district, and builds only in the Yard', () => {
    const world = story();
    draw(world, 'floor', cell(0, 0));
    expect(refusal(world, wallAt(cell(1, 0)))).toMatch(/only pave/);
    expect(refusal(world, { ...wallAt(cell(0, -14)), blueprint: 'floor' })).toMatch(/Reach rank 2/);
    expect(refusal(world, wallAt(cell(14, -8, 4)))).toMatch(/levels 0 to 3/);
    expect(refusal(world, wallAt({ ...world.obstacles[0], level: 0 }))).toMatch(/in the way/);
    expect(refusal(world, { ...wallAt(cell(14, -8)), requiredItemType: 'gold' })).toMatch(/requiredItemType/);
  });
});

describe('stockpiles', () => {
  function hauling() {
    const world = worldFromSketch(['wbb.......', 'll........']);
    must(world, { type: 'drawStockpile', area: area(8, 0, 2, 1) });
    must(world, { type: 'drawStockpile', area: area(6, 1, 2, 1) });
    until(world, () => world.crew.workers[0].load);
    return world;
  }

  it.each([
    ['removed', () => ({ type: 'eraseStockpile', area: area(6, 1, 2, 1) })],
    ['shrunk', () => ({ type: 'eraseStockpile', area: area(6, 1) })],
    [
      'refiltered',
      (world) => ({ type: 'filterStockpile', stockpileId: world.building.stockpiles[1].id, accepts: ['tiles'] }),
    ],
  ])('reroutes carriers when one is %s in mid-haul', (_, change) => {
    const world = hauling();
    must(world, change(world));
    run(world, 60);
    const { site, crew } = gameOf(world);
    expect(world.building.items.map((item) => site.stockpiles.holds(item))).toEqual([true, true, true, true]);
    expect(crew.underWay.all()).toEqual([]);
  });

  it('comes to rest when nothing is left to do', () => {
    const world = run(hauling(), 60);
    const before = sketchOf(world);
    const { jobsTaken } = world.crew.workers[0];
    expect(sketchOf(run(world, 30))).toEqual(before);
    expect(world.crew.workers[0].jobsTaken).toBe(jobsTaken);
  });

  it('delivers an order to the stockpile picked, for cash', () => {
    const world = story();
    must(world, { type: 'drawStockpile', area: area(0, 0) });
    const order = { type: 'orderItems', stockpileId: world.building.stockpiles[1].id, itemType: 'stone', count: 10 };
    expect(refusal(world, { ...order, itemType: 'tiles' })).toMatch(/cannot be ordered/);
    must(world, order);
    expect([world.cash, world.building.items.filter(({ at }) => at.x === 0).length]).toEqual([100, 10]);
    expect(refusal(world, order)).toMatch(/room for no more/);
  });
});

describe('workshops and harvests', () => {
  function quietYard() {
    const world = story();
    dismissAll(world, 'fetcher');
    return world;
  }

  it('makes N, and keeps N in stock', () => {
    const world = quietYard();
    must(world, { type: 'addOrder', recipe: 'fireTiles', goal: 'make', count: 8 });
    must(world, { type: 'addOrder', recipe: 'sawPlanks', goal: 'keep', count: 24 });
    run(world, 400);
    expect(countItems(world)).toEqual({ log: 18, planks: 24, bricks: 20, stone: 20, tiles: 8 });
    expect(world.building.orders.map(({ goal }) => goal)).toEqual(['keep']);
  });

  it('gives logs to blueprints before the sawbench', () => {
    const world = quietYard();
    must(world, { type: 'addOrder', recipe: 'sawPlanks', goal: 'make', count: 100 });
    for (const tile of tilesOf(area(12, -9, 5, 4))) draw(world, 'floor', { ...tile, level: 0 }, 'log');
    untilBuilt(world, 900);
    expect(countItems(world).planks).toBe(20);
  });

  it('keeps from the sawbench a log that an any blueprint is ready for', () => {
    const world = quietYard();
    const { site } = gameOf(world);
    for (const item of world.building.items.slice(1)) site.items.remove(item);
    must(world, { type: 'addOrder', recipe: 'sawPlanks', goal: 'make', count: 2 });
    draw(world, 'wall', cell(14, -8));
    builderOf(world).jobsTaken = 4;
    untilBuilt(world);
    expect(world.building.pieces[0].itemType).toBe('log');
  });

  it('starves no kind of job while blueprints remain', () => {
    const world = quietYard();
    for (const tile of tilesOf(area(12, -9, 5, 4))) draw(world, 'floor', { ...tile, level: 0 }, 'stone');
    must(world, { type: 'addOrder', recipe: 'sawPlanks', goal: 'make', count: 100 });
    must(world, { type: 'markObstacle', at: world.obstacles.at(-1), marked: true });
    give(world, 'tiles', 1, cell(15, 0));
    const kinds = new Set();
    until(world, () => kinds.add(builderOf(world).job?.kind) && world.building.blueprints.length === 0, 900);
    expect([...kinds]).toEqual(expect.arrayContaining(['build', 'craft', 'harvest', 'store']));
  });

  it('returns the input of an order removed in mid-craft, and changes no other order', () => {
    const world = quietYard();
    must(world, { type: 'addOrder', recipe: 'sawPlanks', goal: 'make', count: 2 });
    must(world, { type: 'addOrder', recipe: 'fireBricks', goal: 'keep', count: 4 });
    const [first, second] = structuredClone(world.building.orders);
    until(world, () => builderOf(world).effort > 0);
    must(world, { type: 'cancelOrder', orderId: first.id });
    expect([world.building.orders, countItems(world).log, claims(world)]).toEqual([[second], 20, 0]);
  });

  it.each([
    ['wooden', 'log', 24],
    ['stone', 'stone', 23],
  ])('clears a marked %s obstacle for %s', (kind, type, count) => {
    const world = quietYard();
    const { nav, grid } = gameOf(world).site;
    const at = world.obstacles.find(
      (each) => each.kind === kind && grid.sides.some((side) => nav.region(grid.groundIndex(each) + side)),
    );
    must(world, { type: 'markObstacle', at, marked: true });
    until(world, () => !world.obstacles.includes(at));
    expect([countItems(world)[type], grid.isOpen(grid.groundIndex(at))]).toEqual([count, true]);
  });

  it('sends a Builder to the tower before any blueprint', () => {
    const world = quietYard();
    draw(world, 'wall', cell(14, -8));
    world.tower.stock.concrete = 5;
    step(world, 1);
    expect(builderOf(world).job.kind).toBe('tower');
  });

  it('supplies in the sandbox just what the blueprints are short of', () => {
    const world = sandbox();
    for (const x of [13, 14, 15]) draw(world, 'wall', cell(x, -8), 'tiles');
    must(world, { type: 'supplyShortages' });
    refusal(world, { type: 'supplyShortages' });
    untilBuilt(world);
    expect(countItems(world).tiles).toBe(0);
  });

  it('finishes the demonstration', () => {
    const world = sandbox();
    must(world, { type: 'demonstrate' });
    expect(world.crew.workers).toHaveLength(1000);
    for (let minute = 0; minute < 12 && world.building.blueprints.length > 0; minute++) step(world, 3600);
    expect(statuses(world)).toEqual([]);
    expect(new Set(world.building.pieces.filter(({ at }) => at.x > 30).map(({ itemType }) => itemType)).size).toBe(5);
    expectSound(world);
  });
});
