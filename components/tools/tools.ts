import { PIECES, type PieceKind } from '../../lib/building/pieces';
import { idsOf } from '../../lib/core/collections';
import type { Cell } from '../../lib/core/tiles';
import type { Game } from '../../lib/game/game';
import {
  cancel,
  drawPieces,
  drawStockpile,
  markForHarvest,
  swapMaterial,
  takeDown,
  toggleUrgent,
  type Choice,
  type Stroke,
} from './edits';

export const SHAPES = ['line', 'outline', 'area'] as const;
export type DragShape = (typeof SHAPES)[number];

interface Tool {
  name: string;
  /** What it does, for the status bar. */
  hint: string;
  shape: DragShape;
  usesMaterial?: true;
  /** What the cursor goes to when it stands under the pointer, rather than to the ground behind that. */
  picks?: readonly ('things' | 'obstacles')[];
  plan: (game: Game, cells: Cell[], choice: Choice) => Stroke;
}

function pieceTool(kind: PieceKind, shape: DragShape, hint: string): Tool {
  return { name: PIECES[kind].name, hint, shape, usesMaterial: true, plan: (...stroke) => drawPieces(kind, ...stroke) };
}

// prettier-ignore
const ROWS = {
  wall: pieceTool('wall', 'outline', 'Drag out walls in the Yard'),
  floor: pieceTool('floor', 'area', 'Paving on the ground, or a floor or roof above'),
  ladder: pieceTool('ladder', 'line', 'Leads one level up'),
  ramp: pieceTool('ramp', 'line', 'Leads one level up; it needs footing at its head'),
  stockpile: {
    name: 'Stockpile', shape: 'area', plan: drawStockpile,
    hint: 'Where loose items are kept and orders arrive. Walk up to one, or click it, to filter and order',
  },
  harvest: {
    name: 'Harvest', shape: 'area', plan: markForHarvest, picks: ['obstacles'],
    hint: "Mark the Yard's trees for logs and boulders for stone",
  },
  swap: {
    name: 'Swap material', shape: 'area', plan: swapMaterial, picks: ['things'], usesMaterial: true,
    hint: 'Give waiting blueprints this material',
  },
  urgent: {
    name: 'Build first', shape: 'area', plan: toggleUrgent, picks: ['things'],
    hint: 'Build this first. Use it again to take that back',
  },
  cancel: {
    name: 'Cancel', shape: 'area', plan: cancel, picks: ['things', 'obstacles'],
    hint: 'Remove blueprints and harvest marks',
  },
  demolish: {
    name: 'Demolish', shape: 'area', plan: takeDown, picks: ['things'],
    hint: 'Take down pieces and stockpiles. The items come back',
  },
} satisfies Record<string, Tool> & Record<PieceKind, Tool>;

export type ToolId = keyof typeof ROWS;
export const TOOLS: Record<ToolId, Tool> = ROWS;
export const TOOL_IDS = idsOf(TOOLS);
