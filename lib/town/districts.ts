import { clamp, idsOf, recordOf } from '../core/collections';
import { areaBetween, grown, inArea, TILE_METRES, type Area, type Point, type Tile } from '../core/tiles';
import { KEY_NAMES } from './keys';
import { has } from './modes';
import { rankOf } from './ranks';
import { TOWN_PLAN, type DistrictId, type Gate, type PropRole } from './townPlan';
import type { Wallet } from './wallet';

export interface District {
  id: DistrictId;
  name: string;
  gate: Gate;
  shops: string[];
  buyers: string[];
}

export interface Access extends Wallet {
  keys: readonly string[];
}

export const DISTRICT_IDS = idsOf(TOWN_PLAN);

export const DISTRICTS: Record<DistrictId, District> = recordOf(DISTRICT_IDS, (id) => {
  const { name, gate, props } = TOWN_PLAN[id];
  const idsFor = (kind: PropRole['kind']): string[] =>
    props.flatMap(({ role }) => (role?.kind === kind ? [role.id] : []));
  return { id, name, gate, shops: idsFor('shop'), buyers: idsFor('buyer') };
});

/** Every area that can be walked once the gates are open. */
export const TOWN_AREAS: readonly Area[] = Object.values(TOWN_PLAN).flatMap(({ bounds, corridor }) =>
  corridor ? [bounds, corridor] : [bounds],
);

export const TOWN_BOUNDS: Area = TOWN_AREAS.reduce((all, next) =>
  areaBetween(
    { x: Math.min(all.x, next.x), z: Math.min(all.z, next.z) },
    {
      x: Math.max(all.x + all.width, next.x + next.width) - 1,
      z: Math.max(all.z + all.depth, next.z + next.depth) - 1,
    },
  ),
);

/** Feet may sink a little into the ground, and nothing that can be stood on is this high. */
const HEIGHT_METRES = { least: -2, most: 50 };
const EDGES = grown(TOWN_BOUNDS, 1);

export function nearestOnMap({ x, y, z }: Point): Point {
  return {
    x: clamp(x, EDGES.x * TILE_METRES, (EDGES.x + EDGES.width) * TILE_METRES),
    y: clamp(y, HEIGHT_METRES.least, HEIGHT_METRES.most),
    z: clamp(z, EDGES.z * TILE_METRES, (EDGES.z + EDGES.depth) * TILE_METRES),
  };
}

export function isOnMap(point: Point): boolean {
  const { x, y, z } = nearestOnMap(point);
  return x === point.x && y === point.y && z === point.z;
}

export function isDistrictUnlocked(id: string, rank: number, keys: readonly string[]): boolean {
  if (!Object.hasOwn(DISTRICTS, id)) return false;
  const { gate } = DISTRICTS[id as DistrictId];
  if (gate === null) return true;
  return gate.type === 'rank' ? rank >= gate.rank : keys.includes(gate.keyId);
}

/** Whether the player may be in a district. A Rush has the Yard alone. */
export function isOpenTo(access: Access, id: DistrictId): boolean {
  return has(access, 'race') ? id === 'yard' : isDistrictUnlocked(id, rankOf(access), access.keys);
}

/** Whether a barrier stands across a district's corridor. */
export function isBarred(access: Access, id: DistrictId): boolean {
  return TOWN_PLAN[id].corridor !== null && (has(access, 'race') || !isOpenTo(access, id));
}

/** What a barred gate's label says. */
export function requirementOf(access: Access, id: DistrictId): string {
  const { gate } = DISTRICTS[id];
  if (has(access, 'race') || gate === null) return 'Closed for the Rush';
  return gate.type === 'rank' ? `Reach rank ${gate.rank}` : `Need the ${KEY_NAMES[gate.keyId]}`;
}

const BOUNDS = DISTRICT_IDS.map((id) => ({ id, bounds: TOWN_PLAN[id].bounds }));

/** The district that a tile lies in; none for a corridor. */
export function districtAt(tile: Tile): DistrictId | undefined {
  for (const { id, bounds } of BOUNDS) if (inArea(bounds, tile)) return id;
  return undefined;
}

/** The district that a tile lies in or leads into. */
export function districtOwning(tile: Tile): DistrictId | undefined {
  return districtAt(tile) ?? DISTRICT_IDS.find((id) => TOWN_PLAN[id].corridor && inArea(TOWN_PLAN[id].corridor, tile));
}

export function setCurrentDistrict(state: { currentDistrict: DistrictId }, id: DistrictId): void {
  state.currentDistrict = id;
}

/** The district of a shop or a buyer. */
export const districtOfPlace = (id: string): DistrictId =>
  DISTRICT_IDS.find((each) => TOWN_PLAN[each].props.some(({ role }) => role?.id === id))!;
