import { describe, expect, it } from 'vitest';
import {
  canWalk,
  cell,
  dismissAll,
  draw,
  expectSound,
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
import { area, cellAt, centreOf, grown, inArea, onGround } from '../core/tiles';
import { gameOf } from '../game/game';
import { createWorld, hashWorld } from '../index';
import { stepOf } from '../nav/route';
import { newWalker, pointOf } from '../people/walker';
import { interactionOf } from '../player/reach';
import { COMMISSIONS } from '../story/commissionList';
import { isFinished } from '../tower/tower';
import { dawnOf } from '../town/clock';
import { districtAt } from '../town/districts';
import { MCS, placeOf } from '../town/places';
import { bottlesHeld } from '../trade/trade';
import { DOORS } from './haunts';
import { isIndoors } from './townsfolk';
import { riskOf, sees, witnesses } from './watch';

const outdoors = ({ street }) => street.townsfolk.filter((person) => !isIndoors(person));

describe('townsfolk', () => {
  it('come out by day, keep to their side of the gates, go home at night, and always offer a beginner a sale', () => {
    const world = run(story(), 30);
    dismissAll(world);
    const errands = new Set();
    expect(outdoors(world).length).toBeGreaterThanOrEqual(38);
    for (let second = 30; second < 300; second++) {
      run(world, 1).street.townsfolk.forEach(({ at, errand }, n) => {
        errands.add(errand);
        if (districtAt(DOORS[n]) !== 'suburbs') expect(districtAt(at)).toBe(districtAt(DOORS[n]));
      });
      expect(outdoors(world).some(({ thirst, at }) => thirst && districtAt(at) === 'suburbs')).toBe(true);
    }
    expect(errands).toEqual(new Set(['home', 'stroll', 'sit', 'talk', 'shop']));
    expect(outdoors(world).length).toBeLessThan(8);
  });

  it('have doors that can be walked to, wherever a seed puts its depots', () => {
    for (let seed = 0; seed < 40; seed++) {
      const world = sandbox(seed);
      expect(
        DOORS.filter((door) => !canWalk(world, cell(0, 0), onGround(door))),
        `seed ${seed}`,
      ).toEqual([]);
    }
  });

  it('visit a finished commission', () => {
    const world = sandbox();
    must(world, { type: 'buildAtOnce', on: true });
    must(world, { type: 'drawCommission', commissionId: 'patio' });
    until(world, () => outdoors(world).some(({ at, leavesAt }) => leavesAt && inArea(COMMISSIONS[0].plot, at)), 200);
    expectSound(world);
  });

  it('buy one bottle from whoever walks up, and nap on a Sedating one', () => {
    const world = run(story(), 20);
    const personId = world.street.townsfolk.findIndex(({ thirst }) => thirst);
    const person = world.street.townsfolk[personId];
    world.trade.bottles = [{ effects: ['sedating'], count: 2 }];
    standOn(world, cell(30, 0));
    expect(refusal(world, { type: 'sellInStreet', personId })).toMatch(/Walk up/);
    standOn(world, person.at);
    must(world, { type: 'sellInStreet', personId });
    expect([world.cash, bottlesHeld(world.trade)]).toEqual([159, 1]);
    refusal(world, { type: 'sellInStreet', personId });
    const asleepAt = pointOf(person);
    world.xp = 100;
    run(world, 20);
    expect(pointOf(person)).toEqual(asleepAt);
  });

  it('take the prompt from a place only when they are nearer, can be sold to, and the player is not right at it', () => {
    const world = run(story(), 20);
    visit(world, 'kim');
    const feet = cellAt(world.player.position);
    const person = world.street.townsfolk.find(({ thirst }) => thirst);
    world.street.townsfolk = [person];
    const promptWith = (at) => {
      Object.assign(person, newWalker(at));
      const { opens, command } = interactionOf(world, gameOf(world).crew, true);
      return opens?.kind ?? command.type;
    };
    world.trade.bottles = [{ effects: [], count: 1 }];
    expect(promptWith(feet)).toBe('buyer');
    const kim = centreOf(placeOf('kim'));
    for (const axis of ['x', 'z']) world.player.position[axis] += 0.4 * (world.player.position[axis] - kim[axis]);
    expect(promptWith(feet)).toBe('sellInStreet');
    world.trade.bottles = [];
    expect(promptWith(feet)).toBe('buyer');
  });
});

/** The player at Kim's, with an inspector so many tiles to the east who looks their way, or away. */
function watched(tiles, effects = ['spicy'], looks = -1) {
  const world = run(Object.assign(createWorld({ seed: 1, mode: 'story', inspectors: true }), { xp: 100 }), 32);
  visit(world, 'kim');
  const { x, z } = cellAt(world.player.position);
  Object.assign(world.street.inspectors[0], newWalker(cell(x + tiles, z)), { step: stepOf(looks, 0, 0) });
  world.trade.bottles = [
    { effects, count: 8 },
    { effects: [], count: 3 },
  ];
  return world;
}
const sellOne = (world) => ({ type: 'sell', buyerId: 'kim', effects: world.trade.bottles[0].effects, count: 1 });

describe('inspectors', () => {
  it('come only when asked for, from rank 1, after a warning, to each open district but the Yard', () => {
    const beats = (world, seconds) => run(world, seconds).street.inspectors.map(({ district }) => district);
    expect(beats(sandbox(), 40)).toEqual([]);
    expect(beats(createWorld({ seed: 1, mode: 'rush', inspectors: true }), 40)).toEqual([]);
    const world = createWorld({ seed: 1, mode: 'story', inspectors: true });
    expect(beats(world, 40)).toEqual([]);
    world.xp = 300;
    expect(beats(world, 25)).toEqual([]);
    expect(beats(world, 10)).toEqual(['suburbs', 'downtown']);
    world.heat.suburbs = 60;
    expect(beats(world, 2)).toHaveLength(3);
    expect([beats(world, 380).length, world.heat.suburbs]).toEqual([2, 0]);
    must(world, { type: 'setInspectors', on: false });
    expect(beats(world, 40)).toEqual([]);
  });

  it.each([
    ['in plain view', 5, ['spicy'], -1, 'seen', true],
    ['behind their back', 5, ['spicy'], 1, 'near', false],
    ['beyond their sight', 8, ['spicy'], -1, 'near', false],
    ['of a Sneaky bottle at a distance', 5, ['sneaky'], -1, 'seen', false],
    ['of a Sneaky bottle under their nose', 2, ['sneaky'], -1, 'seen', true],
  ])('judge a sale %s', (_, tiles, effects, looks, risk, isChased) => {
    const world = watched(tiles, effects, looks);
    expect(riskOf(world, gameOf(world).site.grid)).toBe(risk);
    must(world, sellOne(world));
    expect([world.street.chase !== null, world.heat.suburbs]).toEqual([isChased, 3]);
  });

  it('see less far at night, and not through a house', () => {
    const { grid } = gameOf(story()).site;
    const inspector = { at: cell(-5, -1), step: stepOf(0, -1, 0) };
    expect([cell(-5, -3), cell(-5, -6)].map((at) => sees(grid, story(), inspector, at))).toEqual([true, false]);
    inspector.at.x = 0;
    expect([0, dawnOf(1) - 1].map((tick) => sees(grid, { ...story(), tick }, inspector, cell(0, -7)))).toEqual([
      true,
      false,
    ]);
  });

  it('do not look up at the storeys above the street', () => {
    const { grid } = gameOf(story()).site;
    const inspector = { at: cell(14, -1), step: stepOf(0, -1, 0) };
    expect([0, 1].map((level) => sees(grid, story(), inspector, { x: 14, z: -4, level }))).toEqual([true, false]);
  });

  it('never step out of a door within sight of the player', () => {
    const world = Object.assign(createWorld({ seed: 1, mode: 'story', inspectors: true }), { xp: 300 });
    const beats = (seconds) => run(world, seconds).street.inspectors.map(({ district }) => district);
    standOn(world, cell(0, -22));
    expect(beats(33)).toEqual(['suburbs']);
    standOn(world, cell(0, 0));
    expect(beats(2)).toEqual(['suburbs', 'downtown']);
  });

  it('do not see a player who stands against the inside of a wall', () => {
    const world = sandbox();
    must(world, { type: 'buildAtOnce', on: true });
    must(world, { type: 'drawRoom', area: area(12, -10, 5, 5) });
    must(world, { type: 'movePlayer', position: { x: 32.1, y: 0, z: -15 } });
    world.street.inspectors = [{ ...newWalker(cell(17, -8)), step: stepOf(-1, 0, 0) }];
    expect(witnesses(world, gameOf(world).site.grid)).toEqual([]);
    expect(witnesses(world, gameOf(world).site.grid, cell(16, -8))).toHaveLength(1);
  });

  it('take half the bottles and a tenth of the cash, after a head start, and then let the player be', () => {
    const world = watched(1);
    must(world, sellOne(world));
    const { cash, xp } = world;
    expect(refusal(world, sellOne(world))).toMatch(/wanted/);
    expect(until(world, () => !world.street.chase, 10)).toBeGreaterThan(2);
    expect([bottlesHeld(world.trade), world.cash, world.xp]).toEqual([5, cash - Math.floor(cash / 10), xp]);
    must(world, sellOne(world));
    expect(world.street.chase).toBeNull();
  });

  it('give up on a player who stays out of sight, and a chase reloads exactly', () => {
    const world = watched(6);
    must(world, sellOne(world));
    standOn(world, cell(30, 10));
    const copy = reload(run(world, 3));
    expect(copy.street.chase).not.toBeNull();
    expect(hashWorld(run(copy, 60))).toBe(hashWorld(run(world, 60)));
    expect([world.street.chase, bottlesHeld(world.trade)]).toEqual([null, 10]);
  });
});

it('ends the story with the town drinking at the foot of the tower, and no more inspectors', () => {
  const world = Object.assign(createWorld({ seed: 1, mode: 'story', inspectors: true }), {
    xp: 3000,
    keys: ['docks_key'],
  });
  run(world, 40);
  expect(world.street.inspectors).not.toEqual([]);
  Object.assign(world.tower, { floorsBuilt: 9, stock: { concrete: 0, wood: 0, glass: 30 } });
  until(world, () => isFinished(world.tower));
  run(world, 60);
  expect(world.street.townsfolk.filter(({ at, drink }) => !drink || !inArea(grown(MCS, 3), at))).toEqual([]);
  expect(world.street.inspectors).toEqual([]);
  run(world, 300);
  expect(world.street.townsfolk.some(({ at }) => districtAt(at) === 'downtown')).toBe(true);
});

it('has the Chief Inspector raid the Yard with two others once she has said that she will', () => {
  const world = Object.assign(createWorld({ seed: 1, mode: 'story', inspectors: true }), { xp: 3000 });
  world.tower.floorsBuilt = 9;
  const inTheYard = () => world.street.inspectors.filter(({ district }) => district === 'yard').length;
  draw(world, 'vat', cell(14, -6), 'any', 'south');
  expect(until(world, () => inTheYard() === 3)).toBeLessThan(120);
});
