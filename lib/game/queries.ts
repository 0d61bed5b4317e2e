import type { Blueprint, Piece, Placement } from '../building/pieces';
import { recordOf } from '../core/collections';
import { copyCell, type Cell } from '../core/tiles';
import type { Load } from '../crew/worker';
import { BUILDING_ITEM_IDS, type BuildingItem } from '../items/items';
import { cellsAlong } from '../nav/route';
import { gameOf } from './game';
import type { World } from './world';

/** The quickest walk between two cells, as every cell from first to last, or `null`. */
export function findPath(world: World, from: Cell, to: Cell): Cell[] | null {
  const { grid, nav } = gameOf(world).site;
  if (!grid.contains(from) || !grid.contains(to)) return null;
  const route = nav.route(grid.index(from), grid.index(to));
  return route && cellsAlong(copyCell(from), route);
}

export function carriedItems({ crew, player }: World): Extract<Load, { kind: 'item' }>[] {
  return [player, ...crew.workers].flatMap(({ load }) => (load?.kind === 'item' ? [load] : []));
}

/** The building items not yet built in, whether loose or carried. */
export function countItems(world: World): Record<BuildingItem, number> {
  const counts = recordOf(BUILDING_ITEM_IDS, () => 0);
  for (const { type } of [...world.building.items, ...carriedItems(world)]) if (type !== 'clay') counts[type]++;
  return counts;
}

export const piecesOf = ({ building }: World): Piece[] =>
  building.pieces.map(({ kind, at, facing, itemType }) => ({ kind, at: copyCell(at), facing, itemType }));

export const blueprintsOf = ({ building }: World): (Placement & Pick<Blueprint, 'requiredItemType'>)[] =>
  building.blueprints.map(({ kind, at, facing, requiredItemType }) => ({
    kind,
    at: copyCell(at),
    facing,
    requiredItemType,
  }));
