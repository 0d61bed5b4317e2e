import * as v from 'valibot';
import { designIn, textOf } from '../building/designs';
import { placementOf, type Blueprint, type Piece, type Placement } from '../building/pieces';
import { recordOf } from '../core/collections';
import { describeIssue } from '../core/describeIssue';
import { whole } from '../core/numbers';
import { copyCell, type Area, type Cell } from '../core/tiles';
import { carriedItems } from '../crew/crew';
import type { EffectId } from '../items/effects';
import type { Recipe } from '../items/goods';
import { ITEM_TYPES } from '../items/items';
import { cellsAlong } from '../nav/route';
import { isInSight } from '../nav/sight';
import { liveRequests } from '../street/requests';
import { mixOf, type Mix } from '../trade/mixing';
import { offerFor } from '../trade/offers';
import type { BuyerRequest } from '../trade/wants';
import * as field from './fields';
import { gameOf, settled } from './game';
import { MAX_SKETCH_TILES, type World } from './world';

const DesignArea = v.object({
  ...field.tile.entries,
  width: whole(1, MAX_SKETCH_TILES),
  depth: whole(1, MAX_SKETCH_TILES),
});

/** Another program's argument, or an error that says what is wrong with it. */
function checked<Value>(name: string, schema: v.GenericSchema<unknown, Value>, value: unknown): Value {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (!parsed.success) throw new RangeError(`The ${name} is not right (${describeIssue(parsed.issues[0])}).`);
  return parsed.output;
}

/** The quickest walk between two cells, as every cell from first to last, or `null`. */
export function findPath(world: World, from: Cell, to: Cell): Cell[] | null {
  const { grid, nav } = settled(world).site;
  if (!grid.contains(from) || !grid.contains(to)) return null;
  const route = nav.route(grid.index(from), grid.index(to));
  return route && cellsAlong(copyCell(from), route);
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
export const encodeDesign = (world: World, within: Area): string =>
  textOf(designIn(world.building, checked('area', DesignArea, within)));

/** The dollars that a buyer would pay for the next such bottle. */
export const checkedOfferFor = (world: World, buyerId: string, effects: readonly EffectId[]): number =>
  offerFor(world, checked('buyer', field.buyerId, buyerId), [
    ...new Set(checked('effects', v.array(field.effect), effects)),
  ]);

export const checkedMixOf = (recipe: Recipe): Mix => mixOf(checked('recipe', field.recipe, recipe));

/** Copies of the live requests. */
export const requestsOf = (world: World): Pick<BuyerRequest, 'buyerId' | 'count' | 'needs' | 'forbids'>[] =>
  liveRequests(world).map(({ buyerId, count, needs, forbids }) => ({
    buyerId,
    count,
    needs: [...needs],
    forbids: [...forbids],
  }));
