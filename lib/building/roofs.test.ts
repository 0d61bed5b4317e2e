import { expect, it } from 'vitest';
import { area, outlineOf, tilesOf } from '../core/tiles';
import { roofsOver } from './roofs';

const FOOTPRINTS = {
  oblong: tilesOf(area(0, 0, 6, 3)),
  L: [...tilesOf(area(0, 0, 7, 3)), ...tilesOf(area(0, 3, 3, 4))],
  T: [...tilesOf(area(0, 0, 9, 3)), ...tilesOf(area(3, 3, 3, 4))],
  courtyard: outlineOf(area(0, 0, 6, 6)),
};

it.each(Object.keys(FOOTPRINTS))('a roof over an %s is one sheet, level at its eaves, with a ridge', (name) => {
  const [roof, ...others] = roofsOver(FOOTPRINTS[name], () => false);
  expect([roof.length, others]).toEqual([4 * FOOTPRINTS[name].length, []]);
  for (const { rises, edges } of roof) {
    expect(Math.max(...rises) - Math.min(...rises)).toBeLessThanOrEqual(1);
    edges.forEach((edge, side) => edge === 'eave' && expect([rises[side], rises[(side + 1) % 4]]).toEqual([0, 0]));
  }
  expect(roof.flatMap(({ edges }) => edges)).toContain('ridge');
});

it('a low roof runs on into the wall of a taller part', () => {
  const [roof] = roofsOver(tilesOf(area(0, 0, 3, 3)), ({ x }) => x === 3);
  expect(roof.filter(({ edges }) => edges.includes('wall')).map(({ x }) => x)).toEqual(Array(6).fill(6));
});
