import { expect, it } from 'vitest';
import { draw, eventsOf, expectSound, must, refusal, reload, story, until } from '../../tests/support';
import { sum } from '../core/collections';
import { centreOf } from '../core/tiles';
import { gameOf } from '../game/game';
import { createWorld, hashWorld, step } from '../index';
import { paceOf } from '../people/modifiers';
import { boonsOnOffer } from '../race/boons';
import { isFinished } from '../tower/tower';
import { isSquall } from '../town/squalls';
import { iceCells } from './ice';

const SEEDS = 100 * Number(process.env.PROPERTY_RUNS ?? 1);

const winterRush = (seed = 1) => createWorld({ seed, mode: 'rush', winter: true });

it('is off unless chosen, and its squalls multiply with Red Bull', () => {
  const world = winterRush();
  until(world, () => isSquall(world), 90);
  expect([isSquall({ ...world, winter: false }), iceCells(gameOf(story()).crew)]).toEqual([false, []]);
  expect(paceOf({ ...world, redBullBuff: { active: true } }, false)).toEqual({
    playerSpeed: 2 * 0.9,
    workerSpeed: 1.3 * 0.9,
    workTime: 0.9 * 1.1,
  });
});

it('has a running player drop their load on ice, where it can be picked up, and spares one who walks', () => {
  const world = winterRush();
  const position = centreOf(iceCells(gameOf(world).crew)[0]);
  world.player.load = { kind: 'unit', material: 'glass' };
  must(world, { type: 'movePlayer', position });
  must(world, { type: 'movePlayer', position: { ...position, x: position.x + 5 / 60 } });
  expect(world.tower.dropped).toEqual([]);
  must(world, { type: 'movePlayer', position: { ...position, x: position.x + 13 / 60 } });
  expect(world.player.load).toBeNull();
  must(world, { type: 'pickUpUnit', unitId: world.tower.dropped[0].id });
  expect([world.player.load.material, world.tower.dropped]).toEqual(['glass', []]);
});

it('lets nobody slip once there is grit, which is then offered no more', () => {
  const world = winterRush();
  world.perks.push('grit');
  const position = centreOf(iceCells(gameOf(world).crew)[0]);
  world.player.load = { kind: 'unit', material: 'glass' };
  for (const along of [0, 8 / 60])
    must(world, { type: 'movePlayer', position: { ...position, x: position.x + along } });
  expect(world.tower.dropped).toEqual([]);
  world.tower.floorsBuilt = 9;
  const offers = Array.from({ length: 9 }, (_, boonsTaken) => boonsOnOffer({ ...world, boonsTaken }));
  expect(offers.flat()).not.toContain('grit');
});

it('lays no ice on paving', () => {
  const world = createWorld({ seed: 1, mode: 'sandbox', winter: true });
  const [at] = iceCells(gameOf(world).crew);
  must(world, { type: 'buildAtOnce', on: true });
  draw(world, 'floor', at);
  expect(iceCells(gameOf(world).crew)).not.toContainEqual(at);
});

it('offers three boons for each floor of a Winter Rush, and none in Classic', () => {
  const [world, classic] = [winterRush(), createWorld({ seed: 1, mode: 'rush' })];
  refusal(world, { type: 'takeBoon', choice: 0 });
  world.tower.floorsBuilt = classic.tower.floorsBuilt = 2;
  expect([new Set(boonsOnOffer(world)).size, boonsOnOffer(classic)]).toEqual([3, []]);
  for (const choice of [0, 2]) must(world, { type: 'takeBoon', choice });
  refusal(world, { type: 'takeBoon', choice: 0 });
});

it('has a crew left alone finish on many seeds, with not a unit over, and reload exactly', { timeout: 200_000 }, () => {
  let slips = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const world = winterRush(seed);
    const events = eventsOf(world);
    step(world, 20_000);
    const copy = reload(world);
    for (const each of [world, copy]) step(each, 5000);
    expect(hashWorld(copy)).toBe(hashWorld(world));
    while (!isFinished(world.tower) && world.tick < 500_000) step(world, 5000);
    const left = [...world.tower.dropped, ...world.crew.workers.filter(({ load }) => load)];
    expect([world.tower.floorsBuilt, sum(Object.values(world.tower.stock)), left], `seed ${seed}`).toEqual([10, 0, []]);
    expectSound(world);
    slips += events.filter(({ type }) => type === 'slipped').length;
  }
  expect(slips).toBeGreaterThan(SEEDS / 2);
});
