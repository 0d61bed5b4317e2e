import { area, type Area, type Facing } from '../core/tiles';
import type { KeyId } from './keys';

export type Gate = null | { type: 'rank'; rank: number } | { type: 'key'; keyId: KeyId };
export type Theme = 'suburb' | 'city' | 'harbour' | 'industry' | 'meadow';
export type PropRole = { kind: 'shop' | 'buyer' | 'station'; id: string };

/** How high each kind of prop stands, in metres. A prop is solid over all of its tiles. */
// prettier-ignore
export const PROP_HEIGHTS = {
  house: 6, corner: 4.5, bench: 3, kettle: 2.5, garden: 1, flowerbed: 1, pond: 1, seat: 1.3, gardenTree: 5, lamp: 4, car: 1.8, billboard: 4,
  barbecue: 2, flowerCart: 2, deckchair: 2, block: 10, hardware: 7, fountain: 2.5, newsstand: 2.5, cafe: 3,
  stall: 3.5, boathouse: 6, dockCrane: 9, timber: 2, barrels: 1.6, fishCrates: 2, shed: 7, container: 2.6,
  pallets: 1.6, glassRack: 2.4, floodlight: 7, forklift: 2.4, desk: 2,
  dorm: 3.5, sawbench: 1.6, kiln: 3.5, clayPit: 1, noticeboard: 2.6, craneBase: 30,
};
export type PropKind = keyof typeof PROP_HEIGHTS;

export interface Prop extends Area {
  kind: PropKind;
  facing: Facing;
  /** Who or what the player deals with here. */
  role?: PropRole;
}

export interface DistrictPlan {
  name: string;
  theme: Theme;
  bounds: Area;
  /** The way in, which holds the gate. */
  corridor: Area | null;
  gate: Gate;
  props: Prop[];
}

function prop(kind: PropKind, x: number, z: number, width = 1, depth = 1, facing: Facing = 'south'): Prop {
  return { kind, facing, ...area(x, z, width, depth) };
}
const shop = (id: string, at: Prop): Prop => ({ ...at, role: { kind: 'shop', id } });
const buyer = (id: string, at: Prop): Prop => ({ ...at, role: { kind: 'buyer', id } });
const station = (at: Prop): Prop => ({ ...at, role: { kind: 'station', id: at.kind } });

/** The town, in tiles: the one source of its ground, boundaries, gates, colliders, walk grid and map. */
// prettier-ignore
const PLANS = {
  suburbs: {
    name: 'The Suburbs', theme: 'suburb', bounds: area(-10, -10, 20, 20), corridor: null, gate: null,
    props: [
      shop('supplier', prop('corner', -6, -5, 3, 2)),
      station(prop('bench', 3, -4, 2, 1)), station(prop('kettle', 6, -4)), station(prop('garden', 5, 6, 4, 1)),
      buyer('doug', prop('barbecue', 4, 3)), buyer('kim', prop('flowerCart', -5, 3)), buyer('pablo', prop('deckchair', -9, -4)),
      prop('house', -10, -10, 4, 3), prop('house', -6, -10, 3, 3), prop('house', 3, -10, 4, 3), prop('house', 7, -10, 3, 3),
      prop('house', -10, 5, 3, 4, 'east'), prop('gardenTree', 9, -5), prop('gardenTree', -10, -6), prop('gardenTree', 9, 3),
      prop('gardenTree', -10, 3), prop('gardenTree', 9, 9), prop('pond', -1, 6, 2, 2), prop('flowerbed', -6, 8, 2, 1),
      prop('flowerbed', 6, 3, 2, 1), prop('seat', -3, 6), prop('seat', 2, 6), prop('gardenTree', -4, 8), prop('car', -7, 5, 1, 2), prop('billboard', 7, -7, 2, 1), prop('lamp', -3, -3), prop('lamp', 2, 2), prop('lamp', 2, -10),
      prop('lamp', -8, 2), prop('lamp', 8, -3),
    ],
  },
  downtown: {
    name: 'Downtown', theme: 'city', bounds: area(-8, -29, 16, 18), corridor: area(-2, -11, 4, 1),
    gate: { type: 'rank', rank: 2 },
    props: [
      shop('hardware', prop('hardware', 3, -20, 5, 3)), buyer('marcus', prop('newsstand', -4, -16)),
      prop('block', -8, -21, 5, 3), prop('block', -8, -29, 5, 3), prop('block', 3, -29, 5, 3),
      station(prop('fountain', -7, -15, 2, 2)), prop('seat', -6, -17), prop('flowerbed', 6, -12, 2, 1), prop('cafe', 6, -14), prop('cafe', 4, -13), prop('car', 5, -24, 2, 1, 'west'),
      prop('car', -7, -25, 2, 1, 'east'), prop('gardenTree', -8, -18), prop('gardenTree', 7, -16), prop('lamp', -3, -13),
      prop('lamp', 2, -16), prop('lamp', -3, -23), prop('lamp', 2, -26),
    ],
  },
  docks: {
    name: 'The Docks', theme: 'harbour', bounds: area(-29, -8, 18, 16), corridor: area(-11, -2, 1, 4),
    gate: { type: 'key', keyId: 'docks_key' },
    props: [
      shop('afterhours', prop('stall', -17, -5, 3, 2)), buyer('vera', prop('fishCrates', -17, 3)),
      prop('boathouse', -24, -8, 4, 3), prop('dockCrane', -29, -6, 2, 2), prop('timber', -27, -8, 2, 1),
      prop('timber', -14, 5, 2, 1), prop('timber', -20, -8, 2, 1), prop('barrels', -13, -5), prop('barrels', -29, 7),
      prop('barrels', -19, 7), prop('container', -15, -8, 3, 1), prop('barrels', -22, 2), prop('pallets', -19, 5), prop('lamp', -14, 2), prop('lamp', -20, -4), prop('lamp', -29, 3),
    ],
  },
  warehouse: {
    name: 'The Warehouse', theme: 'industry', bounds: area(-7, -47, 14, 17), corridor: area(-2, -30, 4, 1),
    gate: { type: 'rank', rank: 5 },
    props: [
      buyer('silas', prop('desk', 3, -35)), prop('shed', -7, -47, 7, 4), prop('shed', 1, -47, 6, 4),
      prop('container', -7, -36, 1, 3, 'east'), prop('glassRack', 5, -42, 2, 1), prop('glassRack', -7, -42, 2, 1),
      prop('glassRack', 5, -37, 2, 1), prop('pallets', -5, -33), prop('pallets', 6, -33), prop('pallets', 0, -47, 1, 2),
      prop('forklift', -5, -35), prop('floodlight', -7, -39), prop('floodlight', 6, -39), prop('floodlight', 4, -32),
    ],
  },
  yard: {
    name: 'The Yard', theme: 'meadow', bounds: area(11, -14, 32, 28), corridor: area(10, -2, 1, 4), gate: null,
    props: [
      station(prop('dorm', 19, -6, 4, 2)), station(prop('sawbench', 18, 4, 2, 1)), station(prop('kiln', 21, 3, 2, 2)),
      station(prop('noticeboard', 15, -3)), prop('clayPit', 21, 8, 2, 2), prop('craneBase', 29, -3),
      prop('lamp', 11, -3), prop('lamp', 23, -3), prop('lamp', 17, 2), prop('lamp', 29, 3),
    ],
  },
} satisfies Record<string, DistrictPlan>;

export type DistrictId = keyof typeof PLANS;
export const TOWN_PLAN: Record<DistrictId, DistrictPlan> = PLANS;

/** Kept level, and clear of props, depots, obstacles and buyers. */
export const STREETS: readonly Area[] = [area(-2, -32, 4, 36), area(-13, -2, 27, 4)];
