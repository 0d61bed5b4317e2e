import { create } from 'zustand';
import { after } from '../../lib/core/collections';
import {
  area,
  areaBetween,
  cellAt,
  FACINGS,
  outlineOf,
  sameTile,
  tilesOf,
  TOP_BUILD_LEVEL,
  type Cell,
  type Facing,
  type Tile,
} from '../../lib/core/tiles';
import type { Game } from '../../lib/game/game';
import { REQUIREMENTS } from '../../lib/items/items';
import type { Action } from '../input/actions';
import { currentGame, gameStore } from '../state/game';
import { useSettings } from '../state/settings';
import { toast } from '../state/toasts';
import type { Stroke } from './edits';
import { History } from './history';
import { SHAPES, TOOL_IDS, TOOLS, type DragShape, type ToolId } from './tools';

/** The longest side of one drag, in tiles. */
const LONGEST_DRAG = 40;

interface BuildState {
  active: boolean;
  tool: ToolId;
  shape: DragShape;
  facing: Facing;
  level: number;
  /** The cell pointed at, in or out of build mode. */
  cursor: Cell | null;
  /** Where the drag under way began. */
  anchor: Tile | null;
  /** Where the last drag ended. Resting there is no attempt to draw again. */
  endedAt: Cell | null;
}

const AT_FIRST: BuildState = {
  active: false,
  tool: 'wall',
  shape: TOOLS.wall.shape,
  facing: 'north',
  level: 0,
  cursor: null,
  anchor: null,
  endedAt: null,
};
export const useBuild = create<BuildState>(() => AT_FIRST);
let history = new History();

export function resetBuilding(): void {
  useBuild.setState(AT_FIRST);
  history = new History();
}

/** It opens on the level that the player stands on, so that their floor is not cut away. */
export function toggleBuilding(): void {
  const level = Math.min(TOP_BUILD_LEVEL, cellAt(currentGame().world.player.position).level);
  useBuild.setState(({ active }) => ({ active: !active, anchor: null, level }));
}
export const pickTool = (tool: ToolId): void => useBuild.setState({ tool, shape: TOOLS[tool].shape });

function draggedTiles(from: Tile, toward: Tile, shape: DragShape): Tile[] {
  const reach = (axis: 'x' | 'z'): number =>
    Math.max(1 - LONGEST_DRAG, Math.min(LONGEST_DRAG - 1, toward[axis] - from[axis]));
  const box = areaBetween(from, { x: from.x + reach('x'), z: from.z + reach('z') });
  if (shape !== 'line') return shape === 'area' ? tilesOf(box) : outlineOf(box);
  return tilesOf(box.width >= box.depth ? area(box.x, from.z, box.width, 1) : area(from.x, box.z, 1, box.depth));
}

let planned: { key: string; stroke: Stroke & { cells: Cell[] } } | null = null;

/** What letting go now would do. The ghost and the status bar ask every frame, so it is worked out only on a change. */
export function plannedStroke(game: Game): (Stroke & { cells: Cell[] }) | null {
  const state = useBuild.getState();
  const { active, cursor, anchor, endedAt, tool, shape, facing, level } = state;
  if (!active || !cursor) return null;
  const { material } = useSettings.getState();
  const key = JSON.stringify([state, material, { ...game.site.revisions, items: 0 }]);
  if (planned?.key !== key) {
    const cells = draggedTiles(anchor ?? cursor, cursor, shape).map((tile) => ({ ...tile, level }));
    const { edits, refused } = TOOLS[tool].plan(game, cells, { material, facing });
    const isResting = !anchor && ((endedAt && sameTile(endedAt, cursor)) || game.site.blueprintInCell(cells[0]));
    planned = { key, stroke: { cells, edits, refused: isResting ? [] : refused } };
  }
  return planned.stroke;
}

function tell(problem: string | undefined): void {
  if (problem) toast(problem, 'problem');
  gameStore.getState().publish();
}

export const beginStroke = (): void => useBuild.setState(({ cursor }) => ({ anchor: cursor }));

export function endStroke(): void {
  const stroke = useBuild.getState().anchor && plannedStroke(currentGame());
  useBuild.setState(({ cursor }) => ({ anchor: null, endedAt: cursor }));
  if (!stroke) return;
  const { tool, level } = useBuild.getState();
  const miss =
    stroke.edits.length === 0 ? `${TOOLS[tool].name} found nothing to work on there, on level ${level}.` : undefined;
  tell(history.apply(currentGame(), stroke.edits) ?? stroke.refused.at(0)?.reason ?? miss);
}

export const BUILD_ACTIONS: Partial<Record<Action, () => void>> = {
  tool: () => pickTool(after(TOOL_IDS, useBuild.getState().tool)),
  material: () => useSettings.setState(({ material }) => ({ material: after(REQUIREMENTS, material) })),
  shape: () => useBuild.setState(({ shape }) => ({ shape: after(SHAPES, shape) })),
  rotate: () => useBuild.setState(({ facing }) => ({ facing: after(FACINGS, facing) })),
  levelUp: () => useBuild.setState(({ level }) => ({ level: Math.min(TOP_BUILD_LEVEL, level + 1) })),
  levelDown: () => useBuild.setState(({ level }) => ({ level: Math.max(0, level - 1) })),
  undo: () => tell(history.undo(currentGame())),
  redo: () => tell(history.redo(currentGame())),
};

/** In build mode, the levels above the one being drawn on are cut away. */
export function topLevelShown(): number {
  const { active, level } = useBuild.getState();
  return active ? level : Infinity;
}
