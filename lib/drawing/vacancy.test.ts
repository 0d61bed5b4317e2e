import { expect, it } from 'vitest';
import { must, story } from '../../tests/support';
import { textOf } from '../building/designs';
import { inArea } from '../core/tiles';
import { gameOf } from '../game/game';
import { createWorld } from '../index';
import { STARTERS } from '../story/starters';
import { YARD_TRACK } from '../town/places';
import { vacancyFor } from './vacancy';

const design = textOf(STARTERS.Brewhouse);

it.each([1, 2, 3, 4, 5])('finds ground off the track that takes a Brewhouse once it is cleared, on seed %i', (seed) => {
  let world = Object.assign(createWorld({ seed, mode: 'story' }), { xp: 300 });
  for (let pasted = 0; pasted < 2; pasted++) {
    const { ground, obstacles } = vacancyFor(gameOf(world).crew, design);
    const left = world.obstacles.filter((tile) => !inArea({ ...ground, depth: ground.depth + 1 }, tile));
    expect(world.obstacles.length - left.length).toBe(obstacles);
    world = structuredClone({ ...world, obstacles: left });
    must(world, { type: 'placeDesign', design, at: { x: ground.x, z: ground.z } });
  }
  expect(world.building.blueprints.some(({ at }) => inArea(YARD_TRACK, at))).toBe(false);
});

it('finds none for a design that is damaged', () => {
  expect(vacancyFor(gameOf(story()).crew, 'x')).toBeUndefined();
});
