import { least } from '../core/collections';
import { area, cellAt, metresFrom, type Cell, type Point } from '../core/tiles';
import { SOLID, type Grid } from '../nav/grid';

/** The player's capsule, in metres. */
export const PLAYER_SHAPE = { radius: 0.35, height: 1.4 };

/** A wall or fence leaves room beside it in its own tile. Someone there belongs to the next tile, this far off. */
const BESIDE_METRES = 0.8;

/** Every cell that some part of the player is in, or that they would step out onto. */
export function cellsTouchedFrom(grid: Grid, { x, y, z }: Point): Cell[] {
  const { height } = PLAYER_SHAPE;
  const feet = cellAt({ x, y, z });
  const radius = grid.contains(feet) && grid.has(grid.index(feet), SOLID) ? BESIDE_METRES : PLAYER_SHAPE.radius;
  const sides = [-radius, radius];
  return sides.flatMap((dx) =>
    sides.flatMap((dz) => [0, height - 0.2].map((dy) => cellAt({ x: x + dx, y: y + dy, z: z + dz }))),
  );
}

/** The cell that the player counts as standing in: the nearest that anyone could. */
export function standingCell(grid: Grid, position: Point): Cell {
  const feet = cellAt(position);
  const isFirm = (cell: Cell): boolean =>
    cell.level === feet.level && grid.contains(cell) && grid.isStandable(grid.index(cell));
  if (isFirm(feet)) return feet;
  return least(cellsTouchedFrom(grid, position).filter(isFirm), ({ x, z }) => metresFrom(position, area(x, z))) ?? feet;
}
