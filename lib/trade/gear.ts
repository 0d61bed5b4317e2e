import { refuse, type Result } from '../core/result';
import { PERKS, type PerkId } from '../town/perks';
import { rankOf } from '../town/ranks';
import { pay } from '../town/wallet';
import { SHOPS, type ShopId } from './shops';
import { unlessAt, type TradeState } from './trade';

/** What is bought once and kept. */
export const GEAR: readonly { id: PerkId; shopId: ShopId; rank: number; price: number }[] = [
  { id: 'bicycle', shopId: 'hardware', rank: 2, price: 450 },
  { id: 'disguise', shopId: 'afterhours', rank: 3, price: 900 },
  { id: 'copperware', shopId: 'hardware', rank: 4, price: 1600 },
  { id: 'wagon', shopId: 'hardware', rank: 5, price: 3000 },
  { id: 'handcarts', shopId: 'hardware', rank: 5, price: 9000 },
  { id: 'goldTaps', shopId: 'afterhours', rank: 5, price: 50_000 },
];

export function buyGear(state: TradeState, gearId: PerkId): Result {
  const gear = GEAR.find(({ id }) => id === gearId);
  if (!gear) return refuse('No shop sells that.');
  if (state.perks.includes(gearId)) return refuse('You have that already.');
  if (rankOf(state) < gear.rank) return refuse(`${PERKS[gearId].name} needs rank ${gear.rank}.`);
  const result = unlessAt(state, gear.shopId, SHOPS[gear.shopId].name) ?? pay(state, gear.price);
  if (result.ok) state.perks.push(gearId);
  return result;
}
