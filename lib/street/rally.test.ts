import { expect, it } from 'vitest';
import {
  dismissAll,
  eventsOf,
  must,
  refusal,
  reload,
  run,
  sandbox,
  standOn,
  story,
  until,
  visit,
} from '../../tests/support';
import { inArea, onGround, tilesApart } from '../core/tiles';
import { gameOf } from '../game/game';
import { hashWorld } from '../index';
import { ADDITIVE_IDS, ADDITIVES } from '../items/goods';
import { newWalker } from '../people/walker';
import { interactionOf } from '../player/reach';
import { adviceOnRally, nearestThirsty, outletToRallyAt } from '../story/advice';
import {
  canRally,
  cheersInHand,
  CROWDS,
  crowdThirsts,
  describeCrowd,
  describePrizes,
  isRallying,
} from '../story/campaign';
import { GOAL_IDS } from '../story/goalList';
import { currentGoal } from '../story/goals';
import { PLOT } from '../story/plot';
import { isNight } from '../town/clock';
import { districtAt } from '../town/districts';
import { doorOf, placeOf } from '../town/places';
import { newOutlet, OUTLET_IDS, OUTLETS } from '../trade/outlets';
import { streetOffer } from './deals';
import { votesFor } from './poll';
import { answerTo } from './requests';

const HOLD = { type: 'holdRally', outletId: 'suburbs' };

const VOTE = 'a vote for repeal';

function campaign(outletId = 'suburbs', xp = 1500) {
  const world = Object.assign(story(), { xp, keys: ['docks_key'] });
  world.tower.floorsBuilt = 7;
  world.trade.outlets[outletId] = newOutlet();
  run(world, 1);
  visit(world, OUTLETS[outletId].buyerId);
  return world;
}

const guestsOf = ({ street }) => street.townsfolk.filter(({ errand, thirst }) => errand === 'rally' && thirst);

function serve(world, count) {
  for (const guest of guestsOf(world).slice(0, count)) {
    standOn(world, guest.at);
    must(world, interactionOf(world, gameOf(world).crew, true).command);
  }
}

/** Holds a rally with so many bottles that please anyone and so many that please nobody, and returns how it ended. */
function rally(world, pleasing, plain) {
  const events = eventsOf(world);
  until(world, () => canRally(world));
  visit(world, 'doug');
  world.trade.bottles = [
    { effects: crowdThirsts(world), count: pleasing },
    { effects: [], count: plain },
  ].filter(({ count }) => count > 0);
  const forecast = cheersInHand(world);
  must(world, HOLD);
  serve(world, pleasing + plain);
  const seconds = until(world, () => !isRallying(world));
  const { cheers, xp, prize } = events.findLast(({ type }) => type === 'rallyEnded');
  expect(cheers).toBe(forecast);
  return { cheers, xp, prize, seconds: Math.round(seconds) };
}

it.each(OUTLET_IDS)('gathers ten guests by the host in the %s, and each can be served with one press', (outletId) => {
  const world = campaign(outletId, 3000);
  const thirsts = crowdThirsts(world);
  world.trade.bottles = [{ effects: thirsts, count: 10 }];
  must(world, { type: 'holdRally', outletId });
  const guests = guestsOf(world);
  expect(new Set(guests.map(({ at }) => `${at.x},${at.z}`)).size).toBe(10);
  expect(new Set(guests.map(({ at }) => districtAt(at)))).toEqual(new Set([outletId]));
  expect(new Set(guests.map(({ thirst }) => thirst))).toEqual(new Set(thirsts));
  serve(world, 10);
  expect(world.street.rally.cheers).toBe(20);
});

it('counts two cheers for the bottle asked for and one for any other, and wins a vote at 14', () => {
  const world = campaign();
  const before = votesFor(world);
  expect(rally(world, 3, 7)).toEqual({ cheers: 13, xp: 13, prize: '', seconds: 0 });
  expect(votesFor(world)).toBe(before);
  expect(rally(world, 7, 0)).toEqual({ cheers: 14, xp: 14, prize: VOTE, seconds: 45 });
  expect([votesFor(world), guestsOf(world)]).toEqual([before + 1, []]);
});

it('earns more XP with loyalty in town, and still does once this floor’s vote is won', () => {
  const world = campaign();
  world.trade.loyalty = { doug: 5, kim: 3 };
  world.story.rallyVotes = 3;
  const before = world.xp;
  expect(rally(world, 10, 0)).toMatchObject({ xp: 140, prize: '' });
  expect(world.xp).toBeGreaterThan(before + 140);
  expect(world.story.rallyVotes).toBe(3);
  world.tower.floorsBuilt++;
  expect(rally(world, 10, 0)).toMatchObject({ prize: VOTE });
});

it('has a crowd with no vote to give bring units, but no more than are needed and not through a gate', () => {
  const world = campaign();
  const { tower, story: told } = world;
  dismissAll(world);
  Object.assign(tower, { floorsBuilt: 6, plan: 'story' }).stock.wood = 9;
  told.rallyVotes = 2;
  expect([1, 2].map(() => rally(world, 10, 0).prize)).toEqual(['4 Wood for the tower', '2 Wood for the tower']);
  expect([tower.stock.wood, told.rallyVotes]).toEqual([15, 2]);
  tower.floorsBuilt = 7;
  expect([1, 2].map(() => rally(world, 10, 0).prize)).toEqual([VOTE, '']);
  expect(tower.stock.glass).toBe(0);
});

it('has a fussy crowd cheer only for what it asks, and gives it less time', () => {
  const world = campaign();
  world.story.rallyVotes = 3;
  expect(rally(world, 4, 4)).toMatchObject({ cheers: 8, seconds: 35 });
});

it('says on the prompt what another bottle would raise', () => {
  const promptAt = (rallyVotes) => {
    const world = campaign();
    Object.assign(world.story, { rallyVotes });
    world.trade.bottles = [{ effects: [], count: 1 }];
    must(world, HOLD);
    standOn(world, guestsOf(world)[0].at);
    return interactionOf(world, gameOf(world).crew, true).label.split(', ')[1];
  };
  expect([0, 3].map(promptAt)).toEqual(['one cheer', 'no cheer']);
});

it('hauls nothing during the raid, and is no goal then unless a district is hot', () => {
  const world = campaign('suburbs', 3000);
  must(world, { type: 'setInspectors', on: true });
  Object.assign(world.story, { linesTold: PLOT.length, rallyVotes: 3 });
  world.story.goalsDone = GOAL_IDS.slice(0, GOAL_IDS.indexOf('rally'));
  const isGoalAt = (suburbs) =>
    Object.assign(world.heat, { suburbs }) && currentGoal(world, gameOf(world).crew).id === 'rally';
  expect([describePrizes(world), ...[39, 40].map(isGoalAt)]).toEqual(['an end to the district’s heat', false, true]);
});

it('promises a peaceful town no end to its heat during the raid', () => {
  const world = campaign();
  world.story.linesTold = PLOT.length;
  expect(rally(world, 10, 0).prize).toBe(VOTE);
});

it('keeps a restless crowd moving about its square, by night too', () => {
  const world = campaign();
  world.story.rallyVotes = 1;
  until(world, () => isNight(world.tick));
  must(world, HOLD);
  const stands = guestsOf(world).map(({ at }) => ({ ...at }));
  const guests = guestsOf(run(world, 40));
  expect(guests.filter(({ at }, n) => tilesApart(at, stands[n]) > 0).length).toBeGreaterThan(6);
  expect(guests.filter(({ at }) => tilesApart(at, placeOf('doug')) <= 7)).toHaveLength(10);
});

it('brings more inspectors for the third crowd, and is broken up by an arrest', () => {
  const world = campaign();
  const posted = () => world.street.inspectors.filter(({ district }) => district === 'suburbs');
  world.story.rallyVotes = 2;
  must(world, { type: 'setInspectors', on: true });
  run(world, 40).street.sparedUntil = world.tick + 9000;
  world.trade.bottles = [{ effects: ['visionary'], count: 4 }];
  must(world, HOLD);
  expect(posted()).toHaveLength(1);
  run(world, 3);
  expect(posted()).toHaveLength(3);
  Object.assign(posted()[0], newWalker(guestsOf(world)[0].at));
  serve(world, 1);
  const events = eventsOf(world);
  expect(until(world, () => !isRallying(world))).toBeLessThan(10);
  expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(['caught', 'rallyEnded']));
});

it('leaves the bottles that are mixed for a request', () => {
  const world = campaign();
  const [{ needs, count }] = world.street.requests;
  const person = { thirst: needs[0] };
  world.trade.bottles = [needs, [needs[0]]].map((effects) => ({ effects, count }));
  expect(streetOffer(world, person).stack.effects).toEqual([needs[0]]);
  world.trade.bottles.pop();
  standOn(world, Object.assign(world.street.townsfolk[0], newWalker(onGround({ x: 15, z: 0 })), person).at);
  expect(interactionOf(world, gameOf(world).crew, true).label).toMatch(/but a request needs it$/);
});

it('keeps a cheap bottle for the guest who wants it, whoever is served first', () => {
  const world = campaign();
  world.trade.bottles = [
    { effects: [crowdThirsts(world)[0]], count: 4 },
    { effects: ['visionary', 'floaty'], count: 6 },
  ];
  const forecast = cheersInHand(world);
  must(world, HOLD);
  serve(world, 10);
  expect([forecast, world.street.rally.cheers]).toEqual([14, 14]);
});

it('calls on those who live on this side of the gates, from furthest off', () => {
  const world = run(campaign(), 60);
  const free = world.street.townsfolk.filter(({ at }) => districtAt(at) !== 'warehouse');
  const tilesOff = new Map(free.map((person) => [person, tilesApart(person.at, doorOf(placeOf('doug')))]));
  must(world, HOLD);
  const guests = guestsOf(run(world, 2));
  const others = free.filter((person) => !guests.includes(person));
  expect(guests).toHaveLength(10);
  expect(Math.min(...guests.map((guest) => tilesOff.get(guest)))).toBeGreaterThanOrEqual(
    Math.max(...others.map((other) => tilesOff.get(other))),
  );
});

it('is not cheered by a passer-by, who does not take a counter’s prompt as a guest does', () => {
  const world = campaign();
  const promptOf = () => interactionOf(world, gameOf(world).crew, true).label;
  world.trade.bottles = [{ effects: ['spicy'], count: 1 }];
  must(world, HOLD);
  const personId = world.street.townsfolk.findIndex(({ errand }) => errand !== 'rally');
  const atBench = newWalker(onGround(doorOf(placeOf('bench'))));
  visit(world, 'bench');
  Object.assign(world.street.townsfolk[personId], atBench, { thirst: 'spicy' });
  expect(promptOf()).toBe('Mixing Bench');
  Object.assign(guestsOf(world)[0], atBench, { thirst: 'calming' });
  expect(promptOf()).toMatch(/^Sell a bottle cheaply/);
  must(world, { type: 'sellInStreet', personId });
  expect(world.street.rally.cheers).toBe(0);
});

it('rests for two minutes, during which the next crowd keeps its new thirsts', () => {
  const world = campaign();
  const first = crowdThirsts(world);
  rally(world, 10, 0);
  const thirsts = crowdThirsts(world);
  expect(thirsts).not.toEqual(first);
  visit(world, 'doug');
  expect(refusal(world, HOLD)).toMatch(/hoarse/);
  world.xp = 3000;
  expect(until(world, () => canRally(world))).toBe(120);
  expect(crowdThirsts(world)).toEqual(thirsts);
});

it('is refused before floor 6, with no outlet, from afar, while wanted, behind a gate, and outside the story', () => {
  const reasonAfter = (change) => {
    const world = campaign();
    change(world);
    return refusal(world, HOLD);
  };
  expect(reasonAfter(({ tower }) => (tower.floorsBuilt = 4))).toMatch(/no vote/);
  expect(reasonAfter(({ trade }) => (trade.outlets = {}))).toMatch(/an outlet/);
  expect(reasonAfter((world) => visit(world, 'kim'))).toMatch(/Walk up to Doug/);
  expect(reasonAfter(({ street }) => (street.chase = {}))).toMatch(/wanted/);
  expect(refusal(campaign('warehouse'), { ...HOLD, outletId: 'warehouse' })).toMatch(/an outlet/);
  expect(refusal(sandbox(), HOLD)).toMatch(/Sandbox/);
});

it('draws the district’s inspector into the crowd, and plays the same after a reload', () => {
  const world = campaign();
  must(world, { type: 'setInspectors', on: true });
  const inspector = run(world, 40).street.inspectors.find(({ district }) => district === 'suburbs');
  until(world, () => inspector.route.length > 5);
  must(world, HOLD);
  expect(inspector.route).toEqual([]);
  const copy = reload(world);
  run(world, 15);
  expect(guestsOf(world)).toHaveLength(10);
  for (let second = 15; second < 44; second++) {
    run(world, 1);
    expect(Math.min(...guestsOf(world).map(({ at }) => tilesApart(at, inspector.at)))).toBeLessThanOrEqual(3);
  }
  expect(hashWorld(run(copy, 60))).toBe(hashWorld(run(world, 16)));
});

it('ends as the tenth floor is finished, in time for its vote to count', () => {
  const world = campaign();
  world.story.pledges = 6;
  world.trade.bottles = [{ effects: crowdThirsts(world), count: 8 }];
  must(world, HOLD);
  serve(world, 8);
  world.tower.floorsBuilt = 10;
  run(world, 1);
  expect([isRallying(world), world.story.rallyVotes, votesFor(world)]).toEqual([false, 1, 26]);
  run(world, 120);
  expect(refusal(world, HOLD)).toMatch(/no vote/);
});

it('brings glass if the last of the wood arrives while it is held', () => {
  const world = campaign('suburbs', 3000);
  dismissAll(world);
  Object.assign(world.tower, { floorsBuilt: 6, plan: 'story' });
  world.story.rallyVotes = 2;
  world.trade.bottles = [{ effects: crowdThirsts(world), count: 10 }];
  must(world, HOLD);
  world.tower.stock.wood = 15;
  serve(world, 10);
  expect(run(world, 1).tower.stock).toMatchObject({ wood: 15, glass: 4 });
});

it.each([0, 3])('is won as forecast by following the marker with just enough bottles (crowd %i)', (rallyVotes) => {
  const world = campaign();
  Object.assign(world.tower, { floorsBuilt: 9 });
  Object.assign(world.story, { rallyVotes });
  world.trade.bottles = [{ effects: crowdThirsts(world).slice(0, 2), count: 7 }];
  expect(adviceOnRally(world)).toContain('could raise 14 cheers, and 14 win a vote');
  must(world, HOLD);
  for (let bottles = 7; bottles > 0; bottles--) {
    standOn(world, nearestThirsty(world).at);
    const { label, command } = interactionOf(world, gameOf(world).crew, true);
    expect(label).toMatch(/two cheers$/);
    must(world, command);
  }
  expect(world.street.rally.cheers).toBe(14);
});

it('describes each crowd, and promises a peaceful town no inspectors', () => {
  const world = campaign();
  const described = () => CROWDS.map((_, rallyVotes) => describeCrowd({ ...world, story: { rallyVotes } }));
  const having = (words) => described().flatMap((each, n) => (each.includes(words) ? n + 1 : []));
  expect(['one cheer', 'fussy', 'moving', 'inspectors'].map(having)).toEqual([[1, 2, 3], [4, 5], [2, 5], []]);
  must(world, { type: 'setInspectors', on: true });
  expect(['1 more', '2 more'].map(having)).toEqual([[4], [3, 5]]);
});

it('waits for the rank at which every thirst can be mixed', () => {
  const canMixAll = (world) =>
    ADDITIVE_IDS.every((id) => answerTo(world, { needs: [ADDITIVES[id].effect], forbids: [] }));
  const [early, ready] = [300, 700].map((xp) => campaign('suburbs', xp));
  expect([early, ready].map((world) => [canMixAll(world), canRally(world)])).toEqual([
    [false, false],
    [true, true],
  ]);
  expect(refusal(early, HOLD)).toMatch(/rank 3/);
});

it('is marked at the coolest outlet', () => {
  const world = campaign();
  world.trade.outlets.downtown = newOutlet();
  Object.assign(world.heat, { suburbs: 30, downtown: 10 });
  expect(outletToRallyAt(world)).toBe('downtown');
});

it('clears its district’s heat if it is won during the raid, and is then the goal, at the hottest outlet', () => {
  const heatAfter = (linesTold, pleasing) => {
    const world = campaign();
    dismissAll(world);
    must(world, { type: 'setInspectors', on: true });
    world.trade.outlets.downtown = newOutlet();
    Object.assign(world.heat, { suburbs: 60, downtown: 30 });
    Object.assign(world.story, { linesTold, rallyVotes: 3 }).goalsDone = GOAL_IDS.slice(0, GOAL_IDS.indexOf('rally'));
    world.xp = 3000;
    const shown = [currentGoal(world, gameOf(world).crew).id === 'rally', outletToRallyAt(world)];
    world.trade.bottles = [{ effects: crowdThirsts(world), count: pleasing }];
    must(world, HOLD);
    serve(world, pleasing);
    until(world, () => !isRallying(world));
    return [...shown, world.heat.suburbs > 0, world.heat.downtown > 0];
  };
  expect(heatAfter(PLOT.length, 7)).toEqual([true, 'suburbs', false, true]);
  expect(heatAfter(PLOT.length, 6)).toEqual([true, 'suburbs', true, true]);
  expect(heatAfter(PLOT.length - 1, 7)).toEqual([false, 'downtown', true, true]);
});

it('is the goal between rests, and its marker leads to the bench, the host and the guests in turn', () => {
  const world = Object.assign(campaign(), { cash: 500 });
  world.story.goalsDone = GOAL_IDS.slice(0, GOAL_IDS.indexOf('pledges')).filter((id) => id !== 'rally');
  const goal = () => currentGoal(world, gameOf(world).crew);
  expect([goal().id, goal().target(world)]).toEqual(['rally', placeOf('bench')]);
  world.trade.bottles = [{ effects: crowdThirsts(world), count: 10 }];
  expect(goal().target(world)).toEqual(placeOf('doug'));
  must(world, HOLD);
  expect(guestsOf(world).some(({ at }) => inArea(goal().target(world), at))).toBe(true);
  run(world, 45);
  expect(goal().id).toBe('pledges');
  world.trade.bottles = [];
  world.story.rallyVotes = 3;
  run(world, 120);
  expect(goal().id).toBe('rally');
  world.xp = 3000;
  expect(goal().id).toBe('pledges');
});
