import { idsOf } from '../core/collections';
import type { DistrictId } from '../town/townPlan';

interface MaterialRow {
  name: string;
  colour: string;
  lastFloor: number;
  /** Where its depot stands, except in a Rush. */
  district: DistrictId;
}

export const MATERIALS = {
  concrete: { name: 'Concrete', colour: '#9c9c9c', lastFloor: 3, district: 'yard' },
  wood: { name: 'Wood', colour: '#8b5a2b', lastFloor: 7, district: 'docks' },
  glass: { name: 'Glass', colour: '#a5dcf2', lastFloor: 10, district: 'warehouse' },
} satisfies Record<string, MaterialRow>;
export type Material = keyof typeof MATERIALS;

export const MATERIAL_IDS = idsOf(MATERIALS);
const LAST_MATERIAL = MATERIAL_IDS[MATERIAL_IDS.length - 1];
export const TOP_FLOOR = MATERIALS[LAST_MATERIAL].lastFloor;

export function materialForFloor(floor: number): Material {
  return MATERIAL_IDS.find((material) => floor <= MATERIALS[material].lastFloor) ?? LAST_MATERIAL;
}
