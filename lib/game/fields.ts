import * as v from 'valibot';
import { PIECE_KINDS } from '../building/pieces';
import { between, whole } from '../core/numbers';
import { FACINGS, TOP_BUILD_LEVEL } from '../core/tiles';
import { ROLES } from '../crew/worker';
import { EFFECT_IDS } from '../items/effects';
import { ADDITIVE_IDS, BASE_IDS } from '../items/goods';
import { BUILDING_ITEMS, REQUIREMENTS, STORED_ITEMS } from '../items/items';
import { WORK_IDS } from '../items/processes';
import { ORDER_AIMS } from '../items/supplies';
import { MATERIAL_IDS } from '../tower/materials';
import { PERK_IDS } from '../town/perks';
import { BUYER_IDS } from '../trade/buyers';
import { MAX_ADDITIVES, MAX_EFFECTS, MAX_NAME_LENGTH } from '../trade/mixing';
import { OUTLET_IDS } from '../trade/outlets';
import { MAX_SKETCH_TILES } from './world';

// The kinds of value that commands and saves are made of.

export const listOf = <Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> => v.pipe(v.array(item), v.maxLength(most));

/** Far beyond any real game, and far below where sums stop being exact. */
export const HUGE = 2 ** 44;
export const count = whole(0, HUGE);
export const id = whole(1, HUGE);
export const seed = whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

const coordinate = whole(-MAX_SKETCH_TILES, MAX_SKETCH_TILES);
const metres = between(-1000, 1000);
export const tile = v.object({ x: coordinate, z: coordinate });
export const cell = v.object({ ...tile.entries, level: v.optional(whole(0, TOP_BUILD_LEVEL + 1), 0) });
export const area = v.object({ ...tile.entries, width: whole(1, 128), depth: whole(1, 128) });
export const point = v.object({ x: metres, y: metres, z: metres });

export const facing = v.picklist(FACINGS);
export const pieceKind = v.picklist(PIECE_KINDS);
export const buildingItem = v.picklist(BUILDING_ITEMS);

export const accepts = listOf(v.picklist(STORED_ITEMS), STORED_ITEMS.length);
export const placement = v.object({ kind: pieceKind, at: cell, facing });
export const requirement = v.optional(v.picklist(REQUIREMENTS), 'any');
export const workId = v.picklist(WORK_IDS);
export const orderAim = v.picklist(ORDER_AIMS);
export const material = v.picklist(MATERIAL_IDS);
export const role = v.picklist(ROLES);
export const buyerId = v.picklist(BUYER_IDS);
export const outletId = v.picklist(OUTLET_IDS);
export const perkId = v.picklist(PERK_IDS);
export const effect = v.picklist(EFFECT_IDS);
export const effects = listOf(effect, MAX_EFFECTS);
export const additive = v.picklist(ADDITIVE_IDS);
export const recipe = v.object({ base: v.picklist(BASE_IDS), additives: listOf(additive, MAX_ADDITIVES) });
export const name = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH));
