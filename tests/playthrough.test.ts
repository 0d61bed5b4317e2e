import { expect, it } from 'vitest';
import { HABITS } from '../scripts/playthrough/good';
import { playthrough } from '../scripts/playthrough/playthrough';

const WINDOWS = {
  firstSale: [0, 1.5],
  rank2: [4, 9],
  docksKey: [5, 12],
  rank5: [22, 40],
  topFloor: [35, 60],
  longestGap: [0, 5],
};

it('paces the story: good play lands in its windows, and any less is slower', { timeout: 300_000 }, () => {
  const good = playthrough({ seed: 1, style: 'good' });
  for (const [name, [least, most]] of Object.entries(WINDOWS)) {
    expect(good[name], name).toBeGreaterThanOrEqual(least);
    expect(good[name], name).toBeLessThanOrEqual(most);
  }
  expect(playthrough({ seed: 1, style: 'naive' }).topFloor).toBeGreaterThanOrEqual(good.topFloor * 1.5);
  for (const habit of HABITS)
    expect(playthrough({ seed: 1, style: 'good', without: [habit] }).topFloor, habit).toBeGreaterThan(good.topFloor);
});
