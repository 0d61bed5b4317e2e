import { least, sum } from '../core/collections';
import { bottleValue, type EffectId } from '../items/effects';
import type { Bottles, Trade } from './trade';

export interface Wants {
  needs: EffectId[];
  forbids: EffectId[];
}

export interface BuyerRequest extends Wants {
  id: number;
  buyerId: string;
  count: number;
  dueAt: number;
  /** Its recipe has been paid for. */
  isTipped?: boolean;
}

export const suits = ({ needs, forbids }: Wants, effects: readonly EffectId[]): boolean =>
  needs.every((effect) => effects.includes(effect)) && !forbids.some((effect) => effects.includes(effect));

export const stacksFor = ({ bottles }: Trade, wants: Wants): Bottles[] =>
  bottles.filter(({ effects }) => suits(wants, effects));

export const bottlesFor = (trade: Trade, wants: Wants): number =>
  sum(stacksFor(trade, wants).map(({ count }) => count));

/** The bottle that someone with this thirst is served: the dearest that has it. */
export const bestWith = (stacks: readonly Bottles[], thirst: EffectId): Bottles | undefined =>
  least(
    stacks.filter(({ effects, count }) => count > 0 && effects.includes(thirst)),
    ({ effects }) => -bottleValue(effects),
  );

/** The XP that filling a request earns, beyond its takings'. A hard one has three needs, and earns far more. */
export const xpForRequest = ({ count, needs }: BuyerRequest): number => count * (needs.length < 3 ? 3 : 7);
