import { create } from 'zustand';
import { after } from '../../lib/core/collections';
import { cellAt, FACINGS, sameTile, TOP_BUILD_LEVEL, type Cell, type Facing, type Tile } from '../../lib/core/tiles';
import type { Draft } from '../../lib/drawing/draft';
import { cellsDragged, SHAPES, TOOL_IDS, TOOLS, type Drag, type DragShape, type ToolId } from '../../lib/drawing/tools';
import { draftOf } from '../../lib/game/commands/strokes';
import type { Game } from '../../lib/game/game';
import { REQUIREMENTS } from '../../lib/items/items';
import { currentGame } from '../state/game';
import { useSettings } from '../state/settings';
import { forgetStrokes, makeStroke, redo, undo } from './history';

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

export function resetBuilding(): void {
  useBuild.setState(AT_FIRST);
  forgetStrokes();
}

/** It opens on the level that the player stands on, so that their floor is not cut away. */
export function toggleBuilding(): void {
  const level = Math.min(TOP_BUILD_LEVEL, cellAt(currentGame().world.player.position).level);
  useBuild.setState(({ active }) => ({ active: !active, anchor: null, level }));
}
export const pickTool = (tool: ToolId): void => useBuild.setState({ tool, shape: TOOLS[tool].shape });

/** The drag that letting go now would make. */
function currentDrag(): Drag | null {
  const { active, cursor, anchor, tool, shape, facing, level } = useBuild.getState();
  const requiredItemType = useSettings.getState().material;
  return active && cursor ? { tool, from: anchor ?? cursor, to: cursor, level, shape, facing, requiredItemType } : null;
}

export type Preview = Pick<Draft, 'edits' | 'refused'> & { cells: Cell[] };
let previewed: { key: string; preview: Preview } | null = null;

/** What letting go now would do. The ghost and the status bar ask every frame, so it is worked out only on a change. */
export function previewOf(game: Game): Preview | null {
  const drag = currentDrag();
  if (!drag) return null;
  const { anchor, endedAt } = useBuild.getState();
  const { blueprints, revisions } = game.site;
  const key = JSON.stringify([drag, anchor, endedAt, revisions, blueprints.revision]);
  if (previewed?.key !== key) {
    const cells = cellsDragged(drag);
    const { edits, refused } = draftOf(game, drag);
    const isResting = !anchor && ((endedAt && sameTile(endedAt, drag.to)) || blueprints.inCell(cells[0]).length > 0);
    previewed = { key, preview: { cells, edits, refused: isResting ? [] : refused } };
  }
  return previewed.preview;
}

export const beginStroke = (): void => useBuild.setState(({ cursor }) => ({ anchor: cursor }));

export function endStroke(): void {
  const drag = useBuild.getState().anchor && currentDrag();
  useBuild.setState(({ cursor }) => ({ anchor: null, endedAt: cursor }));
  if (drag) makeStroke(drag);
}

export const BUILD_ACTIONS: Partial<Record<string, () => void>> = {
  tool: () => pickTool(after(TOOL_IDS, useBuild.getState().tool)),
  material: () => useSettings.setState(({ material }) => ({ material: after(REQUIREMENTS, material) })),
  shape: () => useBuild.setState(({ shape }) => ({ shape: after(SHAPES, shape) })),
  rotate: () => useBuild.setState(({ facing }) => ({ facing: after(FACINGS, facing) })),
  levelUp: () => useBuild.setState(({ level }) => ({ level: Math.min(TOP_BUILD_LEVEL, level + 1) })),
  levelDown: () => useBuild.setState(({ level }) => ({ level: Math.max(0, level - 1) })),
  undo,
  redo,
};

/** In build mode, the levels above the one being drawn on are cut away. */
export function topLevelShown(): number {
  const { active, level } = useBuild.getState();
  return active ? level : Infinity;
}
