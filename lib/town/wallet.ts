import { accept, refuse, type Result } from '../core/result';
import { has, type WorldMode } from './modes';

export interface Wallet {
  mode: WorldMode;
  cash: number;
  xp: number;
}

export const dollars = (amount: number): string => `$${String(Math.floor(amount)).replace(/\B(?=(\d{3})+$)/g, ',')}`;

/** What the player is really charged: the sandbox has nothing to pay. */
export const charge = (wallet: Wallet, price: number): number => (!has(wallet, 'prices') ? 0 : price);

export function pay(wallet: Wallet, price: number): Result {
  const due = charge(wallet, price);
  if (wallet.cash < due) return refuse(`That costs ${dollars(due)}, and you have ${dollars(wallet.cash)}.`);
  wallet.cash -= due;
  return accept();
}
