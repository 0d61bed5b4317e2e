import { onGround, type Cell, type Tile } from '../core/tiles';
import { newWorker } from '../crew/worker';
import { gameOf, settled } from '../game/game';
import { emptyWorld, MAX_SKETCH_TILES, type World } from '../game/world';
import { ITEM_TYPES, ITEMS, type ItemType, type Requirement } from '../items/items';
import { takeId } from '../items/supplies';
import { BLOCKED } from '../nav/grid';

type Draw = (world: World, at: Cell) => unknown;

const SKETCHED = ITEM_TYPES.filter((type) => ITEMS[type].letters);

/** A type that has no letters of its own is a question mark. */
const letterFor = (type: ItemType, as: 'item' | 'blueprint' | 'wall'): string =>
  ITEMS[type].letters?.[['item', 'blueprint', 'wall'].indexOf(as)] ?? '?';
const blueprintLetter = (type: Requirement): string => (type === 'any' ? 'A' : letterFor(type, 'blueprint'));

function blueprintOf(requiredItemType: Requirement): [string, Draw] {
  const draw: Draw = ({ building }, at) =>
    building.blueprints.push({
      id: takeId(building),
      kind: 'wall',
      at,
      facing: 'north',
      requiredItemType,
      urgent: false,
      blocker: null,
    });
  return [blueprintLetter(requiredItemType), draw];
}

const LEGEND = new Map<string, Draw>([
  ['.', () => null],
  ['#', ({ obstacles }, { x, z }) => obstacles.push({ kind: 'stone', x, z })],
  ['w', ({ crew, building }, at) => crew.workers.push(newWorker(takeId(building), 'builder', at))],
  blueprintOf('any'),
  ...SKETCHED.flatMap((type): [string, Draw][] => [
    [letterFor(type, 'item'), ({ building }, at) => building.items.push({ id: takeId(building), type, at })],
    blueprintOf(type),
    [
      letterFor(type, 'wall'),
      ({ building }, at) =>
        building.pieces.push({ id: takeId(building), kind: 'wall', at, facing: 'north', itemType: type }),
    ],
  ]),
]);

function checkShape(rows: readonly string[]): void {
  if (rows.length === 0 || rows[0].length === 0) throw new Error('Sketch row 0 is empty.');
  if (rows.length > MAX_SKETCH_TILES) {
    throw new Error(`Sketch row ${MAX_SKETCH_TILES} is one too many: a sketch has at most ${MAX_SKETCH_TILES} rows.`);
  }
  rows.forEach(({ length }, z) => {
    if (length > MAX_SKETCH_TILES)
      throw new Error(`Sketch row ${z} is too long: ${length} columns, and the limit is ${MAX_SKETCH_TILES}.`);
    if (length !== rows[0].length)
      throw new Error(`Sketch row ${z} is ragged: its length is ${length}, and row 0's is ${rows[0].length}.`);
  });
}

/** A world from a text drawing, a row for each z and a column for each x. Rows and columns count from 0. */
export function worldFromSketch(rows: readonly string[]): World {
  checkShape(rows);
  const world = { ...emptyWorld(0, 'sketch'), sketch: { width: rows[0].length, depth: rows.length } };
  rows.forEach((row, z) => {
    for (let x = 0; x < row.length; x++) {
      const draw = LEGEND.get(row[x]);
      if (!draw) throw new Error(`Sketch row ${z} has the unknown character "${row[x]}" in column ${x}.`);
      draw(world, onGround({ x, z }));
    }
  });
  gameOf(world);
  return world;
}

/** Level 0 as a text drawing. Where things share a tile it shows the first of: worker, built wall, blueprint, item. */
export function sketchOf(world: World): string[] {
  const { grid } = settled(world).site;
  const { x: west, z: north, width, depth } = grid.bounds;
  const isBlocked = (tile: Tile): boolean => grid.has(grid.groundIndex(tile), BLOCKED);
  const rows = Array.from({ length: depth }, (_, z) =>
    Array.from({ length: width }, (__, x): string => (isBlocked({ x: west + x, z: north + z }) ? '#' : '.')),
  );
  const write = (at: Cell, letter: string): void => {
    if (at.level === 0) rows[at.z - north][at.x - west] = letter;
  };
  const { items, blueprints, pieces } = world.building;
  for (const { at, type } of items) if (ITEMS[type].letters) write(at, letterFor(type, 'item'));
  for (const { at, kind, requiredItemType } of blueprints)
    if (kind === 'wall') write(at, blueprintLetter(requiredItemType));
  for (const { at, kind, itemType } of pieces) if (kind === 'wall') write(at, letterFor(itemType, 'wall'));
  for (const { at } of world.crew.workers) write(at, 'w');
  return rows.map((row) => row.join(''));
}
