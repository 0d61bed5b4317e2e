import { expect, it } from 'vitest';
import { readOptions } from './readOptions';

it('reads a link to a game', () => {
  expect(readOptions('?mode=rush&seed=-7&debug&manual')).toEqual({
    game: { mode: 'rush', seed: -7 },
    savedId: null,
    debug: true,
    manual: true,
    problem: null,
    unknown: [],
  });
  expect(readOptions('?debug').game).toBeNull();
});

it.each([
  '?mode=fast',
  '?mode=',
  '?mode=rush&seed=1.5',
  '?seed=abc',
  '?seed=',
  '?seed=1e3',
  '?seed=99999999999999999999',
])('says what is wrong with %s', (search) => {
  expect(readOptions(search)).toMatchObject({
    game: null,
    problem: expect.stringMatching(/^The (mode|seed) in the address must be/),
  });
});

it('names an unknown option without stopping the game', () => {
  expect(readOptions('?mode=story&utm_source=x')).toMatchObject({
    game: { mode: 'story' },
    problem: null,
    unknown: ['"utm_source"'],
  });
});
