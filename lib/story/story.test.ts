import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  cell,
  dismissAll,
  draw,
  eventsOf,
  give,
  must,
  refusal,
  run,
  sandbox,
  standOn,
  story,
  until,
  untilBuilt,
  visit,
} from '../../tests/support';
import { textOf } from '../building/designs';
import { drawingOf } from '../building/pieces';
import { roomBeds } from '../building/rooms';
import { sum } from '../core/collections';
import { area, inArea, onGround, outlineOf, sameTile, tilesOf } from '../core/tiles';
import { DORM_BEDS } from '../crew/jobs/rest';
import { gameOf } from '../game/game';
import { countItems, createWorld, dispatch, parseSave } from '../index';
import { BUILDING_ITEMS } from '../items/items';
import { customerAtHand } from '../street/deals';
import { riskOf } from '../street/watch';
import { placeOf } from '../town/places';
import { newOutlet } from '../trade/outlets';
import { adviceOnCrates, adviceOnSelling } from './advice';
import { adviceOnRoom } from './bedrooms';
import { COMMISSIONS } from './commissionList';
import { GIFTS } from './gifts';
import { BREWERY_SPOT, GOALS, ROOM_SPOT } from './goalList';
import { currentGoal } from './goals';
import { STARTERS } from './starters';

describe('commissions', () => {
  it('use every item, each within its plot, and meet their own needs', () => {
    const pieces = COMMISSIONS.flatMap((commission) => commission.pieces);
    for (const { needs, pieces: own } of COMMISSIONS) expect(needs.filter(({ isMet }) => !isMet(own))).toEqual([]);
    expect(new Set(pieces.map(({ requiredItemType }) => requiredItemType))).toEqual(new Set(BUILDING_ITEMS));
    for (const { plot, pieces: own } of COMMISSIONS) expect(own.every(({ at }) => inArea(plot, at))).toBe(true);
  });

  it.each(COMMISSIONS)('$name can be built, and pays once', ({ id, pieces, xp, plot }) => {
    const world = sandbox();
    dismissAll(world, 'fetcher');
    for (const { requiredItemType } of pieces) give(world, requiredItemType, 1, cell(plot.x - 1, plot.z));
    must(world, { type: 'drawCommission', commissionId: id });
    untilBuilt(world, 900);
    expect(run(world, 1).xp).toBe(6000 + xp);
    const top = pieces.toSorted((a, b) => a.at.level - b.at.level).findLast(({ kind }) => kind !== 'floor');
    must(world, { type: 'demolish', at: top.at });
    draw(world, top.kind, top.at, top.requiredItemType, top.facing);
    untilBuilt(world);
    expect(run(world, 1).xp).toBe(6000 + xp);
  });

  it('pay half as much again for each further star, once', () => {
    const world = sandbox();
    const [{ id, xp, plot, pieces }] = COMMISSIONS;
    must(world, { type: 'buildAtOnce', on: true });
    must(world, { type: 'drawCommission', commissionId: id });
    expect([run(world, 1).story.stars[id], world.xp]).toEqual([1, 6000 + xp]);
    const free = tilesOf(plot).filter((tile) => !pieces.some(({ at }) => at.level === 0 && sameTile(at, tile)));
    draw(world, 'table', onGround(free.at(-1)));
    draw(world, 'lamp', onGround(free.at(-2)));
    expect([run(world, 3).story.stars[id], world.xp]).toEqual([2, 6000 + 1.5 * xp]);
  });

  it('can have their plot cleared of what the player built there, which gives the items back', () => {
    const world = sandbox();
    const [{ id, pieces }] = COMMISSIONS;
    const { at } = pieces[0];
    for (const level of [0, 1]) draw(world, 'wall', { ...at, level }, 'log');
    untilBuilt(world);
    draw(world, 'floor', pieces.at(-1).at, 'tiles');
    draw(world, 'floor', cell(14, -8), 'tiles');
    expect(refusal(world, { type: 'drawCommission', commissionId: id })).toMatch(/cannot take it/);
    must(world, { type: 'clearPlot', commissionId: id });
    expect([countItems(world).log, world.building.blueprints.length]).toEqual([20, 1]);
    refusal(world, { type: 'clearPlot', commissionId: id });
    must(world, { type: 'drawCommission', commissionId: id });
  });

  it('count a ramp that faces the wrong way as in the way, and keep their own pieces when the plot is cleared', () => {
    const world = sandbox();
    const deck = COMMISSIONS.find(({ id }) => id === 'deck');
    const [wall, ramp] = ['wall', 'ramp'].map((kind) => deck.pieces.find((piece) => piece.kind === kind));
    draw(world, 'wall', wall.at, wall.requiredItemType, wall.facing);
    untilBuilt(world);
    draw(world, 'ramp', ramp.at, ramp.requiredItemType, 'east');
    refusal(world, { type: 'drawCommission', commissionId: 'deck' });
    must(world, { type: 'clearPlot', commissionId: 'deck' });
    expect([world.building.pieces.map(drawingOf), world.building.blueprints]).toEqual([[wall], []]);
  });

  it('are not paid for in another material, or offered early', () => {
    const world = story();
    const [{ id, pieces, opensAtXp }] = COMMISSIONS;
    expect(refusal(world, { type: 'drawCommission', commissionId: id })).toMatch(/not on offer/);
    world.xp = opensAtXp;
    for (const { kind, at } of pieces) draw(world, kind, at, 'log');
    untilBuilt(world);
    expect(run(world, 1).story.commissionsDone).toEqual([]);
  });
});

describe('goals', () => {
  const shownTo = (world) => currentGoal(world, gameOf(world).crew);

  it('count in any order, and can all be skipped but the last', () => {
    const world = story();
    must(world, { type: 'nameRecipe', name: 'Plain', recipe: { base: 'syrup', additives: [] } });
    const shown = [shownTo(world).id];
    while (shown.at(-1) !== 'top') {
      must(world, { type: 'skipGoal' });
      expect(shownTo(world).target(world).width).toBeGreaterThan(0);
      shown.push(shownTo(world).id);
    }
    expect(shown.filter((id) => ['recipe', 'brewery', 'tenant', 'wagon'].includes(id))).toEqual(['brewery']);
    refusal(world, { type: 'skipGoal' });
  });

  it('point to the Supplier when the player has nothing, and to the bench when they can afford to mix', () => {
    const world = story();
    while (shownTo(world).id !== 'rank5') must(world, { type: 'skipGoal' });
    const targets = [0, 150].map((cash) => shownTo(world).target({ ...world, cash }));
    expect(targets).toEqual(['supplier', 'bench'].map(placeOf));
  });

  it('lead a beginner with bottles to someone thirsty, until one of the townsfolk has had a drink', () => {
    const world = run(story(), 10);
    while (shownTo(world).id !== 'street') must(world, { type: 'skipGoal' });
    expect(shownTo(world).target(world)).toEqual(placeOf('bench'));
    world.trade.bottles.push({ effects: [], count: 1 });
    standOn(world, shownTo(world).target(world));
    must(world, { type: 'sellInStreet', personId: world.street.townsfolk.indexOf(customerAtHand(world)) });
    expect(shownTo(world).id).toBe('haul');
  });

  it('ask for outlets in order, and say when a hire needs a bed', () => {
    const world = Object.assign(story(), { xp: 3000, cash: 9999, keys: ['docks_key'] });
    const row = (id) => GOALS.find((goal) => goal.id === id);
    Object.assign(world.tower, { floorsBuilt: 8 });
    world.trade.outlets.suburbs = newOutlet();
    expect(['outlets', 'thirdOutlet'].map((id) => row(id).isNeeded(world))).toEqual([true, false]);
    must(world, { type: 'hire', role: 'builder', count: DORM_BEDS - 2 });
    expect(row('runner').advice(world, gameOf(world).crew)).toContain('Every bed is taken');
  });

  it('pick a released story up at what it has not met yet, and its plot at the latest line', () => {
    const { world } = parseSave(readFileSync('tests/saves/v3-story.json', 'utf8'));
    const events = eventsOf(world);
    run(world, 21);
    expect([shownTo(world).id, events.filter(({ type }) => type === 'lineTold').length]).toEqual(['tenant', 1]);
    expect(world.story.linesTold).toBeGreaterThan(8);
  });

  it('mark ground for the brewery and the room where both can be drawn, on every map', () => {
    for (let seed = 1; seed <= 60; seed++) {
      const world = createWorld({ seed, mode: 'sandbox' });
      must(world, { type: 'placeDesign', design: textOf(STARTERS['First Brewery']), at: BREWERY_SPOT });
      must(world, { type: 'drawRoom', area: ROOM_SPOT });
    }
  });

  it('send a player with spare cash to the fountain while the tower waits for glass', () => {
    const world = story();
    world.story.goalsDone = GOALS.map(({ id }) => id).filter((id) => !['gifts', 'rank5'].includes(id));
    const shownWith = (floorsBuilt, cash) => {
      Object.assign(world, { cash }).tower.floorsBuilt = floorsBuilt;
      return shownTo(world).id;
    };
    expect([shownWith(6, 5000), shownWith(7, 100), shownWith(7, 5000)]).toEqual(['rank5', 'rank5', 'gifts']);
  });

  it('warn of a room too small for beds, wait while it goes up, and then ask for one again', () => {
    const world = story();
    world.story.goalsDone = GOALS.map(({ id }) => id).filter((id) => !['room', 'top'].includes(id));
    world.tower.floorsBuilt = 5;
    const drag = { from: { x: 12, z: -10 }, to: { x: 14, z: -6 }, level: 0, shape: 'area', facing: 'south' };
    const stroke = { tool: 'room', requiredItemType: 'any', ...drag };
    expect(dispatch(world, { type: 'stroke', stroke }).note).toMatch(/Too small to have beds/);
    expect(shownTo(world).id).toBe('top');
    untilBuilt(world);
    expect([shownTo(world).id, adviceOnRoom(world, gameOf(world).crew)]).toEqual(['room', 'Needs 4 tiles inside.']);
  });

  it('warn that a storey takes the beds below away, until its floor is laid', () => {
    const world = Object.assign(story(), { cash: 9000 });
    const drag = { from: { x: 12, z: -10 }, to: { x: 15, z: -6 }, level: 0, shape: 'area', facing: 'south' };
    const drawRoom = () =>
      dispatch(world, { type: 'stroke', stroke: { tool: 'room', requiredItemType: 'any', ...drag } });
    const beds = () => roomBeds(gameOf(world).site).length;
    expect(drawRoom().note ?? '').not.toMatch(/beds/);
    untilBuilt(world, 1200);
    expect([beds(), drawRoom().note, beds()]).toEqual([3, expect.stringMatching(/beds below are lost/), 0]);
    until(world, () => beds() === 3);
  });

  it('promise more XP for a crate only while loyalty can still add some', () => {
    const adviceAt = (vera) => {
      const world = story();
      world.trade.loyalty = { doug: 5, kim: 5, pablo: 5, vera };
      return adviceOnCrates(world);
    };
    expect([2, 3].map(adviceAt)).toEqual([
      'A crate earns 37 XP, and more after each request that you fill.',
      'A crate earns 39 XP, which is the most.',
    ]);
  });

  it('count a sale as unseen only when it is made with an inspector about', () => {
    const world = Object.assign(createWorld({ seed: 1, mode: 'story', inspectors: true }), { xp: 100 });
    world.trade.bottles.push({ effects: [], count: 10 });
    const sell = () => must(world, { type: 'sell', buyerId: 'doug', effects: [], count: 3 });
    visit(world, 'doug');
    run(world, 2);
    sell();
    until(world, () => world.street.inspectors.length > 0 && !riskOf(world, gameOf(world).site.grid));
    run(world, 1);
    expect(world.story.goalsDone).not.toContain('unseen');
    sell();
    expect(world.story.goalsDone).toContain('unseen');
  });

  it('say what keeps a room from being one', () => {
    const world = story();
    const advice = () => adviceOnRoom(world, gameOf(world).crew);
    const hut = area(12, -10, 4, 4);
    for (const tile of outlineOf(hut).slice(0, -2)) draw(world, 'wall', onGround(tile), 'tiles');
    draw(world, 'wall', cell(15, -7), 'tiles');
    expect(advice()).toMatch(/11\. Awaiting: Tiles/);
    give(world, 'tiles', 11, cell(14, -5));
    expect(advice()).toMatch(/free Builder\. Use Build first/);
    run(world, 1);
    expect(advice()).toBe('Pieces still to build: 11.');
    untilBuilt(world);
    expect(advice()).toBe('Needs a whole roof.');
  });

  it('suggest something else to do while every buyer is full', () => {
    const world = story();
    world.trade.bottles.push({ effects: [], count: 30 });
    for (const buyerId of ['doug', 'kim', 'pablo']) {
      expect(adviceOnSelling(world)).toBeUndefined();
      visit(world, buyerId);
      must(world, { type: 'sell', buyerId, effects: [], count: 10 });
    }
    expect(adviceOnSelling(world)).toMatch(/full for now/);
  });
});

it('takes each gift once, at the fountain, for its price', () => {
  const world = Object.assign(story(), { cash: sum(GIFTS.map(({ price }) => price)) - 1 });
  expect(refusal(world, { type: 'makeGift' })).toMatch(/Walk up/);
  visit(world, 'fountain');
  for (let made = 1; made < GIFTS.length; made++) must(world, { type: 'makeGift' });
  expect(refusal(world, { type: 'makeGift' })).toMatch(/That costs/);
  world.cash += 5001;
  must(world, { type: 'makeGift' });
  expect(refusal(world, { type: 'makeGift' })).toMatch(/full/);
  expect([world.cash, world.xp]).toEqual([5000, sum(GIFTS.map(({ xp }) => xp))]);
});

it('makes no money, XP or items from drawing, cancelling and demolishing', () => {
  const world = story();
  dismissAll(world, 'fetcher');
  const wealth = () => [world.cash, world.xp, countItems(world)];
  const before = wealth();
  for (let round = 0; round < 3; round++) {
    draw(world, 'wall', cell(14, -8));
    until(world, () => world.crew.workers[0].load);
    must(world, { type: 'cancelBlueprint', at: cell(14, -8) });
    draw(world, 'wall', cell(14, -8));
    untilBuilt(world);
    must(world, { type: 'demolish', at: cell(14, -8) });
  }
  expect(wealth()).toEqual(before);
});

it('counts a purchase only when it is what the goal names, and at once, though the clock is stopped', () => {
  const world = Object.assign(story(), { xp: 700, keys: ['docks_key'] });
  const buy = (shopId, refId) => {
    visit(world, shopId);
    must(world, { type: 'buy', shopId, refId, count: 1 });
    return world.story.goalsDone;
  };
  expect(buy('supplier', 'syrup')).not.toContain('shop');
  expect(buy('supplier', 'chili')).toContain('shop');
  expect(buy('afterhours', 'energydrink')).not.toContain('stall');
  expect(buy('afterhours', 'battery')).toContain('stall');
});
