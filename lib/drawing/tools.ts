import { drawingsOn, PIECES, type Blueprint, type PieceKind } from '../building/pieces';
import { clamp, idsOf } from '../core/collections';
import { area, areaBetween, outlineOf, tilesOf, type Cell, type Facing, type Tile } from '../core/tiles';
import type { Crew } from '../crew/crew';
import type { Requirement } from '../items/items';
import { Draft } from './draft';
import { draftStockpile, eraseStockpiles, setMarks } from './groundwork';

export const SHAPES = ['line', 'outline', 'area'] as const;
export type DragShape = (typeof SHAPES)[number];

/** The longest side of one drag, in tiles. */
const LONGEST_DRAG = 40;

/** One use of a tool: where it was dragged, and what the player had chosen. */
export interface Drag {
  tool: ToolId;
  from: Tile;
  to: Tile;
  level: number;
  shape: DragShape;
  requiredItemType: Requirement;
  facing: Facing;
}

interface Tool {
  name: string;
  /** What it does, for the status bar. */
  hint: string;
  shape: DragShape;
  usesItem?: true;
  /** What the cursor goes to when it stands under the pointer, rather than to the ground behind that. */
  picks?: readonly ('things' | 'obstacles')[];
  draft: (draft: Draft, cells: Cell[], drag: Omit<Drag, 'tool'>) => unknown;
}

const blueprintsIn = ({ site }: Draft, cells: Cell[]): Blueprint[] =>
  cells.flatMap((cell) => site.blueprints.inCell(cell));
const onTheGround = (cells: Cell[]): Cell[] => cells.filter(({ level }) => level === 0);

function pieceTool(kind: PieceKind, shape: DragShape, hint: string): Tool {
  return {
    name: PIECES[kind].name,
    hint,
    shape,
    usesItem: true,
    draft: (draft, cells, { requiredItemType, level, facing }) =>
      draft.draw(drawingsOn(kind, requiredItemType, level, cells, facing)),
  };
}

/** What stands in a cell comes down before its floor. Stockpiles go only where no piece does, so taking up paving spares them. */
function demolishIn(draft: Draft, cells: Cell[]): Draft {
  const pieces = cells.flatMap((cell) => draft.site.pieces.inCell(cell).slice(0, 1));
  return pieces.length > 0 ? draft.demolish(pieces) : eraseStockpiles(draft, onTheGround(cells));
}

function toggleUrgent(draft: Draft, cells: Cell[]): Draft {
  const blueprints = blueprintsIn(draft, cells);
  return draft.alter(blueprints, { urgent: blueprints.some(({ urgent }) => !urgent) });
}

// prettier-ignore
const ROWS = {
  wall: pieceTool('wall', 'outline', 'Drag out walls in the Yard'),
  floor: pieceTool('floor', 'area', 'Paving on the ground, or a floor or roof above'),
  ladder: pieceTool('ladder', 'line', 'Leads one level up'),
  ramp: pieceTool('ramp', 'line', 'Leads one level up; it needs footing at its head'),
  stockpile: {
    name: 'Stockpile', shape: 'area', draft: (draft, cells) => draftStockpile(draft, onTheGround(cells)),
    hint: 'Where loose items are kept and orders arrive. Walk up to one, or click it, to filter and order',
  },
  harvest: {
    name: 'Harvest', shape: 'area', picks: ['obstacles'], draft: (draft, cells) => setMarks(draft, onTheGround(cells), true),
    hint: "Mark the Yard's trees for logs and boulders for stone",
  },
  swap: {
    name: 'Swap material', shape: 'area', picks: ['things'], usesItem: true,
    draft: (draft, cells, { requiredItemType }) => draft.alter(blueprintsIn(draft, cells), { requiredItemType }),
    hint: 'Give waiting blueprints this material',
  },
  urgent: {
    name: 'Build first', shape: 'area', picks: ['things'], draft: toggleUrgent,
    hint: 'Build this first. Use it again to take that back',
  },
  cancel: {
    name: 'Cancel', shape: 'area', picks: ['things', 'obstacles'],
    draft: (draft, cells) => setMarks(draft.cancel(blueprintsIn(draft, cells)), onTheGround(cells), false),
    hint: 'Remove blueprints and harvest marks',
  },
  demolish: {
    name: 'Demolish', shape: 'area', picks: ['things'], draft: demolishIn,
    hint: 'Take down pieces and stockpiles. The items come back',
  },
} satisfies Record<string, Tool>;

export type ToolId = keyof typeof ROWS;
export const TOOLS: Record<ToolId, Tool> = ROWS;
export const TOOL_IDS = idsOf(TOOLS);

export function cellsDragged({ from, to, level, shape }: Drag): Cell[] {
  const reach = (axis: 'x' | 'z'): number => clamp(to[axis] - from[axis], 1 - LONGEST_DRAG, LONGEST_DRAG - 1);
  const box = areaBetween(from, { x: from.x + reach('x'), z: from.z + reach('z') });
  const line = box.width >= box.depth ? area(box.x, from.z, box.width, 1) : area(from.x, box.z, 1, box.depth);
  return (shape === 'outline' ? outlineOf(box) : tilesOf(shape === 'line' ? line : box)).map((tile) => ({
    ...tile,
    level,
  }));
}

export function draftDrag(crew: Crew, drag: Drag): Draft {
  const draft = new Draft(crew);
  TOOLS[drag.tool].draft(draft, cellsDragged(drag), drag);
  return draft;
}
