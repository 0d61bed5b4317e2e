import { recordOf, sum } from '../core/collections';
import type { Emit } from '../core/events';
import { centreOf, type Tile } from '../core/tiles';
import { ticksIn, workIn } from '../core/time';
import { has } from '../town/modes';
import { factorOf, type Perked } from '../town/perks';
import { MCS } from '../town/places';
import type { Wallet } from '../town/wallet';
import { MATERIAL_IDS, materialForFloor, MATERIALS, TOP_FLOOR, type Material } from './materials';

const classicSeconds = (floor: number): number => 10 + 2 * floor;
const listed =
  (...units: number[]) =>
  (floor: number): number =>
    units[floor - 1] ?? 0;

/** In a Winter Rush nobody stops to rest, and the player chooses between hauling and gathering the Builder's loose pages. */
export const TOWER_PLANS = {
  classic: { units: (floor: number) => 4 + floor, seconds: classicSeconds, tires: true },
  story: { units: listed(5, 9, 15, 10, 11, 11, 15, 25, 27, 27), seconds: classicSeconds, tires: true },
  /** For a story that was saved as version 11 or 12. */
  secondStory: { units: listed(5, 9, 15, 10, 10, 13, 15, 17, 21, 22), seconds: classicSeconds, tires: true },
  /** For a story that was saved as version 10. */
  firstStory: { units: listed(5, 7, 8, 9, 10, 12, 12, 12, 17, 18), seconds: classicSeconds, tires: true },
  winter: { units: () => 6, seconds: () => 74, tires: false },
  /** For a Winter Rush that was saved as version 9. */
  firstWinter: {
    units: (floor: number) => 4 + Math.floor(floor / 3),
    seconds: (floor: number) => 20 + 2 * floor,
    tires: true,
  },
};

type TowerPlan = keyof typeof TOWER_PLANS;

export interface Tower {
  floorsBuilt: number;
  /** Units at the MCS. A floor's units leave it when the floor is finished. */
  stock: Record<Material, number>;
  /** Work done on the next floor. */
  work: number;
  /** The tick at which each floor was finished. */
  splits: number[];
  /** What its floors take. It is fixed when a game begins. */
  plan: TowerPlan;
  /** Units that were dropped on the way, and lie where they fell. */
  dropped: { id: number; material: Material; at: Tile }[];
}

export interface TowerState extends Wallet, Perked {
  tick: number;
  tower: Tower;
  /** Derived: the material of the next floor. */
  currentMaterial: Material;
}

export const RENT_SECONDS = 60;
const RENT_PER_FLOOR = 10;

export const unitsForFloor = ({ plan }: Tower, floor: number): number => TOWER_PLANS[plan].units(floor);
export const workForFloor = ({ plan }: Tower, floor: number): number => workIn(TOWER_PLANS[plan].seconds(floor));
const xpForFloor = (floor: number): number => 5 * floor;
export const rentOf = (state: TowerState): number => state.tower.floorsBuilt * RENT_PER_FLOOR * factorOf(state, 'rent');
export const isFinished = (tower: Tower): boolean => tower.floorsBuilt >= TOP_FLOOR;
export const nextMaterial = (tower: Tower): Material => materialForFloor(tower.floorsBuilt + 1);

export const newTower = (): Tower => ({
  floorsBuilt: 0,
  stock: recordOf(MATERIAL_IDS, () => 0),
  work: 0,
  splits: [],
  plan: 'classic',
  dropped: [],
});

export function canStartFloor(tower: Tower): boolean {
  return !isFinished(tower) && tower.stock[nextMaterial(tower)] >= unitsForFloor(tower, tower.floorsBuilt + 1);
}

/** Whether half of a floor's units have been brought, or it is built. */
export function isHalfwayTo(tower: Tower, floor: number): boolean {
  const isNext = floor === tower.floorsBuilt + 1;
  return isNext ? 2 * tower.stock[nextMaterial(tower)] >= unitsForFloor(tower, floor) : floor <= tower.floorsBuilt;
}

/** The units that the floors left of a material need, beyond those in stock. Below zero when stock overflows. */
export function unitsLacking(tower: Tower, material: Material): number {
  let units = -tower.stock[material];
  for (let floor = tower.floorsBuilt + 1; floor <= MATERIALS[material].lastFloor; floor++) {
    if (materialForFloor(floor) === material) units += unitsForFloor(tower, floor);
  }
  return units;
}

/** What the floor after the one that is going up still needs. */
export function lackingAhead(tower: Tower): { material: Material; units: number } {
  const floors = [1, 2].map((ahead) => tower.floorsBuilt + ahead).filter((floor) => floor <= TOP_FLOOR);
  const material = materialForFloor(floors.at(-1) ?? TOP_FLOOR);
  const needs = floors
    .filter((floor) => materialForFloor(floor) === material)
    .map((floor) => unitsForFloor(tower, floor));
  return { material, units: Math.max(0, sum(needs) - tower.stock[material]) };
}

/** The lowest material that the floors left are still short of. */
export const materialLacking = (tower: Tower): Material | undefined =>
  MATERIAL_IDS.find((each) => unitsLacking(tower, each) > 0);

/** Puts work into the next floor, whose units are in stock. Returns whether that finished it. */
export function workOnFloor(state: TowerState, work: number, by: number, emit: Emit): boolean {
  const { tower } = state;
  const floor = tower.floorsBuilt + 1;
  tower.work += work;
  if (tower.work < workForFloor(tower, floor)) return false;
  tower.stock[materialForFloor(floor)] -= unitsForFloor(tower, floor);
  tower.floorsBuilt = floor;
  tower.work = 0;
  tower.splits.push(state.tick);
  if (has(state, 'trade')) state.xp += xpForFloor(floor);
  emit({ type: 'floorFinished', floor, at: centreOf(MCS), by });
  return true;
}

export function payRent(state: TowerState, emit: Emit): void {
  if (state.tick % ticksIn(RENT_SECONDS) !== 0 || !has(state, 'trade') || state.tower.floorsBuilt === 0) return;
  state.cash += rentOf(state);
  emit({ type: 'rentPaid', cash: rentOf(state), at: centreOf(MCS), by: null });
}
