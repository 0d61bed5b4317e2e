import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { runRush } from '../../scripts/playthrough/rush';
import { cell, standOn } from '../../tests/support';
import { randomFrom } from '../core/random';
import { secondsIn } from '../core/time';
import { gameOf } from '../game/game';
import { createWorld, step } from '../index';
import { ghostAt, ghostTextOf, readGhost } from './ghost';
import { medalTimes } from './medals';

const SEEDS = 100 * Number(process.env.PROPERTY_RUNS ?? 1);

describe('a ghost', () => {
  const world = runRush(7);
  const text = ghostTextOf(world);

  it('goes where its runner went', () => {
    const run = createWorld({ seed: 7, mode: 'rush' });
    step(run, 30);
    standOn(run, cell(15, 0));
    step(run, 30);
    expect([1, 16, 31, 999].map((tick) => ghostAt(run, tick).x)).toEqual([26, 28.5, 31, 31]);
    expect(readGhost(text, 7).ghost).toEqual({ seed: 7, splits: world.tower.splits, trail: world.trail });
  });

  it('fits in 4,000 characters for ten minutes, even of random dashes on Red Bull', () => {
    const random = randomFrom(18);
    const trail = [0, 0];
    while (trail.length < 2400) trail.push(trail.at(-2) + random.below(33) - 16);
    expect(ghostTextOf({ ...world, trail }).length).toBeLessThan(4000);
  });

  it.each([
    [/cut short/, text.slice(0, -20), 7],
    [/another map/, text, 8],
    [/too large/, text.repeat(999), 7],
  ])('is refused as %s', (reason, bad, seed) => {
    expect(readGhost(bad, seed).reason).toMatch(reason);
  });

  it('from a released link still runs', () => {
    const { ghost } = readGhost(readFileSync('tests/links/ghost1.txt', 'utf8'), 7);
    expect([ghostAt(ghost, 0), ghost.splits.length]).toEqual([{ x: 26, y: 0, z: 0 }, 10]);
  });
});

const shareOfGold = (world) => world.tower.splits.at(-1) / medalTimes(gameOf(world).crew).gold;

// In winter the runner without a plan still takes the best boons and the nearest pages, and on a few maps that is enough.
it.each([
  { winter: false, mostLuck: 0 },
  { winter: true, mostLuck: 0.1 },
])(
  'gives gold on many maps to a planned route, and hardly to one that follows the marker (winter: $winter)',
  { timeout: 200_000 },
  ({ winter, mostLuck }) => {
    const unplanned = [];
    for (let seed = 1; seed <= SEEDS; seed++) {
      const share = shareOfGold(runRush(seed, { winter }));
      expect(share, `seed ${seed}`).toBeLessThanOrEqual(1);
      expect(share, `seed ${seed}`).toBeGreaterThan(0.8);
      if (seed % 4 === 2) unplanned.push(shareOfGold(runRush(seed, { winter, isPlanned: false })));
    }
    expect(unplanned.filter((share) => share <= 1).length).toBeLessThanOrEqual(mostLuck * unplanned.length);
  },
);

it.each([1, 2, 3])('takes five or six minutes and about 40 trips in winter on map %i', (seed) => {
  const { tower, story } = runRush(seed, { winter: true });
  expect(Math.floor(secondsIn(tower.splits.at(-1)) / 60)).toBe(5);
  expect(Math.abs(story.figures.unitsHauled - 40)).toBeLessThanOrEqual(10);
});
