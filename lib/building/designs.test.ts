import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { cell, draw, expectSound, must, refusal } from '../../tests/support';
import { pack } from '../core/packing';
import { area } from '../core/tiles';
import { blueprintsOf, encodeDesign, piecesOf, worldFromSketch } from '../index';
import { showroomFor } from '../worlds/showroom';
import { buildingNear, readDesign } from './designs';

const HOUSE = area(1, 1, 6, 5);
const field = () => worldFromSketch(['w'.padEnd(16, '.'), ...Array(12).fill('.'.repeat(16))]);
const place = (design, turns = 0, at = { x: 1, z: 1 }) => ({ type: 'placeDesign', design, at, turns });
const sorted = (world) =>
  blueprintsOf(world)
    .map((each) => JSON.stringify(each))
    .sort();

function furnished() {
  const world = field();
  for (const level of [0, 1])
    must(world, { type: 'drawRoom', area: HOUSE, level, requiredItemType: 'planks', paint: 'mint' });
  for (const [kind, x, z, level] of [
    ['bed', 5, 2, 1],
    ['bed', 5, 4, 1],
    ['table', 5, 2, 0],
    ['seat', 5, 3, 0],
    ['lamp', 2, 4, 0],
  ])
    draw(world, kind, cell(x, z, level), 'log', 'west');
  return world;
}
const design = encodeDesign(furnished(), HOUSE);

it('finds all of the nearest building, without the road to it or its neighbour', () => {
  expect(buildingNear(field().building, cell(3, 3))).toBeUndefined();
  const world = furnished();
  for (let x = 7; x < 12; x++) draw(world, 'floor', cell(x, 3));
  draw(world, 'lamp', cell(12, 3));
  expect(buildingNear(world.building, cell(8, 7))).toEqual(HOUSE);
  expect(buildingNear(world.building, cell(11, 7))).toEqual(area(12, 3));
});

describe('a design', () => {
  it('of a furnished house of two storeys is short, and draws the same house', () => {
    expect(design.length).toBeLessThan(1500);
    const world = field();
    must(world, place(design));
    expect(sorted(world)).toEqual(sorted(furnished()));
  });

  it('turns clockwise, with its furniture, and four turns make none', () => {
    let text = design;
    for (let turn = 1; turn <= 4; turn++) {
      const world = field();
      must(world, place(text, 1));
      if (turn === 1)
        expect(blueprintsOf(world).find(({ kind }) => kind === 'table')).toMatchObject({
          at: cell(4, 5),
          facing: 'north',
        });
      text = encodeDesign(world, turn % 2 ? area(1, 1, 5, 6) : HOUSE);
    }
    expect(text).toBe(design);
  });

  it('is drawn whole or not at all', () => {
    expect(refusal(field(), place(design, 0, { x: 12, z: 1 }))).toBeTruthy();
  });

  it.each([`${design}.`, `${design.slice(0, 40)}\r\n${design.slice(40)})`])('opens as a chat left it', (text) => {
    expect(readDesign(text)).toEqual(readDesign(design));
  });

  const packed = (value) => pack({ name: 'design', version: 1 }, value);
  const group = { kind: 'floor', facing: 'north', item: 'any', places: [...Array(5001).keys()] };
  it.each([
    [/cut short/, design.slice(0, -9)],
    [/not a design/, 'hello'],
    [/newer/, design.replace('design1', 'design2')],
    [/5,000/, packed({ width: 100, depth: 100, groups: [group] })],
    [/1 MB/, packed('x'.repeat(2 ** 21))],
  ])('is refused as %s', (reason, text) => {
    expect(refusal(field(), place(text))).toMatch(reason);
  });

  it('from a released link stands whole in a showroom', () => {
    const { design: read } = readDesign(readFileSync('tests/links/design1.txt', 'utf8'));
    const { world, leftOut } = showroomFor(read);
    expect([leftOut, piecesOf(world).length]).toEqual([0, read.drawings.length]);
    expect(piecesOf(world).filter(({ kind }) => kind === 'bed')).toHaveLength(2);
    expectSound(world);
  });
});
