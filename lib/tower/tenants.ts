import { accept, refuse, type Result } from '../core/result';
import { has } from '../town/modes';
import type { Perked, PerkId } from '../town/perks';
import type { TowerState } from './tower';

/** Each floor's two applicants, from floor 1. */
export const APPLICANTS: readonly (readonly PerkId[])[] = [
  ['bunkhouse', 'wholesaler'],
  ['flavourLab', 'gym'],
  ['speakeasy', 'toolLibrary'],
  ['lawyer', 'dentist'],
  ['lookout', 'adAgency'],
  ['coldStore', 'laundry'],
  ['hostel', 'critic'],
  ['couriers', 'optician'],
  ['bank', 'radio'],
];

export const tenantOf = ({ perks }: Perked, floor: number): PerkId | undefined =>
  APPLICANTS.at(floor - 1)?.find((id) => perks.includes(id));

/** The finished floors that can be let, from the lowest. */
export const floorsToLet = (state: TowerState): number[] =>
  has(state, 'trade') ? APPLICANTS.slice(0, state.tower.floorsBuilt).map((_, below) => below + 1) : [];

export const vacantFloors = (state: TowerState): number[] =>
  floorsToLet(state).filter((floor) => !tenantOf(state, floor));

export function letFloor(state: TowerState, tenant: PerkId): Result {
  const floor = floorsToLet(state).find((each) => APPLICANTS[each - 1].includes(tenant));
  if (!floor) return refuse('No finished floor has that applicant.');
  if (tenantOf(state, floor)) return refuse('That floor is let already.');
  state.perks.push(tenant);
  return accept();
}
