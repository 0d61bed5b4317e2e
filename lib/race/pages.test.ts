import { expect, it } from 'vitest';
import { eventsOf, reload, standOn } from '../../tests/support';
import { onGround } from '../core/tiles';
import { workIn } from '../core/time';
import { gameOf } from '../game/game';
import { createWorld, findPath, step } from '../index';
import { workForFloor } from '../tower/tower';
import { MCS_DOOR } from '../town/places';
import { loosePages, PAGE_SECONDS, PAGES_AT_ONCE, pagesAfter } from './pages';

const pagesIn = (world) => loosePages(world, gameOf(world).site);

function stocked(options) {
  const world = createWorld({ seed: 1, mode: 'rush', winter: true, ...options });
  world.tower.stock.concrete = 9;
  return world;
}

function catchOne(world) {
  standOn(world, pagesIn(world)[0]);
  step(world, 1);
}

it('blows pages about only in a Winter Rush, and only while a floor has its units', () => {
  const unstocked = createWorld({ seed: 1, mode: 'rush', winter: true });
  const worlds = [stocked(), unstocked, stocked({ winter: false }), stocked({ mode: 'story' })];
  expect(worlds.map((world) => pagesIn(world).length)).toEqual([PAGES_AT_ONCE, 0, 0, 0]);
});

it('saves work for a page that is caught, and moves that page alone, as a reload remembers', () => {
  const world = stocked();
  const [before, events] = [pagesIn(world), eventsOf(world)];
  catchOne(world);
  expect([world.tower.work, events.map(({ type }) => type)]).toEqual([workIn(PAGE_SECONDS), ['pageFound']]);
  expect(pagesIn(world)[0]).not.toEqual(before[0]);
  expect(pagesIn(reload(world))).toEqual([pagesIn(world)[0], ...before.slice(1)]);
});

it('lets no page put in more work than the floor takes', () => {
  const world = stocked();
  world.tower.work = workForFloor(world.tower, 1) - 1;
  catchOne(world);
  expect([world.tower.work, pagesIn(world)]).toEqual([workForFloor(world.tower, 1), []]);
});

it('lays every page where the player can get to it', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const world = stocked({ seed });
    for (let times = 0; times < 20; times++)
      for (const page of pagesAfter(seed, gameOf(world).site, [times, times, times]))
        expect(findPath(world, onGround(MCS_DOOR), onGround(page))).not.toBeNull();
  }
});
