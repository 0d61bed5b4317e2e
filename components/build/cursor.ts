import {
  cellAt,
  LEVEL_METRES,
  sameCell,
  TILE_METRES,
  TOP_BUILD_LEVEL,
  type Cell,
  type Point,
} from '../../lib/core/tiles';
import type { Game } from '../../lib/game/game';
import { currentGame } from '../state/game';
import { rig, sight } from '../state/rig';
import { useUi } from '../state/ui';
import { useBuild } from './buildMode';
import { TOOLS } from './tools';

const PROBE_METRES = 0.2;
/** How high above its floor a worker or heap can be pointed at. */
const THING_METRES = 1.3;

/** A point of the window, the tile ahead of the player, or nothing. */
let aim: { x: number; y: number } | 'ahead' | null = null;

/** Whether there is something to point at, at this height within its cell. */
function isHit({ site, crew }: Game, cell: Cell, height: number): boolean {
  if (!site.grid.contains(cell)) return false;
  const index = site.grid.index(cell);
  const placements = [site.blueprintAt(index), site.pieces.uprightAt(index), site.pieces.floorAt(index)];
  if (placements.some((placement) => placement && (placement.kind !== 'floor' || height < PROBE_METRES))) return true;
  return height < THING_METRES && crew.occupants.get(index).length + site.itemsAt.get(index).length > 0;
}

function cellUnder({ origin, direction }: { origin: Point; direction: Point }): Cell | null {
  if (direction.y > -0.02) return null;
  const atHeight = (y: number, level: number): Cell => {
    const along = (y - origin.y) / direction.y;
    return { ...cellAt({ x: origin.x + direction.x * along, y: 0, z: origin.z + direction.z * along }), level };
  };
  const { active, level: buildLevel, tool } = useBuild.getState();
  const picksThings = !active || TOOLS[tool].picksThings;
  const [top, bottom] = active ? [buildLevel, buildLevel] : [TOP_BUILD_LEVEL + 1, 0];
  for (let level = top; picksThings && level >= bottom; level--) {
    for (let height = LEVEL_METRES - PROBE_METRES / 2; height > 0; height -= PROBE_METRES) {
      const cell = atHeight(level * LEVEL_METRES + height, level);
      if (isHit(currentGame(), cell, height)) return cell;
    }
  }
  return atHeight(bottom * LEVEL_METRES, bottom);
}

function cellAhead(): Cell {
  const { x, y, z } = currentGame().world.player.position;
  const { active, level } = useBuild.getState();
  const cell = cellAt({
    x: x + Math.sin(rig.heading) * TILE_METRES * 1.2,
    y,
    z: z + Math.cos(rig.heading) * TILE_METRES * 1.2,
  });
  return active ? { ...cell, level } : cell;
}

/** Points the cursor again, since the camera and the player move under a still mouse. */
export function refreshCursor(): void {
  if (useUi.getState().device === 'gamepad') aim = 'ahead';
  const cell = aim === 'ahead' ? cellAhead() : aim && sight.through && cellUnder(sight.through(aim.x, aim.y));
  const { cursor } = useBuild.getState();
  if (cell && cursor ? !sameCell(cell, cursor) : cell !== cursor) useBuild.setState({ cursor: cell });
}

function setAim(next: typeof aim): void {
  aim = next;
  refreshCursor();
}

export const aimAt = (x: number, y: number): void => setAim({ x, y });
export const aimAhead = (): void => setAim('ahead');
export const stopAiming = (): void => setAim(null);
