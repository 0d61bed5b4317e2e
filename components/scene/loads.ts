import { recordOf } from '../../lib/core/collections';
import { ITEM_TYPES, type ItemType } from '../../lib/items/items';
import { MATERIAL_IDS, type Material } from '../../lib/tower/materials';
import { ITEM_LOOKS, UNIT_MODELS } from '../models/itemLooks';
import { materialColour } from '../models/tower';
import { Instances } from './instances';

// The models of all that can be carried.

export const itemModel = (type: ItemType): Instances =>
  new Instances((kit) => ITEM_LOOKS[type].model(kit, ITEM_LOOKS[type].colour));

export const itemModels = (): Record<ItemType, Instances> => recordOf(ITEM_TYPES, itemModel);

export const unitModels = (): Record<Material, Instances> =>
  recordOf(MATERIAL_IDS, (material) => new Instances((kit) => UNIT_MODELS[material](kit, materialColour(material))));
