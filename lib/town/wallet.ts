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

/** A dollar earns five 24ths of an XP. Sums are made in whole 24ths, so that many small sales equal one large one. */
const XP_PARTS = { perXp: 24, perDollar: 5 };

export function takePayment(wallet: Wallet, cash: number): void {
  wallet.cash += cash;
  wallet.xp = Math.round(wallet.xp * XP_PARTS.perXp + cash * XP_PARTS.perDollar) / XP_PARTS.perXp;
}

export function pay(wallet: Wallet, price: number): Result {
  const due = charge(wallet, price);
  if (wallet.cash < due) return refuse(`That costs ${dollars(due)}, and you have ${dollars(wallet.cash)}.`);
  wallet.cash -= due;
  return accept();
}
