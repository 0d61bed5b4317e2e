import { cellAt } from '../core/tiles';
import { TICKS_PER_SECOND } from '../core/time';
import type { Crew } from '../crew/crew';
import { FLOOR, LADDER, RAMP } from '../nav/grid';
import { paceOf } from '../people/modifiers';
import { cellsTouchedFrom } from '../people/playerShape';
import { isUnderfoot } from './solids';

export const WALK_METRES_PER_SECOND = 5;
export const RUN_METRES_PER_SECOND = 8;

/** Which ways the player could climb from their cell, and whether it is a level floor with no ramp's edge in reach. */
export function footingOf({ state: world, site }: Crew): { up: boolean; down: boolean; isLevelFloor: boolean } {
  const { grid } = site;
  const feet = cellAt(world.player.position);
  if (!grid.contains(feet)) return { up: false, down: false, isLevelFloor: true };
  const index = grid.index(feet);
  const isByRamp = cellsTouchedFrom(grid, world.player.position).some((cell) => grid.has(grid.index(cell), RAMP));
  return {
    up: grid.has(index, LADDER) && grid.isOpen(index + grid.layer),
    down: feet.level > 0 && grid.has(index - grid.layer, LADDER),
    isLevelFloor: !isByRamp && (feet.level === 0 || isUnderfoot(site, world.player.position)),
  };
}

/** How far the player goes in a tick, with every modifier that applies where they stand. */
export function metresPerTick({ state: world, site: { grid } }: Crew, running: boolean): number {
  const feet = cellAt(world.player.position);
  const onPaving = grid.contains(feet) && grid.has(grid.index(feet), FLOOR);
  const speed = running ? RUN_METRES_PER_SECOND : WALK_METRES_PER_SECOND;
  return (speed * paceOf(world, onPaving).playerSpeed) / TICKS_PER_SECOND;
}
