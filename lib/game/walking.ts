import { cellAt } from '../core/tiles';
import { TICKS_PER_SECOND } from '../core/time';
import { paceOf } from '../crew/modifiers';
import { FLOOR } from '../nav/grid';
import type { Game } from './game';

const WALK_METRES_PER_SECOND = 5;
const RUN_METRES_PER_SECOND = 8;

/** How far the player goes in a tick, with every modifier that applies where they stand. */
export function metresPerTick({ world, site: { grid } }: Game, running: boolean): number {
  const feet = cellAt(world.player.position);
  const onPaving = grid.contains(feet) && grid.has(grid.index(feet), FLOOR);
  const speed = running ? RUN_METRES_PER_SECOND : WALK_METRES_PER_SECOND;
  return (speed * paceOf(world, onPaving).playerSpeed) / TICKS_PER_SECOND;
}
