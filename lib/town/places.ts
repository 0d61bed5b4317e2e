import { area, metresFrom, type Area, type Point, type Tile } from '../core/tiles';
import type { WorldMode } from './modes';
import { TOWN_PLAN, type Prop, type PropKind } from './townPlan';

export const PROPS: readonly Prop[] = Object.values(TOWN_PLAN).flatMap((plan) => plan.props);

/** The one prop of a kind, or the one where a shop or buyer with this id is found. */
export function placeOf(id: string): Prop {
  return PROPS.find((prop) => prop.role?.id === id) ?? PROPS.find((prop) => prop.kind === (id as PropKind))!;
}

/** The tile where one stands to use a place. */
export const doorOf = ({ x, z, width, depth }: Area): Tile => ({ x: x + (width >> 1), z: z + depth });

export const REACH_METRES = 2.6;
export const isWithinReach = (position: Point, place: Area): boolean => metresFrom(position, place) <= REACH_METRES;

export const startFor = (mode: WorldMode): Point => (mode === 'rush' ? { x: 26, y: 0, z: 0 } : { x: 0, y: 0, z: 6 });

export const DORM_DOOR = doorOf(placeOf('dorm'));
/** The Main Construction Site: the tower's ground and its store. */
export const MCS = area(25, -2, 4, 4);
export const MCS_DOOR: Tile = { x: 24, z: 0 };
export const YARD_TRACK = area(11, -1, 14, 2);
export const FIRST_STOCKPILE = area(12, 3, 5, 2);
/** The dorm and workshops stay in plain view: no tree or boulder stands here. */
export const CAMP = area(11, -4, 14, 12);
/** Left clear for the player's first hut. */
export const GREEN = area(12, -10, 6, 6);
export const COMMISSION_PLOTS: readonly Area[] = [
  area(13, 8, 4, 4),
  area(19, -13, 4, 4),
  area(25, 7, 4, 4),
  area(25, -11, 4, 4),
  area(32, 3, 4, 4),
  area(32, -7, 4, 4),
  area(32, 9, 4, 4),
  area(38, -2, 4, 4),
];
