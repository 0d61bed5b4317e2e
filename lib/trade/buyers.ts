import type { EffectId } from '../items/effects';
import { districtOfPlace, isOpenTo, type Access } from '../town/districts';

export interface Buyer {
  id: string;
  name: string;
  preferredEffect: EffectId;
  preferenceBonus: number;
  basePriceFactor: number;
}

export const BUYERS: Buyer[] = [
  { id: 'doug', name: 'Doug', preferredEffect: 'energizing', preferenceBonus: 0.2, basePriceFactor: 0.9 },
  { id: 'kim', name: 'Kim', preferredEffect: 'spicy', preferenceBonus: 0.25, basePriceFactor: 1 },
  { id: 'pablo', name: 'Pablo', preferredEffect: 'calming', preferenceBonus: 0.3, basePriceFactor: 1.1 },
  { id: 'marcus', name: 'Marcus', preferredEffect: 'focused', preferenceBonus: 0.35, basePriceFactor: 1.2 },
  { id: 'vera', name: 'Vera', preferredEffect: 'glowing', preferenceBonus: 0.4, basePriceFactor: 1.3 },
  { id: 'silas', name: 'Silas', preferredEffect: 'euphoric', preferenceBonus: 0.45, basePriceFactor: 1.45 },
];
export const BUYER_IDS = BUYERS.map(({ id }) => id);
export const buyerOf = (id: string): Buyer => BUYERS.find((buyer) => buyer.id === id)!;

export const buyersInReach = (access: Access): Buyer[] =>
  BUYERS.filter(({ id }) => isOpenTo(access, districtOfPlace(id)));
