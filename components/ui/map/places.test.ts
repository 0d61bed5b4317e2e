import { expect, it } from 'vitest';
import { createWorld } from '../../../lib/index';
import { overlapOf } from './captions';
import { captionsFor } from './places';

it.each([
  ['large', ['The Docks', 'Hardware Store', 'Vera', 'Mixing Bench', 'Kiln', 'Glass']],
  ['small', ['The Docks', 'Vera', 'Glass', 'Hardware', 'Supplier', '1', '8']],
])('names the places on a %s map, and on no seed does one name cover another', (size, names) => {
  for (let seed = 0; seed < 60; seed++) {
    const captions = captionsFor(createWorld({ seed, mode: 'story' }), size);
    const clashes = captions.flatMap((one, n) =>
      captions.slice(n + 1).flatMap((other) => (overlapOf(one, other) > 0 ? [`${one.text} and ${other.text}`] : [])),
    );
    expect(clashes, `seed ${seed}`).toEqual([]);
    expect(captions.map(({ text }) => text)).toEqual(expect.arrayContaining(names));
  }
});
