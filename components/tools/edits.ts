import type { Stockpile } from '../../lib/building/building';
import type { Blueprint, PieceKind, Placement } from '../../lib/building/pieces';
import { isGrounded } from '../../lib/building/support';
import { area, areaBetween, sameTile, type Area, type Cell, type Facing, type Tile } from '../../lib/core/tiles';
import { canStockpile } from '../../lib/game/commands/supplies';
import { topPieceAt } from '../../lib/game/demolition';
import type { Command } from '../../lib/game/dispatch';
import type { Game } from '../../lib/game/game';
import { previewPlacing } from '../../lib/game/placing';
import type { Requirement } from '../../lib/items/items';

// What each tool would change in a set of cells, and how to take that back.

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

export interface Choice {
  material: Requirement;
  facing: Facing;
}

const edit = (cell: Cell, command: Command, ...undo: Command[]): Edit => ({ cells: [cell], command, undo: () => undo });
const only = (edits: Edit[]): Stroke => ({ edits, refused: [] });

const stockpileOn = ({ site }: Game, at: Cell): Stockpile | undefined =>
  site.grid.contains(at) ? site.stockpileAt.get(site.grid.index(at)) : undefined;
const blueprintsIn = ({ site }: Game, cells: Cell[]): Blueprint[] =>
  cells.flatMap((cell) => site.blueprintInCell(cell) ?? []);

function areaAround(tiles: Tile[]): Area {
  const [xs, zs] = [tiles.map(({ x }) => x), tiles.map(({ z }) => z)];
  return areaBetween({ x: Math.min(...xs), z: Math.min(...zs) }, { x: Math.max(...xs), z: Math.max(...zs) });
}

function place({ kind, at, facing }: Placement, requiredItemType: Requirement): Command {
  return { type: 'placeBlueprint', blueprint: kind, at, facing, requiredItemType };
}

const setMaterial = (at: Cell, requiredItemType: Requirement): Command => ({
  type: 'setBlueprintMaterial',
  at,
  requiredItemType,
});
const setUrgent = (at: Cell, urgent: boolean): Command => ({ type: 'setBlueprintUrgent', at, urgent });

function unplace({ site }: Game, { kind, at }: Placement): Command[] {
  if (site.blueprintInCell(at)?.kind === kind) return [{ type: 'cancelBlueprint', at }];
  return topPieceAt(site, at)?.kind === kind ? [{ type: 'demolish', at }] : [];
}

/** Upstairs, a wall or ladder takes the place of a floor that is only drawn, so long as it can do without that floor. */
function floorToReplace({ site }: Game, { kind, at }: Placement): Blueprint | undefined {
  const drawn = site.blueprintInCell(at);
  const canReplace = (kind === 'wall' || kind === 'ladder') && at.level > 0 && drawn?.kind === 'floor';
  if (!canReplace || topPieceAt(site, at)) return undefined;
  // A floor can rest on the edges of the walls below, where nothing else could.
  const index = site.grid.index(at);
  const holds = (cell: number): number => (cell === index ? 0 : site.plannedFlags(cell));
  return isGrounded(site.grid, index, holds) ? drawn : undefined;
}

function cancelling(blueprint: Blueprint): Edit {
  const { at, requiredItemType, urgent } = blueprint;
  return edit(at, { type: 'cancelBlueprint', at }, place(blueprint, requiredItemType), setUrgent(at, urgent));
}

export function drawPieces(kind: PieceKind, game: Game, cells: Cell[], { material, facing }: Choice): Stroke {
  const placements = cells.map((at) => ({ kind, at, facing }));
  const stroke: Stroke = { edits: [], refused: [] };
  previewPlacing(game, placements).forEach((reason, n) => {
    const placement = placements[n];
    const replaced = floorToReplace(game, placement);
    if (reason !== null && !replaced) return void stroke.refused.push({ cell: placement.at, reason });
    if (replaced) stroke.edits.push({ ...cancelling(replaced), cells: [] });
    stroke.edits.push({
      cells: [placement.at],
      command: place(placement, material),
      undo: (later) => unplace(later, placement),
    });
  });
  return stroke;
}

export function drawStockpile(game: Game, cells: Cell[]): Stroke {
  const isFree = (cell: Cell): boolean => cell.level === 0 && canStockpile(game, cell) && !stockpileOn(game, cell);
  const free = cells.filter(isFree);
  const reason = 'A stockpile needs free ground in an open district.';
  const undo = (): Command[] => free.map(({ x, z }) => ({ type: 'eraseStockpile', area: area(x, z) }));
  return {
    edits: free.length > 0 ? [{ cells: free, command: { type: 'drawStockpile', area: areaAround(free) }, undo }] : [],
    refused: cells.filter((cell) => !isFree(cell)).map((cell) => ({ cell, reason })),
  };
}

function eraseStockpiles(game: Game, cells: Cell[]): Edit[] {
  return game.world.building.stockpiles.flatMap((stockpile): Edit[] => {
    const erased = cells.filter((cell) => stockpileOn(game, cell) === stockpile);
    if (erased.length === 0) return [];
    const redraw: Command = { type: 'drawStockpile', area: areaAround(erased), accepts: [...stockpile.accepts] };
    return [{ cells: erased, command: { type: 'eraseStockpile', area: areaAround(erased) }, undo: () => [redraw] }];
  });
}

function setMarks({ world }: Game, cells: Cell[], marked: boolean): Edit[] {
  const among = (tiles: Tile[], cell: Cell): boolean => cell.level === 0 && tiles.some((tile) => sameTile(tile, cell));
  return cells
    .filter((at) => among(world.obstacles, at) && among(world.building.marks, at) !== marked)
    .map((at) => edit(at, { type: 'markObstacle', at, marked }, { type: 'markObstacle', at, marked: !marked }));
}

export const markForHarvest = (game: Game, cells: Cell[]): Stroke => only(setMarks(game, cells, true));

export function swapMaterial(game: Game, cells: Cell[], { material }: Choice): Stroke {
  const blueprints = blueprintsIn(game, cells);
  return only(
    blueprints.map(({ at, requiredItemType: was }) => edit(at, setMaterial(at, material), setMaterial(at, was))),
  );
}

export function toggleUrgent(game: Game, cells: Cell[]): Stroke {
  const blueprints = blueprintsIn(game, cells);
  const urgent = blueprints.some((each) => !each.urgent);
  return only(blueprints.map(({ at, urgent: was }) => edit(at, setUrgent(at, urgent), setUrgent(at, was))));
}

export function cancel(game: Game, cells: Cell[]): Stroke {
  return only([...blueprintsIn(game, cells).map(cancelling), ...setMarks(game, cells, false)]);
}

/** Stockpiles go only where no piece does, so that taking up paving spares the stockpile on it. */
export function takeDown(game: Game, cells: Cell[]): Stroke {
  const pieces = cells.flatMap((cell) => topPieceAt(game.site, cell) ?? []);
  if (pieces.length === 0) return only(eraseStockpiles(game, cells));
  return only(pieces.map((piece) => edit(piece.at, { type: 'demolish', at: piece.at }, place(piece, piece.itemType))));
}
