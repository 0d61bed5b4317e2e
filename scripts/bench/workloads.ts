import { randomFrom, type Random } from '../../lib/core/random';

type Rows = string[][];

const blank = (size: number, fill = '.'): Rows => Array.from({ length: size }, () => Array<string>(size).fill(fill));
const joined = (rows: Rows): string[] => rows.map((row) => row.join(''));

/** Writes the letters in turn on so many random free tiles that pass the test. */
function scatter(
  rows: Rows,
  random: Random,
  count: number,
  letters: string,
  fits: (x: number, z: number) => boolean,
): void {
  const free = rows.flatMap((row, z) => row.flatMap((letter, x) => (letter === '.' && fits(x, z) ? [{ x, z }] : [])));
  if (free.length < count) throw new Error(`There is room for ${free.length} of ${count}.`);
  for (let n = 0; n < count; n++) {
    const pick = n + random.below(free.length - n);
    [free[n], free[pick]] = [free[pick], free[n]];
    rows[free[n].z][free[n].x] = letters[n % letters.length];
  }
}

/** Square rooms, each with a door in its north and west walls. */
function roomRows(size: number, room: number, random: Random): Rows {
  const rows = blank(size).map((row, z) =>
    row.map((_, x): string => (x && z && (x % room === 0 || z % room === 0) ? '#' : '.')),
  );
  for (let z = 0; z < size; z += room) {
    for (let x = 0; x < size; x += room) {
      const door = (from: number): number => Math.min(size - 2, from + 2 + 2 * random.below(room / 2 - 1));
      rows[z][door(x)] = '.';
      rows[door(z)][x] = '.';
    }
  }
  return rows.map((row, z) =>
    row.map((letter, x) => ((x === 0 && z % room === 0) || (z === 0 && x % room === 0) ? '.' : letter)),
  );
}

interface CrowdOptions {
  blueprints?: string;
  items?: string;
  rooms?: boolean;
}

/** N workers, 4N walls on tiles with odd x and z, and 4N loose items. */
export function crowd(
  workers: number,
  size: number,
  { blueprints = 'SLBP', items = 'slbp', rooms }: CrowdOptions = {},
): string[] {
  const random = randomFrom(workers, size);
  const rows = rooms ? roomRows(size, 16, random) : blank(size);
  scatter(rows, random, 4 * workers, blueprints, (x, z) => x % 2 === 1 && z % 2 === 1);
  scatter(rows, random, 4 * workers, items, () => true);
  scatter(rows, random, workers, 'w', () => true);
  return joined(rows);
}

export function solidBlock(): string[] {
  const random = randomFrom(63);
  const rows = blank(128);
  for (let n = 0; n < 63 * 63; n++) rows[32 + Math.floor(n / 63)][32 + (n % 63)] = 'B';
  scatter(rows, random, 63 * 63, 'b', () => true);
  scatter(rows, random, 1000, 'w', () => true);
  return joined(rows);
}

/** Half the blueprints lack their material, and the other half are behind a fence. */
export function idleCrowd(): string[] {
  const random = randomFrom(7);
  const rows = blank(128);
  rows[64].fill('#');
  scatter(rows, random, 2000, 'T', (x, z) => z < 64 && x % 2 === 1 && z % 2 === 1);
  scatter(rows, random, 2000, 'B', (x, z) => z > 64 && x % 2 === 1 && z % 2 === 1);
  scatter(rows, random, 2000, 'b', (_, z) => z < 64);
  scatter(rows, random, 1000, 'w', (_, z) => z < 64);
  return joined(rows);
}

/** A perfect maze with passages so many tiles wide. */
export function maze(size: number, passage: number): string[] {
  const random = randomFrom(size, passage);
  const rows = blank(size, '#');
  const pitch = passage + 1;
  const cells = Math.floor(size / pitch);
  const carve = (x: number, z: number, width: number, depth: number): void => {
    for (let row = z; row < z + depth; row++) rows[row].fill('.', x, x + width);
  };
  const trail = [[0, 0]];
  carve(0, 0, passage, passage);
  while (trail.length > 0) {
    const [x, z] = trail[trail.length - 1];
    const ways = [
      [x + 1, z],
      [x - 1, z],
      [x, z + 1],
      [x, z - 1],
    ].filter(([a, b]) => a >= 0 && b >= 0 && a < cells && b < cells && rows[b * pitch][a * pitch] === '#');
    if (ways.length === 0) {
      trail.pop();
      continue;
    }
    const [a, b] = random.pick(ways);
    carve(
      Math.min(x, a) * pitch,
      Math.min(z, b) * pitch,
      passage + Math.abs(a - x) * pitch,
      passage + Math.abs(b - z) * pitch,
    );
    trail.push([a, b]);
  }
  return joined(rows);
}

export const rooms = (size: number): string[] => joined(roomRows(size, Math.min(32, size / 4), randomFrom(size)));

/** City blocks of uneven sizes, with some left open as squares. */
export function streets(size: number): string[] {
  const random = randomFrom(size, 3);
  const rows = blank(size);
  for (let z = 2; z < size; z += 24) {
    for (let x = 2; x < size; x += 8 + random.below(24)) {
      const [width, depth] = [4 + random.below(16), 10 + random.below(11)];
      if (random.below(6) > 0) for (const row of rows.slice(z, z + depth)) row.fill('#', x, x + width);
    }
  }
  return joined(rows);
}
