import { WALL_METRES, type Arm } from '../../../lib/building/joins';
import { SQUARE_CORNERS, type RoofSquare } from '../../../lib/building/roofs';
import { LEVEL_METRES, sameTile, type Tile } from '../../../lib/core/tiles';
import { BOTH, type Kit, type Triple } from '../kit';
import { windowFrame } from '../parts';
import { colourOfStuff, finishOf, trimOf, yawAlong, type Stuff } from './finish';

/** One tile of a roof, about the middle of its cell's floor. */
export interface Roof extends Stuff {
  /** From the middle of the tile. */
  squares: RoofSquare[];
  /** The wall under it, which goes on up to meet it. */
  wall: (Stuff & { arms: Arm[] }) | null;
  /** With no wall to stand on, a corner has a post. */
  hasPost: boolean;
  hasChimney: boolean;
}

/** The roof's height over the middle of a wall. With the storey below, that is as high as the Suburbs' eaves. */
const KNEE = 1.15;
const SLOPE = 0.8;
/** The outline is drawn in this far from the edge of the tiles, which leaves the overhang. */
const INSET = 0.32;
const THICKNESS = 0.2;

const heightAt = (rise: number): number => KNEE + (Math.max(INSET, rise) - 1) * SLOPE;
const lowered = ([x, y, z]: Triple, by: number): Triple => [x, y - by, z];

function square(kit: Kit, roof: Roof, { x, z, rises, edges, inward }: RoofSquare, isPlain: boolean): void {
  const [colour, finish] = [colourOfStuff(roof), finishOf(roof, 'roofing')];
  const points = SQUARE_CORNERS.map((corner, n): Triple => [
    x + corner.x + inward[n].x * INSET,
    heightAt(rises[n]),
    z + corner.z + inward[n].z * INSET,
  ]);
  // A hip or a valley runs along the diagonal whose ends differ most.
  const first = Number(Math.abs(rises[0] - rises[2]) < Math.abs(rises[1] - rises[3]));
  for (const turn of [first, first + 2]) {
    const triangle = [0, 1, 2].map((n) => points[(turn + n) % 4]);
    kit.face(colour, triangle.toReversed(), finish);
    if (!isPlain)
      kit.face(
        'bark',
        triangle.map((point) => lowered(point, THICKNESS)),
      );
  }
  if (isPlain) return;
  const isHip =
    rises[first] !== rises[first + 2] && rises[first + 1] + rises[(first + 3) % 4] < rises[first] + rises[first + 2];
  if (isHip) kit.beam(colour, points[first], points[first + 2], 0.2);
  edges.forEach((edge, side) => {
    const [from, to] = [points[side], points[(side + 1) % 4]];
    if (edge === 'ridge' && side < 2) kit.beam(colour, from, to, 0.28);
    if (edge === 'gable') kit.beam('cream', lowered(from, 0.06), lowered(to, 0.06), 0.26);
    if (edge === 'eave') kit.face(colour, [from, to, lowered(to, THICKNESS), lowered(from, THICKNESS)]);
    if (edge === 'wall') kit.face(colour, [from, to, lowered(to, to[1]), lowered(from, from[1])], finish);
  });
}

function riseOver({ squares }: Roof, point: Tile): number {
  for (const { x, z, rises } of squares) {
    const corner = SQUARE_CORNERS.findIndex((each) => sameTile({ x: x + each.x, z: z + each.z }, point));
    if (corner >= 0) return rises[corner];
  }
  return 1;
}

function wallUnder(kit: Kit, roof: Roof, wall: NonNullable<Roof['wall']>, isPlain: boolean): void {
  const half = WALL_METRES / 2;
  const topAt = (point: Tile): number => heightAt(riseOver(roof, point)) - THICKNESS;
  const middle = topAt({ x: 0, z: 0 });
  for (const arm of wall.arms) {
    kit.place({ yaw: yawAlong(arm) }, () => {
      for (const side of BOTH) {
        const face: Triple[] = [
          [side * half, 0, 0],
          [side * half, middle, 0],
          [side * half, topAt(arm), 1],
          [side * half, 0, 1],
        ];
        kit.face(colourOfStuff(wall), side > 0 ? face : face.toReversed(), finishOf(wall));
      }
    });
  }
  const isStraight = wall.arms.length === 2 && wall.arms[0].x === -wall.arms[1].x && wall.arms[0].z === -wall.arms[1].z;
  if (!isStraight) kit.box(trimOf(wall), [WALL_METRES + 0.18, middle - 0.1, WALL_METRES + 0.18], [0, 0, 0]);
  if (isPlain || !isStraight || middle < 2.4 || wall.arms.some((arm) => topAt(arm) === middle)) return;
  // A gable has a little window under its peak.
  for (const side of BOTH)
    kit.place({ yaw: yawAlong(wall.arms[0]) + (side * Math.PI) / 2 }, () =>
      windowFrame(kit, [0, 0.8, half], 0.65, 0.7),
    );
}

export function roofModel(kit: Kit, roof: Roof, isPlain: boolean): void {
  for (const each of roof.squares) square(kit, roof, each, isPlain);
  if (roof.wall) wallUnder(kit, roof, roof.wall, isPlain);
  const top = heightAt(riseOver(roof, { x: 0, z: 0 }));
  if (roof.hasPost) kit.box('cream', [0.18, LEVEL_METRES + top - THICKNESS, 0.18], [0, -LEVEL_METRES, 0]);
  if (!roof.hasChimney || isPlain) return;
  kit.box('brick', [0.7, 1.9, 0.7], [0, top - 0.5, 0], { pattern: 'bricks' });
  kit.box('stone', [0.86, 0.16, 0.86], [0, top + 1.4, 0]);
  kit.chimney([0, top + 1.6, 0]);
}
