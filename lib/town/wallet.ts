import { accept, refuse, type Result } from '../core/result';
import { has, type WorldMode } from './modes';
import { rankOf } from './ranks';

export interface Wallet {
  mode: WorldMode;
  cash: number;
  xp: number;
}

export const dollars = (amount: number): string => `$${String(Math.floor(amount)).replace(/\B(?=(\d{3})+$)/g, ',')}`;

/** What the player is really charged: the sandbox has nothing to pay. */
export const charge = (wallet: Wallet, price: number): number => (!has(wallet, 'prices') ? 0 : price);

/** Sums are made in whole 24ths of an XP, so that many small sales equal one large one. */
const XP_PARTS = 24;
/** The 24ths that a dollar earns, by rank. Selling by hand impresses the town less and less. */
const PARTS_PER_DOLLAR = [5, 5, 3, 1, 1, 1, 1];

export function takePayment(wallet: Wallet, cash: number): void {
  const parts = PARTS_PER_DOLLAR[rankOf(wallet)];
  wallet.cash += cash;
  wallet.xp = Math.round(wallet.xp * XP_PARTS + cash * parts) / XP_PARTS;
}

export function pay(wallet: Wallet, price: number): Result {
  const due = charge(wallet, price);
  if (wallet.cash < due) return refuse(`That costs ${dollars(due)}, and you have ${dollars(wallet.cash)}.`);
  wallet.cash -= due;
  return accept();
}
