import { expect, it } from 'vitest';
import { eventsOf, must, refusal, sandbox, story, visit } from '../../tests/support';
import { crewLimit } from '../crew/hiring';
import { gameOf } from '../game/game';
import { offerFor, step } from '../index';
import { metresPerTick } from '../player/footing';
import { isOfUse } from '../story/gear';
import { PERK_IDS } from '../town/perks';
import { rentOf } from './tower';

it('lets each finished floor once, and the tenant has its effect', () => {
  const world = story();
  refusal(world, { type: 'letFloor', tenant: 'bunkhouse' });
  world.tower.floorsBuilt = 4;
  step(world, 1);
  for (const tenant of ['bunkhouse', 'dentist', 'flavourLab']) must(world, { type: 'letFloor', tenant });
  for (const tenant of ['wholesaler', 'lookout', 'bicycle']) refusal(world, { type: 'letFloor', tenant });
  expect([crewLimit(gameOf(world).crew), rentOf(world), offerFor(world, 'kim', [])]).toEqual([9, 60, 11]);
});

it('counts whole beds with both the Bunkhouse and the Hostel', () => {
  expect(crewLimit(gameOf(Object.assign(story(), { perks: ['bunkhouse', 'hostel'] })).crew)).toBe(13);
});

it('sells gear once, at its shop and its rank', () => {
  const world = Object.assign(story(), { xp: 300, cash: 9000 });
  const speed = metresPerTick(gameOf(world).crew, false);
  expect(refusal(world, { type: 'buyGear', gearId: 'bicycle' })).toContain('Walk up');
  visit(world, 'hardware');
  expect(refusal(world, { type: 'buyGear', gearId: 'wagon' })).toContain('rank 5');
  must(world, { type: 'buyGear', gearId: 'bicycle' });
  refusal(world, { type: 'buyGear', gearId: 'bicycle' });
  expect(metresPerTick(gameOf(world).crew, false) / speed).toBeCloseTo(1.3);
});

it.each([
  [true, ['5 Toolbelts', '6 Brown Paper Bags', '7 Ice Boxes', '8 Wagon', '9 Ten-Speed Gears']],
  [false, ['5 Toolbelts', '7 Ice Boxes', '8 Wagon', '9 Ten-Speed Gears']],
])('announces gear with each of floors 5 to 9, if it is of use (inspectors: %s)', (on, expected) => {
  const [world, told] = [story(), []];
  must(world, { type: 'setInspectors', on });
  gameOf(world).listeners.add(
    ({ type, name }) => type === 'gearCameIn' && told.push(`${world.tower.floorsBuilt} ${name}`),
  );
  for (let floor = 1; floor < 10; floor++) {
    world.tower.floorsBuilt = floor;
    step(world);
  }
  expect(told).toEqual(expected);
});

it('knows which perks are no use in a peaceful game, or after the repeal', () => {
  const world = story();
  const useless = () => PERK_IDS.filter((id) => !isOfUse(world, id));
  const against = ['lawyer', 'lookout', 'laundry', 'optician', 'disguise', 'paperBags'];
  expect(useless()).toEqual(against);
  must(world, { type: 'setInspectors', on: true });
  expect(useless()).toEqual([]);
  world.tower.floorsBuilt = 10;
  expect(useless()).toEqual(against);
});

it('names all that a piece of gear needs at once', () => {
  expect(refusal(story(), { type: 'buyGear', gearId: 'paperBags' })).toContain('rank 3 and floor 6 half stocked');
});

it('has gear come in once, with half of its floor’s units, and keeps a sandbox waiting for none', () => {
  const world = Object.assign(story(), { xp: 300, cash: 9000, keys: ['docks_key'] });
  Object.assign(world.tower, { floorsBuilt: 4, stock: { concrete: 0, wood: 5, glass: 0 } });
  visit(world, 'hardware');
  const events = eventsOf(world);
  expect(refusal(world, { type: 'buyGear', gearId: 'toolbelts' })).toContain('floor 5 half stocked');
  world.tower.stock.wood++;
  step(world, 2);
  expect(events.filter(({ type }) => type === 'gearCameIn').map(({ name }) => name)).toEqual(['Toolbelts']);
  must(world, { type: 'buyGear', gearId: 'toolbelts' });

  const free = sandbox();
  visit(free, 'hardware');
  must(free, { type: 'buyGear', gearId: 'tenSpeed' });
});
