import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  cell,
  dismissAll,
  draw,
  eventsOf,
  expectSound,
  must,
  refusal,
  reload,
  run,
  sandbox,
  story,
  until,
  untilBuilt,
  visit,
} from '../../tests/support';
import { textOf } from '../building/designs';
import { breweryStations } from '../building/stations';
import { sum } from '../core/collections';
import { area, onGround, outlineOf, sameCell } from '../core/tiles';
import { SHAPES } from '../drawing/drags';
import { gameOf } from '../game/game';
import { auditWorld, dispatch, findPath, hashWorld, mixOf, step } from '../index';
import { ADDITIVE_IDS } from '../items/goods';
import { cellsAlong, stepOf } from '../nav/route';
import { STARTERS } from '../story/starters';
import { exposedStations, isVisiting } from '../street/front';
import { sendInspector } from '../street/inspectors';
import { cellsSeen } from '../street/watch';
import { buyerOf } from '../trade/buyers';
import { quoteStanding } from '../trade/delivery';
import { needsOf } from '../trade/mixing';
import { BATCHES_PER_CRATE, newOutlet, OUTLETS, sellCrate } from '../trade/outlets';
import { carriedItems } from './crew';
import { hirePrice } from './hiring';
import { recipeOf } from './jobs/brew';
import { bottleneckOf, stationStatus } from './lineReasons';
import { whyIdle } from './reasons';

const FIZZ = { base: 'syrup', additives: ['liquorice', 'banana', 'cucumber'] };
const TIGHT = [
  ['vat', 12, -5],
  ['bottler', 13, -5],
];
const count = (events, type) => events.filter((event) => event.type === type).length;
const sodaAbout = (world) => [...world.building.items, ...carriedItems(world)].filter(({ soda }) => soda).length;

/** A story at rank 2 whose stations stand already, with one Brewer, two Runners and an open outlet. */
function brewing(stations = TIGHT, recipe = FIZZ) {
  const world = Object.assign(story(), { xp: 300, cash: 5000 });
  world.trade.accounts = ['supplier', 'hardware'];
  must(world, { type: 'nameRecipe', name: 'Fizz', recipe });
  for (const [kind, x, z] of stations) draw(world, kind, cell(x, z), 'any', 'south');
  untilBuilt(world);
  dismissAll(world);
  for (const role of ['brewer', 'runner', 'runner']) must(world, { type: 'hire', role, count: 1 });
  for (const outletId of ['suburbs', 'downtown']) {
    visit(world, OUTLETS[outletId].buyerId);
    must(world, { type: 'openOutlet', outletId });
  }
  return world;
}
const incomeOf = (world, seconds) => -world.cash + run(world, seconds).cash;

describe('a brewery', () => {
  it('needs rank 2', () => {
    expect(refusal(story(), { type: 'placeBlueprint', blueprint: 'vat', at: cell(12, -5) })).toContain('rank 2');
  });

  it('with one Brewer, one Runner and one outlet pays for them in five minutes', () => {
    const world = brewing();
    must(world, { type: 'dismiss', workerId: world.crew.workers[2].id });
    delete world.trade.outlets.downtown;
    expect(incomeOf(world, 300)).toBeGreaterThanOrEqual(hirePrice(0) + hirePrice(1) + OUTLETS.suburbs.price);
    expect(bottleneckOf(gameOf(world).crew)).toMatch(/outlets are full/);
  });

  it('blames a station whose front is walled off', () => {
    const walls = outlineOf(area(14, -9, 3, 4)).map(({ x, z }) => ['wall', x, z]);
    const world = brewing([...TIGHT, ...walls, ['growBed', 15, -8]]);
    expect(bottleneckOf(gameOf(world).crew)).toContain('No Brewer can reach the front of a grow bed');
  });

  it('blames heat for waiting crates while an outlet’s district is hot', () => {
    const world = brewing();
    const { crew, site } = gameOf(world);
    site.items.make('crate', 2, cell(12, -3), FIZZ);
    expect(bottleneckOf(crew)).toContain('hire another Runner');
    world.heat.suburbs = 40;
    expect(bottleneckOf(crew)).toContain('The Suburbs is hot');
  });

  it('makes a third more when it is tight and paved than when it is scattered', () => {
    const tight = brewing();
    must(tight, { type: 'hire', role: 'builder', count: 1 });
    for (const at of findPath(tight, cell(13, -4), onGround(OUTLETS.suburbs.door))) draw(tight, 'floor', at);
    untilBuilt(tight);
    const scattered = brewing([
      ['vat', 12, -9],
      ['bottler', 26, 8],
    ]);
    expect(incomeOf(tight, 480) / incomeOf(scattered, 480)).toBeGreaterThan(4 / 3);
  });

  it('grows its own base, and has townsfolk come away from the outlet drinking it', () => {
    const world = brewing([...TIGHT, ['growBed', 14, -5]], { base: 'zoomhaze', additives: [] });
    until(world, () => world.street.townsfolk.some(({ drink }) => drink?.effects.includes('visionary')), 400);
    expect(world.trade.takings.map(({ source }) => source)).toContain('outlets');
  });

  it('is not stopped by a newly saved recipe whose base it cannot get', () => {
    const world = brewing();
    must(world, { type: 'nameRecipe', name: 'Haze', recipe: { base: 'zoomhaze', additives: [] } });
    expect(recipeOf(gameOf(world).crew, world.building.pieces[0].id)).toEqual(FIZZ);
  });

  it('takes crates only to the outlets that their recipe is meant for', () => {
    const world = brewing();
    must(world, { type: 'supplyOutlet', outletId: 'suburbs', recipe: { base: 'syrup', additives: ['chili'] } });
    must(world, { type: 'supplyOutlet', outletId: 'downtown', recipe: FIZZ });
    until(world, () => world.trade.kegs.sold === 2, 300);
    const { suburbs, downtown } = world.trade.outlets;
    expect([suburbs.pouring, downtown.pouring]).toEqual([[], mixOf(FIZZ).effects]);
  });

  it("earns twice the XP for a crate to its outlet's taste, and heats the district", () => {
    const { preferredEffect } = buyerOf(OUTLETS.suburbs.buyerId);
    const liked = ADDITIVE_IDS.map((id) => ({ base: 'syrup', additives: [id] })).find((recipe) =>
      mixOf(recipe).effects.includes(preferredEffect),
    );
    const sold = [{ base: 'syrup', additives: [] }, liked].map((recipe) => {
      const world = story();
      sendInspector(world, cell(0, 0));
      world.trade.outlets.suburbs = newOutlet();
      sellCrate(world, 'suburbs', recipe, 1, () => {});
      return world;
    });
    expect(sold.map(({ xp }) => xp)).toEqual([3, 6]);
    expect(sold[0].heat.suburbs).toBeGreaterThan(0);
  });

  it('keeps the recipe of a vat that is moved', () => {
    const world = brewing();
    const vatId = () => world.building.pieces.find(({ kind }) => kind === 'vat').id;
    const recipe = { base: 'syrup', additives: ['banana'] };
    must(world, { type: 'giveRecipe', vatId: vatId(), recipe });
    const stroke = {
      tool: 'arrange',
      from: cell(12, -5),
      to: cell(15, -6),
      level: 0,
      shape: SHAPES[0],
      facing: 'south',
    };
    expect(dispatch(world, { type: 'stroke', stroke }).ok).toBe(true);
    expect(recipeOf(gameOf(world).crew, vatId())).toEqual(recipe);
  });

  it('has a Runner keep clear of an inspector in a hot district, and lose a crate that is seen there', () => {
    const world = brewing();
    const events = eventsOf(world);
    const isInTown = ({ job, load, at }) => job?.kind === 'run' && load && at.x === 9;
    until(world, () => world.crew.workers.some(isInTown));
    const runner = world.crew.workers.find(isInTown);
    const watchFrom = (x) => {
      sendInspector(world, cell(x, runner.at.z));
      Object.assign(world.street.inspectors[0], { step: stepOf(1, 0, 0), waitsUntil: world.tick + 60 });
      world.heat.suburbs = 60;
      step(world, 50);
    };
    watchFrom(0);
    const seen = cellsSeen(gameOf(world).site.grid, world, world.street.inspectors[0]);
    const ahead = cellsAlong(runner.at, runner.route);
    expect([runner.effort, ahead.filter((at) => seen.some((each) => sameCell(each, at)))]).toEqual([0, []]);
    watchFrom(runner.at.x - 1);
    expect([runner.load, count(events, 'crateTaken'), world.trade.kegs.taken]).toEqual([null, 1, 1]);
  });

  it('has the audit notice a keg that is lost or doubled', () => {
    const world = brewing();
    until(world, () => world.building.items.some(({ soda }) => soda));
    const keg = world.building.items.find(({ soda }) => soda);
    const withItems = (items) => ({ ...world, building: { ...world.building, nextId: 999, items } });
    for (const items of [[], [keg, { ...keg, id: 998 }]])
      expect(auditWorld(withItems(items))).toEqual(['A keg or crate was lost or doubled']);
  });

  it('never spends the last of the cash, and says so', () => {
    const world = Object.assign(brewing(), { cash: 60 });
    expect([incomeOf(world, 40), sodaAbout(world)]).toEqual([0, 0]);
    expect(whyIdle(gameOf(world).crew, world.crew.workers[0])).toContain('Waiting for cash');
  });

  it('loses and doubles nothing, and reloads exactly, whatever is done to it in mid-haul', () => {
    const start = brewing();
    const price = quoteStanding(start, needsOf(FIZZ, BATCHES_PER_CRATE)).price;
    const MEDDLING = {
      recipe: ({ building }) => ({
        type: 'giveRecipe',
        vatId: building.pieces[0]?.id ?? 1,
        recipe: { ...FIZZ, additives: FIZZ.additives.toReversed() },
      }),
      demolish: () => ({ type: 'demolish', at: cell(13, -5) }),
      dismiss: ({ crew }) => ({ type: 'dismiss', workerId: crew.workers.at(-1)?.id ?? 1 }),
      role: ({ crew }) => ({ type: 'changeRole', workerId: crew.workers[0]?.id ?? 1, role: 'runner' }),
      lock: (world) => Object.assign(world, { xp: 100 }) && { type: 'unstuck' },
    };
    const steps = fc.array(fc.tuple(fc.integer({ min: 1, max: 40 }), fc.constantFrom(...Object.keys(MEDDLING))), {
      minLength: 2,
      maxLength: 4,
    });
    fc.assert(
      fc.property(steps, (all) => {
        const world = reload(start);
        const events = eventsOf(world);
        for (const [seconds, name] of all) dispatch(run(world, seconds), MEDDLING[name](world));
        const copy = reload(world);
        expect(hashWorld(run(copy, 10))).toBe(hashWorld(run(world, 10)));
        const spent = start.cash + sum(events.map(({ cash = 0 }) => cash)) - world.cash;
        expect(sodaAbout(world) + count(events, 'crateSold')).toBe(spent / price);
      }),
      { seed: 17, numRuns: 15 },
    );
  }, 30_000);
});

describe('a visit to the Yard', () => {
  function visited(world) {
    const events = eventsOf(world);
    must(world, { type: 'setInspectors', on: true });
    until(world, () => count(events, 'visitAnnounced') > 0, 300);
    expect(until(world, () => isVisiting(world))).toBe(45);
    until(world, () => count(events, 'visitEnded') > 0);
    return events;
  }

  it('seals stations that stand in the open', () => {
    const world = brewing();
    expect(exposedStations(gameOf(world).site)).toHaveLength(2);
    expect(count(visited(world), 'stationSealed')).toBe(2);
    expect(stationStatus(gameOf(world).crew, breweryStations(gameOf(world).site)[0])).toContain('Sealed');
  });

  it.each(Object.keys(STARTERS))('finds no station in the %s, until it has a window', (name) => {
    const world = sandbox();
    must(world, { type: 'buildAtOnce', on: true });
    must(world, { type: 'placeDesign', design: textOf(STARTERS[name]), at: { x: 11, z: -9 } });
    expect(exposedStations(gameOf(world).site)).toEqual([]);
    expect(visited(world).at(-1)).toMatchObject({ findings: 0 });
    draw(world, 'window', cell(13, -6));
    expect(exposedStations(gameOf(world).site)).not.toEqual([]);
  });
});

it("the Tour's brewery sells a crate within three minutes, beside a tenant and a chase", () => {
  const world = sandbox();
  const events = eventsOf(world);
  must(world, { type: 'showBrewery' });
  until(world, () => count(events, 'crateSold') > 0, 180);
  must(world, { type: 'showChase' });
  expectSound(reload(world));
  until(world, () => count(events, 'caught') > 0, 10);
  expect(world.perks).toEqual(['bunkhouse']);
});
