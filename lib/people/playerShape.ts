import { cellAt, type Cell, type Point } from '../core/tiles';

/** The player's capsule, in metres. */
export const PLAYER_SHAPE = { radius: 0.35, height: 1.4 };

/** Every cell that some part of the player is in. */
export function cellsTouchedFrom({ x, y, z }: Point): Cell[] {
  const { radius, height } = PLAYER_SHAPE;
  const sides = [-radius, radius];
  return sides.flatMap((dx) =>
    sides.flatMap((dz) => [0, height - 0.2].map((dy) => cellAt({ x: x + dx, y: y + dy, z: z + dz }))),
  );
}
