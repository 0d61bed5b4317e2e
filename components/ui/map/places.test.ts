import { expect, it } from 'vitest';
import { createWorld } from '../../../lib/index';
import { overlapOf } from './captions';
import { captionsFor } from './places';

it('names every place on the map, and on no seed does one name cover another', () => {
  for (let seed = 0; seed < 60; seed++) {
    const captions = captionsFor(createWorld({ seed, mode: 'story' }));
    const clashes = captions.flatMap((one, n) =>
      captions.slice(n + 1).flatMap((other) => (overlapOf(one, other) > 0 ? [`${one.text} and ${other.text}`] : [])),
    );
    expect(clashes, `seed ${seed}`).toEqual([]);
    expect(captions.map(({ text }) => text)).toEqual(
      expect.arrayContaining(['The Docks', 'Hardware Store', 'Vera', 'Mixing Bench', 'Kiln', 'Glass']),
    );
  }
});
