import { idsOf } from '../core/collections';
import { refuse, type Result } from '../core/result';
import { pay, type Wallet } from './wallet';

export const KEY_PRICES = { docks_key: 250 };
export type KeyId = keyof typeof KEY_PRICES;
export const KEY_NAMES: Record<KeyId, string> = { docks_key: 'Docks Key' };
export const KEY_IDS = idsOf(KEY_PRICES);

const isKeyId = (id: string): id is KeyId => Object.hasOwn(KEY_PRICES, id);

/** Rank and reach are the shop's concern, and are not checked here. */
export function buyKey(state: Wallet & { keys: KeyId[] }, keyId: string): Result {
  if (!isKeyId(keyId)) return refuse('There is no such key.');
  if (state.keys.includes(keyId)) return refuse(`You already have the ${KEY_NAMES[keyId]}.`);
  const paid = pay(state, KEY_PRICES[keyId]);
  if (paid.ok) state.keys.push(keyId);
  return paid;
}
