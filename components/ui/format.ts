import { secondsIn } from '../../lib/core/time';

export function clockText(ticks: number, round: (seconds: number) => number = Math.floor): string {
  const seconds = round(secondsIn(ticks));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const rest = String(seconds % 60).padStart(2, '0');
  return hours > 0 ? `${hours}:${String(minutes).padStart(2, '0')}:${rest}` : `${minutes}:${rest}`;
}

export const countdown = (ticks: number): string => clockText(Math.max(0, ticks), Math.ceil);

/** Rounds a share to whole hundredths, so that a view of it changes only when that would show. */
export const coarse = (share: number): number => Math.floor(share * 100) / 100;
export const percent = (share: number): string => `${Math.round(share * 100)}%`;
export const exactDollars = (amount: number): string => `$${Number.isInteger(amount) ? amount : amount.toFixed(2)}`;
export const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);
