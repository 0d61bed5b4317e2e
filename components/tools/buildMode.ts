import { create } from 'zustand';
import { designIn, textOf } from '../../lib/building/designs';
import { PAINT_IDS } from '../../lib/building/paints';
import { drawingOf } from '../../lib/building/pieces';
import { after, clamp } from '../../lib/core/collections';
import { cellAt, FACINGS, sameTile, TOP_BUILD_LEVEL, type Area, type Cell, type Facing } from '../../lib/core/tiles';
import type { Draft } from '../../lib/drawing/draft';
import { areaDragged, cellsDragged, SHAPES, type Drag, type DragShape } from '../../lib/drawing/drags';
import { topThingIn } from '../../lib/drawing/houseTools';
import { TOOL_GROUPS, TOOL_IDS, TOOLS, type ToolGroup, type ToolId } from '../../lib/drawing/tools';
import { draftOf } from '../../lib/game/commands/strokes';
import type { Game } from '../../lib/game/game';
import { REQUIREMENTS } from '../../lib/items/items';
import { currentGame } from '../state/game';
import { useSettings } from '../state/settings';
import { markPlot } from '../state/targets';
import { toast } from '../state/toasts';
import { forgetStrokes, makeStroke, redo, undo } from './history';

interface BuildState {
  active: boolean;
  tool: ToolId;
  shape: DragShape;
  facing: Facing;
  level: number;
  /** The words for a sign, and the text of the design that was copied. */
  text: string;
  design: string | undefined;
  /** The cell pointed at, in or out of build mode. */
  cursor: Cell | null;
  /** Where the drag under way began. */
  anchor: Cell | null;
  /** Where the last drag ended. Resting there is no attempt to draw again. */
  endedAt: Cell | null;
}

/** For a sign, when there is no keyboard to hand. */
export const SLOGANS = ['HOME', 'NO FIZZ HERE', 'JUST WATER', 'KEEP OUT', 'HONEST BUILDERS'];
export const PAINT_CHOICES = ['bare', ...PAINT_IDS] as const;

const AT_FIRST: BuildState = {
  active: false,
  tool: 'room',
  shape: TOOLS.room.shape,
  facing: 'south',
  level: 0,
  text: SLOGANS[0],
  design: undefined,
  cursor: null,
  anchor: null,
  endedAt: null,
};
export const useBuild = create<BuildState>(() => AT_FIRST);

export function resetBuilding(): void {
  useBuild.setState(AT_FIRST);
  forgetStrokes();
  markPlot(null);
}

/** A roof goes on top of the storey that is being worked on, and all else goes in it. */
const riseOf = (tool: ToolId): number => Number(tool === 'roof');
const levelFor = (tool: ToolId, storey: number): number => clamp(storey + riseOf(tool), 0, TOP_BUILD_LEVEL);

/** It opens on the level that the player stands on, so that their floor is not cut away. */
export function toggleBuilding(): void {
  markPlot(null);
  const { level } = cellAt(currentGame().world.player.position);
  useBuild.setState(({ active, tool }) => ({ active: !active, anchor: null, level: levelFor(tool, level) }));
}

export function pickTool(tool: ToolId): void {
  const before = useBuild.getState();
  const keepsFacing = TOOLS[tool].group === 'Furniture' && TOOLS[before.tool].group === 'Furniture';
  useBuild.setState({
    tool,
    level: levelFor(tool, before.level - riseOf(before.tool)),
    shape: TOOLS[tool].shape,
    facing: keepsFacing ? before.facing : tool === 'ramp' ? 'north' : 'south',
  });
}

export const toolsIn = (group: ToolGroup): ToolId[] => TOOL_IDS.filter((id) => TOOLS[id].group === group);

export function startDrawing(tool: ToolId, plot: Area | null = null): void {
  markPlot(plot);
  pickTool(tool);
  useBuild.setState({ active: true, level: 0 });
}

export function pasteDesign(design: string, plot: Area | null = null): void {
  startDrawing('paste', plot);
  useBuild.setState({ design });
}

/** The level that the current tool draws on, if the player chooses that. The levels above it are cut away. */
export function drawingLevel(): number | undefined {
  const { active, tool, level } = useBuild.getState();
  return active && TOOLS[tool].choices.includes('level') ? level : undefined;
}

/** The drag that letting go now would make. */
function currentDrag(): (Drag & { tool: ToolId }) | null {
  const { active, cursor, anchor, tool, shape, facing, text, design } = useBuild.getState();
  const { material: requiredItemType, paint } = useSettings.getState();
  if (!active || !cursor) return null;
  const level =
    drawingLevel() ??
    (tool === 'paint' || tool === 'pipette' ? Math.min(TOP_BUILD_LEVEL, (anchor ?? cursor).level) : 0);
  const dressing = { paint: paint === 'bare' ? undefined : paint, text: text.trim() };
  return { tool, from: anchor ?? cursor, to: cursor, level, shape, facing, requiredItemType, design, ...dressing };
}

function copy(drag: Drag): void {
  const design = designIn(currentGame().world.building, areaDragged(drag));
  if (design.drawings.length === 0) return toast('Nothing is built or drawn there.', 'problem');
  pasteDesign(textOf(design));
  toast(`Copied ${design.drawings.length} pieces. Paste them, or keep and share them in the book`);
}

function pipette({ from, level }: Drag): void {
  const thing = topThingIn(currentGame().site, { ...from, level });
  if (!thing) return toast('Nothing is built or drawn there.', 'problem');
  const { kind, facing, requiredItemType, paint = 'bare', text } = drawingOf(thing);
  pickTool(kind);
  useBuild.setState({ facing, level, ...(text && { text }) });
  useSettings.setState({ material: requiredItemType, paint });
}

/** The tools that only read the world. */
const READERS: Partial<Record<ToolId, (drag: Drag) => void>> = { copy, pipette };

export type Preview = Pick<Draft, 'edits' | 'refused' | 'warning'> & { cells: Cell[] };
let previewed: { key: string; preview: Preview } | null = null;

/** What letting go now would do. The scene and the status bar ask every frame, so it is worked out only on a change. */
export function previewOf(game: Game): Preview | null {
  const drag = currentDrag();
  if (!drag) return null;
  const { anchor, endedAt } = useBuild.getState();
  const { blueprints, revisions } = game.site;
  const key = JSON.stringify([drag, anchor, endedAt, revisions, blueprints.revision]);
  if (previewed?.key !== key) {
    const cells = cellsDragged(drag);
    const { edits, refused, warning } = draftOf(game, drag);
    const isResting =
      !anchor &&
      ((endedAt && sameTile(endedAt, drag.to)) || drag.tool === 'room' || blueprints.inCell(cells[0]).length > 0);
    previewed = { key, preview: { cells, edits, warning, refused: isResting ? [] : refused } };
  }
  return previewed.preview;
}

export const beginStroke = (): void => useBuild.setState(({ cursor }) => ({ anchor: cursor }));

export function endStroke(): void {
  const drag = useBuild.getState().anchor && currentDrag();
  useBuild.setState(({ cursor }) => ({ anchor: null, endedAt: cursor }));
  if (drag) (READERS[drag.tool] ?? makeStroke)(drag);
}

export const BUILD_ACTIONS: Partial<Record<string, () => void>> = {
  tool: () => pickTool(after(TOOL_IDS, useBuild.getState().tool)),
  group: () => pickTool(toolsIn(after(TOOL_GROUPS, TOOLS[useBuild.getState().tool].group))[0]),
  paint: () => useSettings.setState(({ paint }) => ({ paint: after(PAINT_CHOICES, paint) })),
  material: () => useSettings.setState(({ material }) => ({ material: after(REQUIREMENTS, material) })),
  shape: () => useBuild.setState(({ shape }) => ({ shape: after(SHAPES, shape) })),
  rotate: () => useBuild.setState(({ facing }) => ({ facing: after(FACINGS, facing) })),
  levelUp: () => useBuild.setState(({ level }) => ({ level: Math.min(TOP_BUILD_LEVEL, level + 1) })),
  levelDown: () => useBuild.setState(({ level }) => ({ level: Math.max(0, level - 1) })),
  undo,
  redo,
};

export const topLevelShown = (): number => drawingLevel() ?? Infinity;
