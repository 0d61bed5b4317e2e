import { expect, it } from 'vitest';
import { story } from '../../tests/support';
import { textOf } from '../building/designs';
import { gameOf } from '../game/game';
import { createWorld, dispatch } from '../index';
import { STARTERS } from '../story/starters';
import { vacancyFor } from './vacancy';

const design = textOf(STARTERS.Brewhouse);

it.each([1, 2, 3, 4, 5])('finds ground that takes a Brewhouse, and then other ground, on seed %i', (seed) => {
  const world = Object.assign(createWorld({ seed, mode: 'story' }), { xp: 300 });
  for (let pasted = 1; pasted <= 2; pasted++) {
    const to = vacancyFor(gameOf(world).crew, design);
    const drag = { from: to, to, level: 0, shape: 'area', facing: 'south', requiredItemType: 'any' };
    dispatch(world, { type: 'stroke', stroke: { tool: 'paste', design, ...drag } });
    expect(world.building.blueprints).toHaveLength(pasted * STARTERS.Brewhouse.drawings.length);
  }
});

it('finds none for a design that is damaged, or that the player may not build yet', () => {
  expect(['x', design].map((text) => vacancyFor(gameOf(story()).crew, text))).toEqual([undefined, undefined]);
});
