import { isFurniture, type Placement } from '../../lib/building/pieces';
import {
  cellAt,
  centreOf,
  LEVEL_METRES,
  onGround,
  sameCell,
  TILE_METRES,
  TOP_BUILD_LEVEL,
  type Cell,
  type Point,
} from '../../lib/core/tiles';
import { TOOLS } from '../../lib/drawing/tools';
import type { Game } from '../../lib/game/game';
import { OBSTACLES, type Obstacle } from '../../lib/town/obstacles';
import { currentGame } from '../state/game';
import { rig, sight } from '../state/rig';
import { useUi } from '../state/ui';
import { drawingLevel, useBuild } from './buildMode';

const PROBE_METRES = 0.2;
/** How high above its floor a worker or heap can be pointed at. */
const THING_METRES = 1.3;
const OBSTACLE_RADIUS = 1.2;
const TOP_METRES = (TOP_BUILD_LEVEL + 2) * LEVEL_METRES;

/** A point of the window, the tile ahead of the player, or nothing. */
let aim: { x: number; y: number } | 'ahead' | null = null;

/** Whether there is something to point at, at this height within its cell. */
function isHit({ site, crew }: Game, cell: Cell, height: number): boolean {
  if (!site.grid.contains(cell)) return false;
  const index = site.grid.index(cell);
  const placements = [...site.blueprints.allAt(index), ...site.pieces.allAt(index)];
  const heightOf = (placement: Placement): number =>
    placement.kind === 'floor'
      ? PROBE_METRES
      : isFurniture(placement) || placement.kind === 'fence'
        ? THING_METRES
        : LEVEL_METRES;
  if (placements.some((placement) => height < heightOf(placement))) return true;
  return height < THING_METRES && crew.occupants.get(index).length + site.items.at(index).length > 0;
}

/** Whether a point is within the rough shape of a tree or boulder: a cone on a drum. */
function isInObstacle({ kind, ...tile }: Obstacle, point: Point): boolean {
  const { x, z } = centreOf(tile);
  const { metresHigh } = OBSTACLES[kind];
  const radius = OBSTACLE_RADIUS * Math.min(1, (metresHigh - point.y) / (metresHigh * 0.45));
  return Math.hypot(point.x - x, point.z - z) < radius;
}

function cellUnder({ origin, direction }: { origin: Point; direction: Point }): Cell | null {
  if (direction.y > -0.02) return null;
  const atHeight = (y: number): Point => {
    const along = (y - origin.y) / direction.y;
    return { x: origin.x + direction.x * along, y, z: origin.z + direction.z * along };
  };
  const { active, tool } = useBuild.getState();
  const level = drawingLevel();
  const picks = active ? (TOOLS[tool].picks ?? []) : ['things'];
  const game = currentGame();
  const obstacles = picks.includes('obstacles') && !level ? game.world.obstacles : [];
  const bottom = level ?? 0;
  for (let y = TOP_METRES - PROBE_METRES / 2; picks.length > 0 && y > bottom * LEVEL_METRES; y -= PROBE_METRES) {
    const point = atHeight(y);
    const cell = { ...cellAt(point), level: Math.floor(y / LEVEL_METRES) };
    const isShown = level === undefined ? !sight.hides?.(cell) : cell.level === level;
    if (isShown && picks.includes('things') && isHit(game, cell, y % LEVEL_METRES)) return cell;
    const obstacle = obstacles.find((each) => isInObstacle(each, point));
    if (obstacle) return onGround(obstacle);
  }
  return { ...cellAt(atHeight(bottom * LEVEL_METRES)), level: bottom };
}

function cellAhead(): Cell {
  const { x, y, z } = rig.free ?? currentGame().world.player.position;
  const { active, tool } = useBuild.getState();
  const cell = cellAt({
    x: x + Math.sin(rig.heading) * TILE_METRES * 1.2,
    y,
    z: z + Math.cos(rig.heading) * TILE_METRES * 1.2,
  });
  // With no pointer to pick a level, paint and the pipette take the one that was last chosen.
  return active ? { ...cell, level: TOOLS[tool].group === 'Yard' ? 0 : useBuild.getState().level } : cell;
}

/** Points the cursor again, since the camera and the player move under a still mouse. */
export function refreshCursor(): void {
  if (useUi.getState().device === 'gamepad') aim = 'ahead';
  const cell = aim === 'ahead' ? cellAhead() : aim && (sight.through ? cellUnder(sight.through(aim.x, aim.y)) : null);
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
