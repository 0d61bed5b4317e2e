export const TILE_METRES = 2;
export const LEVEL_METRES = 2;
/** Pieces go on levels 0 to 3; the top of a wall on level 3 can still be walked on. */
export const TOP_BUILD_LEVEL = 3;

export const LEVELS = Array.from({ length: TOP_BUILD_LEVEL + 1 }, (_, level) => level);

export interface Tile {
  x: number;
  z: number;
}

export interface Cell extends Tile {
  level: number;
}

/** A spot in metres. */
export interface Point {
  x: number;
  y: number;
  z: number;
}

/** A rectangle of tiles, given by its north-west tile. */
export interface Area extends Tile {
  width: number;
  depth: number;
}

export const FACINGS = ['north', 'east', 'south', 'west'] as const;
export type Facing = (typeof FACINGS)[number];

/** The four sides of a tile, in the order of `FACINGS`. */
export const SIDES: readonly Tile[] = [
  { x: 0, z: -1 },
  { x: 1, z: 0 },
  { x: 0, z: 1 },
  { x: -1, z: 0 },
];

export const area = (x: number, z: number, width = 1, depth = 1): Area => ({ x, z, width, depth });
export const onGround = ({ x, z }: Tile): Cell => ({ x, z, level: 0 });
export const copyCell = ({ x, z, level }: Cell): Cell => ({ x, z, level });
export const sameTile = (a: Tile, b: Tile): boolean => a.x === b.x && a.z === b.z;
export const sameCell = (a: Cell, b: Cell): boolean => sameTile(a, b) && a.level === b.level;
export const tilesApart = (a: Tile, b: Tile): number => Math.max(Math.abs(a.x - b.x), Math.abs(a.z - b.z));
export const besideTile = (tile: Tile): Tile[] => SIDES.map(({ x, z }) => ({ x: tile.x + x, z: tile.z + z }));

/** The cell on one side of another. */
export function cellBefore({ x, z, level }: Cell, facing: Facing): Cell {
  const side = SIDES[FACINGS.indexOf(facing)];
  return { x: x + side.x, z: z + side.z, level };
}

/** The cell that someone's feet are in. Adding zero turns -0, which JSON cannot hold, into 0. */
export function cellAt({ x, y, z }: Point): Cell {
  const level = Math.floor(y / LEVEL_METRES + 0.1);
  return {
    x: Math.floor(x / TILE_METRES) + 0,
    z: Math.floor(z / TILE_METRES) + 0,
    level: Math.min(TOP_BUILD_LEVEL + 1, Math.max(0, level)),
  };
}

/** The middle of a tile, a cell's floor or an area. */
export function centreOf({ x, z, level = 0, width = 1, depth = 1 }: Tile & Partial<Cell & Area>): Point {
  return { x: (x + width / 2) * TILE_METRES, y: level * LEVEL_METRES, z: (z + depth / 2) * TILE_METRES };
}

export function inArea({ x, z, width, depth }: Area, tile: Tile): boolean {
  return tile.x >= x && tile.x < x + width && tile.z >= z && tile.z < z + depth;
}

export function grown({ x, z, width, depth }: Area, tiles: number): Area {
  return area(x - tiles, z - tiles, width + 2 * tiles, depth + 2 * tiles);
}

export function areaBetween(a: Tile, b: Tile): Area {
  return area(Math.min(a.x, b.x), Math.min(a.z, b.z), Math.abs(a.x - b.x) + 1, Math.abs(a.z - b.z) + 1);
}

export function tilesOf({ x, z, width, depth }: Area): Tile[] {
  return Array.from({ length: width * depth }, (_, n) => ({ x: x + (n % width), z: z + Math.floor(n / width) }));
}

/** Row by row, as `tilesOf` gives them. */
export function outlineOf({ x, z, width, depth }: Area): Tile[] {
  const tiles: Tile[] = [];
  for (let row = 0; row < depth; row++) {
    const stride = row === 0 || row === depth - 1 ? 1 : Math.max(1, width - 1);
    for (let column = 0; column < width; column += stride) tiles.push({ x: x + column, z: z + row });
  }
  return tiles;
}

/** As seen from above. */
export const metresApart = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z));

/** The distance from a point to the nearest edge of an area on the ground; zero inside it. */
export function metresFrom(point: Point, { x, z, width, depth }: Area): number {
  const dx = Math.max(x * TILE_METRES - point.x, 0, point.x - (x + width) * TILE_METRES);
  const dz = Math.max(z * TILE_METRES - point.z, 0, point.z - (z + depth) * TILE_METRES);
  return Math.sqrt(dx * dx + dz * dz + point.y * point.y);
}
