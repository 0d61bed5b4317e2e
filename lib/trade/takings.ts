import type { GameEvent } from '../core/events';
import { ticksIn } from '../core/time';
import type { TradeState } from './trade';

export const MINUTES_KEPT = 15;
export const minuteOf = (tick: number): number => Math.floor(tick / ticksIn(60));

export function bookTakings({ trade, tick }: TradeState, event: GameEvent): void {
  if (!('cash' in event)) return;
  const others = { crateSold: 'outlets', commissionPaid: 'commissions', rentPaid: 'rent' } as const;
  const source = event.type === 'sold' ? (event.buyerId ? 'buyers' : 'street') : others[event.type];
  const minute = minuteOf(tick);
  trade.takings = trade.takings.filter((each) => each.minute > minute - MINUTES_KEPT);
  const entry = trade.takings.find((each) => each.minute === minute && each.source === source);
  if (entry) entry.cash += event.cash;
  else trade.takings.push({ minute, source, cash: event.cash });
}
