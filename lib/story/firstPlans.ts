import { drawingsOn, type Drawing } from '../building/pieces';
import { area, outlineOf, sameTile, tilesOf, type Tile } from '../core/tiles';

const block = (x: number, z: number, width = 1, depth = 1): Tile[] => tilesOf(area(x, z, width, depth));
const ringWithDoor = (door: Tile): Tile[] => outlineOf(area(0, 0, 4, 4)).filter((tile) => !sameTile(tile, door));

/** The plans that saves up to version 4 may have drawn, from the north-west tile of the plot. Built, they still earn one star. */
// prettier-ignore
export const FIRST_PLANS: Partial<Record<string, Drawing[]>> = {
  patio: [...drawingsOn('wall', 'stone', 0, block(1, 1, 2, 1)), ...drawingsOn('floor', 'bricks', 0, block(1, 2, 2, 2))],
  hide: [...drawingsOn('wall', 'log', 0, block(1, 1, 2, 1)), ...drawingsOn('ladder', 'planks', 0, block(1, 2)), ...drawingsOn('floor', 'planks', 1, block(1, 1, 2, 1))],
  shed: [...drawingsOn('wall', 'log', 0, [...block(0, 1, 3, 1), ...block(0, 2), ...block(2, 2)]), ...drawingsOn('floor', 'planks', 1, block(0, 1, 3, 2))],
  deck: [...drawingsOn('wall', 'stone', 0, block(1, 0, 2, 2)), ...drawingsOn('floor', 'planks', 1, block(1, 0, 2, 2)), ...drawingsOn('ramp', 'planks', 0, block(1, 2))],
  lookout: [
    ...[0, 1].flatMap((level) => [...drawingsOn('wall', 'bricks', level, block(1, 1, 2, 1)), ...drawingsOn('ladder', 'planks', level, block(1, 2))]),
    ...drawingsOn('floor', 'tiles', 2, block(1, 1, 2, 1)),
  ],
  beacon: [
    ...drawingsOn('wall', 'stone', 0, block(1, 1, 2, 2)), ...drawingsOn('wall', 'tiles', 1, block(1, 1, 2, 1)),
    ...drawingsOn('wall', 'tiles', 2, block(1, 1)), ...drawingsOn('ladder', 'log', 0, block(3, 2)),
  ],
  podium: [...drawingsOn('wall', 'bricks', 0, block(0, 1, 3, 1)), ...drawingsOn('floor', 'tiles', 1, block(0, 1, 3, 1)), ...drawingsOn('ramp', 'stone', 0, block(1, 2))],
  depot: [...drawingsOn('wall', 'bricks', 0, ringWithDoor({ x: 1, z: 3 })), ...drawingsOn('floor', 'tiles', 1, block(0, 0, 4, 4))],
};
