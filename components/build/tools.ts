import type { Stockpile } from '../../lib/building/building';
import type { Requirement } from '../../lib/building/items';
import { PIECE_KINDS, PIECES, type Blueprint, type PieceKind, type Placement } from '../../lib/building/pieces';
import { idsOf, recordOf } from '../../lib/core/collections';
import { area, areaBetween, sameTile, type Area, type Cell, type Facing, type Tile } from '../../lib/core/tiles';
import { canStockpile } from '../../lib/game/commands/supplies';
import { topPieceAt } from '../../lib/game/demolition';
import type { Command } from '../../lib/game/dispatch';
import type { Game } from '../../lib/game/game';
import { previewPlacing } from '../../lib/game/placing';

export const SHAPES = ['line', 'outline', 'area'] as const;
export type DragShape = (typeof SHAPES)[number];

/** One change that a stroke makes, and how to take it back from the game as it then is. */
export interface Edit {
  cells: Cell[];
  command: Command;
  undo: (game: Game) => Command[];
}

export interface Stroke {
  edits: Edit[];
  refused: { cell: Cell; reason: string }[];
}

interface Choice {
  material: Requirement;
  facing: Facing;
}

interface Tool {
  name: string;
  /** What it does, for the status bar. */
  hint: string;
  shape: DragShape;
  usesMaterial?: true;
  plan: (game: Game, cells: Cell[], choice: Choice) => Stroke;
}

const placing = ({ kind, at, facing }: Placement, requiredItemType: Requirement): Command => ({
  type: 'placeBlueprint',
  blueprint: kind,
  at,
  facing,
  requiredItemType,
});
const stockpileAt = ({ site }: Game, at: Cell): Stockpile | undefined =>
  site.grid.contains(at) ? site.stockpileAt.get(site.grid.index(at)) : undefined;
const edit = (cell: Cell, command: Command, ...undo: Command[]): Edit => ({ cells: [cell], command, undo: () => undo });
const only = (edits: Edit[]): Stroke => ({ edits, refused: [] });

function areaAround(tiles: Tile[]): Area {
  const [xs, zs] = [tiles.map(({ x }) => x), tiles.map(({ z }) => z)];
  return areaBetween({ x: Math.min(...xs), z: Math.min(...zs) }, { x: Math.max(...xs), z: Math.max(...zs) });
}

function unplace(game: Game, { kind, at }: Placement): Command[] {
  if (game.site.blueprintOn(at)?.kind === kind) return [{ type: 'cancelBlueprint', at }];
  return topPieceAt(game.site, at)?.kind === kind ? [{ type: 'demolish', at }] : [];
}

const PIECE_HINTS: Record<PieceKind, [string, DragShape]> = {
  wall: ['Drag out walls in the Yard', 'outline'],
  floor: ['Paving on the ground, or a floor or roof above', 'area'],
  ladder: ['Leads one level up', 'line'],
  ramp: ['Leads one level up; it needs footing at its head', 'line'],
};

function pieceTool(kind: PieceKind): Tool {
  const [hint, shape] = PIECE_HINTS[kind];
  const plan: Tool['plan'] = (game, cells, { material, facing }) => {
    const placements = cells.map((at) => ({ kind, at, facing }));
    const reasons = previewPlacing(game, placements);
    const accepted = placements.filter((_, n) => reasons[n] === null);
    return {
      edits: accepted.map((each) => ({
        cells: [each.at],
        command: placing(each, material),
        undo: (later) => unplace(later, each),
      })),
      refused: cells.flatMap((cell, n) => (reasons[n] === null ? [] : [{ cell, reason: reasons[n] }])),
    };
  };
  return { name: PIECES[kind].name, hint, shape, usesMaterial: true, plan };
}

const blueprintsIn = (game: Game, cells: Cell[]): Blueprint[] =>
  cells.flatMap((cell) => game.site.blueprintOn(cell) ?? []).map((each) => ({ ...each }));

function marking({ world }: Game, cells: Cell[], marked: boolean): Edit[] {
  const among = (tiles: Tile[], cell: Cell): boolean => cell.level === 0 && tiles.some((tile) => sameTile(tile, cell));
  return cells
    .filter((at) => among(world.obstacles, at) && among(world.building.marks, at) !== marked)
    .map((at) => edit(at, { type: 'markObstacle', at, marked }, { type: 'markObstacle', at, marked: !marked }));
}

function erasingStockpiles(game: Game, cells: Cell[]): Edit[] {
  return game.world.building.stockpiles.flatMap((stockpile): Edit[] => {
    const erased = cells.filter((cell) => stockpileAt(game, cell) === stockpile);
    if (erased.length === 0) return [];
    const redraw: Command = { type: 'drawStockpile', area: areaAround(erased), accepts: [...stockpile.accepts] };
    return [{ cells: erased, command: { type: 'eraseStockpile', area: areaAround(erased) }, undo: () => [redraw] }];
  });
}

const OTHER_TOOLS = {
  stockpile: {
    name: 'Stockpile',
    hint: 'Where loose items are kept and orders arrive. Walk up to one, or click it, to filter and order',
    shape: 'area',
    plan(game, cells) {
      const free = cells.filter((cell) => cell.level === 0 && canStockpile(game, cell) && !stockpileAt(game, cell));
      const refused = cells
        .filter((cell) => !free.includes(cell))
        .map((cell) => ({ cell, reason: 'A stockpile needs free ground in an open district.' }));
      const undo = (): Command[] => free.map(({ x, z }) => ({ type: 'eraseStockpile', area: area(x, z) }));
      return {
        edits:
          free.length > 0 ? [{ cells: free, command: { type: 'drawStockpile', area: areaAround(free) }, undo }] : [],
        refused,
      };
    },
  },
  harvest: {
    name: 'Harvest',
    hint: "Mark the Yard's trees for logs and boulders for stone",
    shape: 'area',
    plan: (game, cells) => only(marking(game, cells, true)),
  },
  swap: {
    name: 'Swap material',
    hint: 'Give waiting blueprints this material',
    shape: 'area',
    usesMaterial: true,
    plan: (game, cells, { material }) =>
      only(
        blueprintsIn(game, cells).map(({ at, requiredItemType }) =>
          edit(
            at,
            { type: 'setBlueprintMaterial', at, requiredItemType: material },
            { type: 'setBlueprintMaterial', at, requiredItemType },
          ),
        ),
      ),
  },
  urgent: {
    name: 'Build first',
    hint: 'Build this first. Use it again to take that back',
    shape: 'area',
    plan(game, cells) {
      const blueprints = blueprintsIn(game, cells);
      const urgent = blueprints.some((each) => !each.urgent);
      return only(
        blueprints.map(({ at, urgent: was }) =>
          edit(at, { type: 'setBlueprintUrgent', at, urgent }, { type: 'setBlueprintUrgent', at, urgent: was }),
        ),
      );
    },
  },
  cancel: {
    name: 'Cancel',
    hint: 'Remove blueprints and harvest marks',
    shape: 'area',
    plan: (game, cells) =>
      only([
        ...blueprintsIn(game, cells).map((each) =>
          edit(each.at, { type: 'cancelBlueprint', at: each.at }, placing(each, each.requiredItemType), {
            type: 'setBlueprintUrgent',
            at: each.at,
            urgent: each.urgent,
          }),
        ),
        ...marking(game, cells, false),
      ]),
  },
  demolish: {
    name: 'Demolish',
    hint: 'Take down pieces and stockpiles. The items come back',
    shape: 'area',
    plan(game, cells) {
      const pieces = cells.flatMap((cell) => topPieceAt(game.site, cell) ?? []);
      const bare = cells.filter((cell) => !topPieceAt(game.site, cell));
      return only([
        ...pieces.map((each) => edit(each.at, { type: 'demolish', at: each.at }, placing(each, each.itemType))),
        ...(pieces.length > 0 ? [] : erasingStockpiles(game, bare)),
      ]);
    },
  },
} satisfies Record<string, Tool>;

export type ToolId = PieceKind | keyof typeof OTHER_TOOLS;
export const TOOLS: Record<ToolId, Tool> = { ...recordOf(PIECE_KINDS, pieceTool), ...OTHER_TOOLS };
export const TOOL_IDS = idsOf(TOOLS);
