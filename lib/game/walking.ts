import { cellAt } from '../core/tiles';
import { TICKS_PER_SECOND } from '../core/time';
import { paceOf } from '../crew/modifiers';
import { FLOOR, LADDER, RAMP } from '../nav/grid';
import type { Game } from './game';

const WALK_METRES_PER_SECOND = 5;
const RUN_METRES_PER_SECOND = 8;

/** Where the player could climb to from the cell that they are in, and whether it is level underfoot. */
export function footingOf({ world, site: { grid } }: Game): { up: boolean; down: boolean; isLevel: boolean } {
  const feet = cellAt(world.player.position);
  if (!grid.contains(feet)) return { up: false, down: false, isLevel: true };
  const index = grid.index(feet);
  const below = index - grid.layer;
  return {
    up: grid.has(index, LADDER) && grid.isOpen(index + grid.layer),
    down: below >= 0 && grid.has(below, LADDER),
    isLevel:
      ![index, ...grid.around(index)].some((cell) => grid.has(cell, RAMP)) && !(below >= 0 && grid.has(below, RAMP)),
  };
}

/** How far the player goes in a tick, with every modifier that applies where they stand. */
export function metresPerTick({ world, site: { grid } }: Game, running: boolean): number {
  const feet = cellAt(world.player.position);
  const onPaving = grid.contains(feet) && grid.has(grid.index(feet), FLOOR);
  const speed = running ? RUN_METRES_PER_SECOND : WALK_METRES_PER_SECOND;
  return (speed * paceOf(world, onPaving).playerSpeed) / TICKS_PER_SECOND;
}
