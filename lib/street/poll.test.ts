import { expect, it } from 'vitest';
import { must, reload, run, story, visit } from '../../tests/support';
import { COMMISSIONS } from '../story/commissionList';
import { PLOT } from '../story/plot';
import { isPolling, leadOf, MAJORITY, marginOf, votesFor } from './poll';

function atFloor(floorsBuilt) {
  const world = Object.assign(story(), { xp: 3000, cash: 9000, keys: ['docks_key'] });
  world.tower.floorsBuilt = floorsBuilt;
  return world;
}

it('runs from the first glass floor to the vote', () => {
  expect([6, 7, 9, 10].map((floors) => isPolling(atFloor(floors)))).toEqual([false, true, true, false]);
});

it('counts a vote for each pledge, commission, gift and outlet', () => {
  const world = atFloor(7);
  expect([votesFor(world), marginOf(votesFor(world)).name]).toEqual([24, 'Carried']);
  visit(world, 'fountain');
  must(world, { type: 'makeGift' });
  visit(world, 'doug');
  must(world, { type: 'openOutlet', outletId: 'suburbs' });
  Object.assign(world.story, { pledges: 8, commissionsDone: ['patio', 'hide'] });
  expect([votesFor(world), marginOf(votesFor(world)).name]).toEqual([36, 'A landslide']);
});

it('can be unanimous with some ways left unused', () => {
  const world = atFloor(9);
  Object.assign(world.story, {
    pledges: 12,
    giftsMade: 6,
    rallyVotes: 5,
    commissionsDone: COMMISSIONS.map(({ id }) => id),
  });
  expect([votesFor(world), marginOf(votesFor(world)).name]).toEqual([47, 'Unanimous']);
});

it('gives Flatt three voters back with each of floors 8 and 9', () => {
  const polls = [7, 8, 9].map(atFloor).map((world) => votesFor({ ...world, story: { ...world.story, pledges: 12 } }));
  expect(polls).toEqual([36, 33, 30]);
});

it('loses votes to heat and seals only during the raid, and never the majority', () => {
  const world = atFloor(9);
  world.story.pledges = 12;
  Object.assign(world.heat, { suburbs: 45, docks: 19 });
  world.trade.seals = [0, 600].map((until, id) => ({ id, until }));
  expect(votesFor(world)).toBe(30);
  world.story.linesTold = PLOT.length;
  expect(votesFor(world)).toBe(27);
  world.heat.downtown = 100;
  expect([votesFor(world), leadOf(world)]).toEqual([MAJORITY, -2]);
});

it('is counted once, before the inspectors stand down, and kept in the save', () => {
  const world = atFloor(9);
  must(world, { type: 'setInspectors', on: true });
  run(world, 2);
  Object.assign(world.story, { pledges: 12, linesTold: PLOT.length });
  Object.assign(world.tower, { floorsBuilt: 10 });
  world.heat.suburbs = 45;
  run(world, 1);
  visit(world, 'fountain');
  must(world, { type: 'makeGift' });
  expect([world.heat.suburbs, votesFor(reload(world))]).toEqual([0, 28]);
});
