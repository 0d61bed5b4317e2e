import { designIn, textOf } from '../building/designs';
import { placementOf, type Blueprint, type Piece, type Placement } from '../building/pieces';
import { recordOf } from '../core/collections';
import { copyCell, type Area, type Cell } from '../core/tiles';
import type { Load } from '../crew/worker';
import { ITEM_TYPES } from '../items/items';
import { cellsAlong } from '../nav/route';
import { isInSight } from '../nav/sight';
import { liveRequests } from '../street/requests';
import type { BuyerRequest } from '../street/street';
import { gameOf, settled } from './game';
import type { World } from './world';

/** The quickest walk between two cells, as every cell from first to last, or `null`. */
export function findPath(world: World, from: Cell, to: Cell): Cell[] | null {
  const { grid, nav } = settled(world).site;
  if (!grid.contains(from) || !grid.contains(to)) return null;
  const route = nav.route(grid.index(from), grid.index(to));
  return route && cellsAlong(copyCell(from), route);
}

export function carriedItems({ crew, player }: World): Extract<Load, { kind: 'item' }>[] {
  return [player, ...crew.workers].flatMap(({ load }) => (load?.kind === 'item' ? [load] : []));
}

/** The public interface counts these five, whatever kinds are added. */
const COUNTED = ['log', 'planks', 'bricks', 'stone', 'tiles'] as const;

/** The building items not yet built in, whether loose or carried. */
export function countItems(world: World): Record<(typeof COUNTED)[number], number> {
  const counts = recordOf(ITEM_TYPES, () => 0);
  for (const { type } of [...world.building.items, ...carriedItems(world)]) counts[type]++;
  return recordOf(COUNTED, (type) => counts[type]);
}

export const piecesOf = ({ building }: World): (Placement & Pick<Piece, 'itemType'>)[] =>
  building.pieces.map((piece) => ({ ...placementOf(piece), itemType: piece.itemType }));

export const blueprintsOf = ({ building }: World): (Placement & Pick<Blueprint, 'requiredItemType'>)[] =>
  building.blueprints.map((blueprint) => ({ ...placementOf(blueprint), requiredItemType: blueprint.requiredItemType }));

/** Whether nothing blocks the sight between two cells, however far. */
export const canSee = (world: World, from: Cell, to: Cell): boolean => isInSight(gameOf(world).site.grid, from, to);

/** All that is built or drawn in an area, on every level, as text fit for a link. */
export const encodeDesign = (world: World, within: Area): string => textOf(designIn(world.building, within));

/** Copies of the live requests. */
export const requestsOf = (world: World): Omit<BuyerRequest, 'id' | 'dueAt'>[] =>
  liveRequests(world).map(({ buyerId, count, needs, forbids }) => ({
    buyerId,
    count,
    needs: [...needs],
    forbids: [...forbids],
  }));
