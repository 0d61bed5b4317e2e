import { dequal } from 'dequal';
import { idsOf } from '../core/collections';
import type { Emit } from '../core/events';
import { ADDITIVE_IDS, ADDITIVES } from '../items/goods';
import { buyerOf } from './buyers';
import { describeRule } from './mixing';
import type { Journal, Trade } from './trade';
/** What a buyer does for a supplier who has earned so much loyalty: a point for each request, and for each star. */
export const FAVOURS = {
  price: { from: 1, words: 'Pays 10% more' },
  rules: { from: 2, words: 'Tells you a mixing rule for each favour' },
  tipOff: { from: 4, words: "Tips you off about tomorrow's craving" },
};
export const LOYAL_FACTOR = 1.1;

export const loyaltyOf = ({ loyalty }: Trade, buyerId: string): number => loyalty[buyerId] ?? 0;
export const hasFavour = (trade: Trade, buyerId: string, favour: keyof typeof FAVOURS): boolean =>
  loyaltyOf(trade, buyerId) >= FAVOURS[favour].from;

function teachRule(journal: Journal): string | undefined {
  const rule = ADDITIVE_IDS.flatMap((additive) =>
    idsOf(ADDITIVES[additive].turns).map((from) => ({ additive, from })),
  ).find((each) => !journal.rules.some((known) => dequal(known, each)));
  if (rule) journal.rules.push(rule);
  return rule && describeRule(rule);
}

export function befriend(trade: Trade, buyerId: string, points: number, emit: Emit): void {
  const before = loyaltyOf(trade, buyerId);
  trade.loyalty[buyerId] = before + points;
  const favour = Object.values(FAVOURS).findLast(({ from }) => from > before && from <= before + points)?.words;
  const rule = hasFavour(trade, buyerId, 'rules') ? teachRule(trade.journal) : undefined;
  emit({ type: 'befriended', name: buyerOf(buyerId).name, favour, rule });
}
