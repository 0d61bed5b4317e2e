import type { Dressing } from '../building/pieces';
import { clamp } from '../core/collections';
import { area, areaBetween, outlineOf, tilesOf, type Area, type Cell, type Facing, type Tile } from '../core/tiles';
import type { Requirement } from '../items/items';

export const SHAPES = ['line', 'outline', 'area'] as const;
export type DragShape = (typeof SHAPES)[number];

/** The longest side of one drag, in tiles. */
const LONGEST_DRAG = 40;

/** Where a tool was dragged, and what the player had chosen. */
export interface Drag extends Dressing {
  from: Tile;
  to: Tile;
  level: number;
  shape: DragShape;
  requiredItemType: Requirement;
  facing: Facing;
  /** The text of the design to paste. */
  design?: string;
}

export function areaDragged({ from, to }: Drag): Area {
  const reach = (axis: 'x' | 'z'): number => clamp(to[axis] - from[axis], 1 - LONGEST_DRAG, LONGEST_DRAG - 1);
  return areaBetween(from, { x: from.x + reach('x'), z: from.z + reach('z') });
}

export function cellsDragged(drag: Drag): Cell[] {
  const { from, level, shape } = drag;
  const box = areaDragged(drag);
  const line = box.width >= box.depth ? area(box.x, from.z, box.width, 1) : area(from.x, box.z, 1, box.depth);
  return (shape === 'outline' ? outlineOf(box) : tilesOf(shape === 'line' ? line : box)).map(({ x, z }) => ({
    x,
    z,
    level,
  }));
}
