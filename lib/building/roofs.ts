import { area, besideTile, sameTile, SIDES, tilesOf, type Tile } from '../core/tiles';

// A roof's shape, from its footprint alone. It rises with the distance from the nearest eave, which makes ridges, hips
// and valleys by itself. The work is in metres, on the quarters of tiles.

/** Beyond this far from every eave, a roof is flat. */
const MOST_RISE = 5;
/** A longer end gets a hip rather than a gable. */
const LONGEST_GABLE = 12;

/** One square metre of roof, given by its north-west corner. */
export interface RoofSquare extends Tile {
  /** How far each corner is from the eaves, clockwise from the north-west. */
  rises: number[];
  /** What each side is, in the order of `SIDES`; `null` where the roof goes on. */
  edges: ('eave' | 'gable' | 'wall' | 'ridge' | null)[];
  /** For each corner, which way is inward if it lies on the roof's outline. */
  inward: Tile[];
}

/** A straight stretch of the outline, by the squares just inside it. */
interface Edge {
  side: number;
  squares: Tile[];
  isGable: boolean;
}

const keyOf = ({ x, z }: Tile): number => x * 4096 + z;
const plus = (a: Tile, b: Tile): Tile => ({ x: a.x + b.x, z: a.z + b.z });
/** A square's corners from its own, clockwise from the north-west: side n runs from corner n to the next. */
export const SQUARE_CORNERS = [
  { x: 0, z: 0 },
  { x: 1, z: 0 },
  { x: 1, z: 1 },
  { x: 0, z: 1 },
];
const tileOf = ({ x, z }: Tile): Tile => ({ x: x >> 1, z: z >> 1 });

/** The roof's own squares, and those of any wall beside it up to that wall's middle. */
function squaresOf(tiles: readonly Tile[], isWall: (tile: Tile) => boolean): Map<number, Tile> {
  const own = tiles.flatMap(({ x, z }) => tilesOf(area(2 * x, 2 * z, 2, 2)));
  const reached = own.flatMap(besideTile).filter((square) => isWall(tileOf(square)));
  return new Map([...own, ...reached].map((square) => [keyOf(square), square]));
}

function partsOf(squares: ReadonlyMap<number, Tile>): Tile[][] {
  const left = new Map(squares);
  const parts: Tile[][] = [];
  for (const [key, first] of left) {
    const part = [first];
    left.delete(key);
    for (const square of part) for (const next of besideTile(square)) if (left.delete(keyOf(next))) part.push(next);
    parts.push(part);
  }
  return parts;
}

/** The short ends of wings become gables, and never two that meet. */
function edgesOf(part: readonly Tile[], isOpen: (square: Tile, side: number) => boolean): Edge[] {
  const edges = part.flatMap((first) =>
    SIDES.flatMap((_, side): Edge[] => {
      if (!isOpen(first, side) || isOpen(plus(first, SIDES[(side + 3) % 4]), side)) return [];
      const squares = [];
      for (let square = first; isOpen(square, side); square = plus(square, SIDES[(side + 1) % 4])) squares.push(square);
      return [{ side, squares, isGable: false }];
    }),
  );
  const ends = ({ squares }: Edge): Tile[] => [squares[0], squares[squares.length - 1]];
  for (const edge of edges.toSorted((a, b) => a.squares.length - b.squares.length || (b.side % 2) - (a.side % 2))) {
    const [first, last] = ends(edge);
    const sticksOut = isOpen(first, (edge.side + 3) % 4) && isOpen(last, (edge.side + 1) % 4);
    const meetsGable = (): boolean =>
      edges.some((other) => other.isGable && ends(other).some((end) => sameTile(end, first) || sameTile(end, last)));
    edge.isGable = sticksOut && edge.squares.length <= LONGEST_GABLE && !meetsGable();
  }
  return edges;
}

function riseAt(point: Tile, eaves: readonly Edge[]): number {
  let rise = MOST_RISE;
  for (const { side, squares } of eaves) {
    const [from, to] = [
      plus(squares[0], SQUARE_CORNERS[side]),
      plus(squares[squares.length - 1], SQUARE_CORNERS[(side + 1) % 4]),
    ];
    const away = (axis: 'x' | 'z'): number =>
      Math.max(Math.min(from[axis], to[axis]) - point[axis], point[axis] - Math.max(from[axis], to[axis]));
    const isInside = (point.x - from.x) * SIDES[side].x + (point.z - from.z) * SIDES[side].z <= 0;
    if (isInside) rise = Math.min(rise, Math.max(away('x'), away('z'), 0));
  }
  return rise;
}

/** The roofs over these tiles of one level, each as its squares. `isWall` says where a taller part of a house stands. */
export function roofsOver(tiles: readonly Tile[], isWall: (tile: Tile) => boolean): RoofSquare[][] {
  const squares = squaresOf(tiles, isWall);
  const isRoof = (square: Tile): boolean => squares.has(keyOf(square));
  const isCovered = (square: Tile): boolean => isRoof(square) || isWall(tileOf(square));
  const isOpen = (square: Tile, side: number): boolean => isRoof(square) && !isCovered(plus(square, SIDES[side]));
  const inwardAt = ({ x, z }: Tile): Tile => {
    const [northWest, northEast, southEast, southWest] = SQUARE_CORNERS.map((corner) =>
      Number(isCovered({ x: x - 1 + corner.x, z: z - 1 + corner.z })),
    );
    return {
      x: Math.sign(northEast + southEast - northWest - southWest),
      z: Math.sign(southWest + southEast - northWest - northEast),
    };
  };

  return partsOf(squares).map((part) => {
    const edges = edgesOf(part, isOpen);
    const eaves = edges.filter(({ isGable }) => !isGable);
    const gables = new Set(
      edges.flatMap((edge) => (edge.isGable ? edge.squares.map((square) => keyOf(square) * 4 + edge.side) : [])),
    );
    const known = new Map<number, number>();
    const rise = (point: Tile): number =>
      known.get(keyOf(point)) ??
      known.set(keyOf(point), eaves.length > 0 ? riseAt(point, eaves) : 1).get(keyOf(point))!;
    return part.map((square) => {
      const corners = SQUARE_CORNERS.map((corner) => plus(square, corner));
      const edgeAt = (outward: Tile, side: number): RoofSquare['edges'][number] => {
        if (isOpen(square, side)) return gables.has(keyOf(square) * 4 + side) ? 'gable' : 'eave';
        if (!isRoof(plus(square, outward))) return 'wall';
        const ends = [corners[side], corners[(side + 1) % 4]];
        const isPeak = (end: Tile): boolean =>
          rise(plus(end, outward)) < rise(end) && rise(plus(end, SIDES[side ^ 2])) < rise(end);
        return rise(ends[0]) === rise(ends[1]) && ends.every(isPeak) ? 'ridge' : null;
      };
      return { ...square, rises: corners.map(rise), edges: SIDES.map(edgeAt), inward: corners.map(inwardAt) };
    });
  });
}
