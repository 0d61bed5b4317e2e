import { expect, it } from 'vitest';
import { cell, must, story, until } from '../../tests/support';
import { crewLimit } from '../crew/hiring';
import { DORM_BEDS } from '../crew/jobs/rest';
import { labelOf } from '../crew/reasons';
import { gameOf } from '../game/game';
import { roomsOf } from './rooms';

/** `#` is a wall, `r` roofed ground and `.` bare ground, drawn on the Yard's green. */
function built(rows) {
  const world = structuredClone(story());
  rows.forEach((row, z) =>
    row.split('').forEach((letter, x) => {
      const at = cell(12 + x, -10 + z, Number(letter === 'r'));
      if (letter !== '.')
        world.building.pieces.push({
          id: world.building.nextId++,
          kind: letter === 'r' ? 'floor' : 'wall',
          at,
          facing: 'north',
          itemType: 'log',
        });
    }),
  );
  return gameOf(world);
}

it.each([
  [['####', '#rr#', '#rr#', '#.##'], 2],
  [['##.##', '#rrr#', '#rrr#', '#rrr#', '#r###'], 4],
  [['######', '#rrrr.', '######'], 2],
])('counts %j as a room with %i beds', (rows, beds) => {
  const { site, crew } = built(rows);
  expect(roomsOf(site).map(({ missing }) => missing)).toEqual([null]);
  expect(crewLimit(crew)).toBe(DORM_BEDS + beds);
});

it('takes a wall upstairs for a roof', () => {
  const { world } = built(['####', '#rr#', '#rr#', '#.##']);
  const copy = structuredClone(world);
  copy.building.pieces.find(({ kind }) => kind === 'floor').kind = 'wall';
  expect(crewLimit(gameOf(copy).crew)).toBe(DORM_BEDS + 2);
});

it("gives a room's bed to the first of the crew that the dorm has none for", () => {
  const { world, crew } = built(['####', '#rr#', '#rr#', '#.##']);
  must(Object.assign(world, { cash: 9999 }), { type: 'hire', role: 'fetcher', count: DORM_BEDS - 1 });
  const lodger = Object.assign(world.crew.workers[DORM_BEDS], { stamina: 0 });
  until(world, () => labelOf(crew, lodger) === 'Resting');
  expect(lodger.at).toEqual(cell(13, -9));
});

it.each([
  [['####', '#rr#', '#r.#', '#.##'], 'Needs a whole roof'],
  [['####', '#rr#', '#rr#', '####'], 'Needs a doorway'],
  [['#.###', '#rrr#', '.rrr#', '#rrr#', '##.##'], 'Too many doorways'],
  [['####', '#rr#', '#rr#', '....'], 'Needs walls all round'],
  [['#####', '#rrr.', '#####'], 'Needs 4 tiles inside'],
])('says of %j: %s', (rows, missing) => {
  const { site, crew } = built(rows);
  expect(roomsOf(site).map((room) => room.missing)).toEqual([missing]);
  expect(crewLimit(crew)).toBe(DORM_BEDS);
});
