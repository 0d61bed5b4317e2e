import { refuse, type Result } from '../core/result';
import { isHalfwayTo, type TowerState } from '../tower/tower';
import { has } from '../town/modes';
import { isAgainstInspectors, PERKS, type PerkId } from '../town/perks';
import { rankOf } from '../town/ranks';
import { pay } from '../town/wallet';
import { SHOPS, type ShopId } from '../trade/shops';
import { unlessAt, type TradeState } from '../trade/trade';
import { isRepealed } from './plot';
import { isPeaceful, type StoryState } from './story';

export interface Gear {
  id: PerkId;
  shopId: ShopId;
  rank: number;
  price: number;
  /** In the story it comes in with half of this floor's units, which breaks up the longest waits for a floor. */
  floor?: number;
}

/** What is bought once and kept. */
export const GEAR: readonly Gear[] = [
  { id: 'bicycle', shopId: 'hardware', rank: 2, price: 450 },
  { id: 'toolbelts', shopId: 'hardware', rank: 2, price: 500, floor: 5 },
  { id: 'paperBags', shopId: 'hardware', rank: 3, price: 700, floor: 6 },
  { id: 'iceBoxes', shopId: 'afterhours', rank: 3, price: 700, floor: 7 },
  { id: 'disguise', shopId: 'afterhours', rank: 3, price: 900 },
  { id: 'copperware', shopId: 'hardware', rank: 4, price: 1600 },
  { id: 'wagon', shopId: 'hardware', rank: 5, price: 3000, floor: 8 },
  { id: 'tenSpeed', shopId: 'hardware', rank: 5, price: 4000, floor: 9 },
  { id: 'handcarts', shopId: 'hardware', rank: 5, price: 9000 },
  { id: 'goldTaps', shopId: 'afterhours', rank: 5, price: 50_000 },
];

export const isOfUse = (state: StoryState, id: PerkId): boolean =>
  !isAgainstInspectors(id) || !(isPeaceful(state) || isRepealed(state));

export const hasComeIn = (state: TowerState, { floor }: Gear): boolean =>
  !floor || !has(state, 'goals') || isHalfwayTo(state.tower, floor);

/** What the player lacks, other than cash, to buy a piece. */
export function gearNeeds(state: TowerState, gear: Gear): string | null {
  const needs = [
    rankOf(state) < gear.rank && `rank ${gear.rank}`,
    !hasComeIn(state, gear) && `floor ${gear.floor} half stocked`,
  ];
  return needs.filter(Boolean).join(' and ') || null;
}

export function buyGear(state: TradeState & TowerState, gearId: PerkId): Result {
  const gear = GEAR.find(({ id }) => id === gearId);
  if (!gear) return refuse('No shop sells that.');
  if (state.perks.includes(gearId)) return refuse('You have that already.');
  const needs = gearNeeds(state, gear);
  if (needs) return refuse(`${PERKS[gearId].name} needs ${needs}.`);
  const result = unlessAt(state, gear.shopId, SHOPS[gear.shopId].name) ?? pay(state, gear.price);
  if (result.ok) state.perks.push(gearId);
  return result;
}
