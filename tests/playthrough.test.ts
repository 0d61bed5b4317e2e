import { expect, it } from 'vitest';
import { sum } from '../lib/core/collections';
import { gameOf } from '../lib/game/game';
import { GEAR } from '../lib/story/gear';
import { PLOT } from '../lib/story/plot';
import { longestWait, playthrough, STYLES } from '../scripts/playthrough/playthrough';

const WINDOWS = {
  good: { firstSale: [0, 1.5], topFloor: [35, 55], betweenFloors: [0, 7], longestGap: [0, 5] },
  naive: { firstSale: [0, 1.5], topFloor: [55, 80], betweenFloors: [0, 10], longestGap: [0, 7] },
};

const played = new Map();
const play = (style) => played.get(style) ?? played.set(style, playthrough({ seed: 1, style })).get(style);

it.each(STYLES)('paces the story for the %s player', (style) => {
  const minutes = { ...play(style), betweenFloors: longestWait(play(style).floors) };
  for (const [name, [least, most]] of Object.entries(WINDOWS[style])) {
    expect(minutes[name], name).toBeGreaterThanOrEqual(least);
    expect(minutes[name], name).toBeLessThanOrEqual(most);
  }
});

it.each(['brewery', 'requests', 'recipes'])('takes at least 1.15 times as long without %s', (habit) => {
  expect(
    playthrough({ seed: 1, style: 'good', without: [habit] }).topFloor / play('good').topFloor,
  ).toBeGreaterThanOrEqual(1.15);
});

it('can be finished in a peaceful winter, with the plot told in order and something always left to save for', () => {
  const watch = (world) => {
    if (world.tick === 1) gameOf(world).listeners.add((event) => event.type === 'lineTold' && told.push(event.words));
    if (world.tick % 3600 > 0) return;
    const unbought = GEAR.filter(({ id }) => !world.perks.includes(id));
    wanted.push(sum(unbought.map(({ price }) => price)) > world.cash);
  };
  const [told, wanted] = [[], []];
  expect(playthrough({ seed: 2, style: 'good', peaceful: true, winter: true, watch }).floors).toHaveLength(10);
  expect(told).toEqual(PLOT.map(([, words]) => words));
  expect(wanted).not.toContain(false);
});
