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

/**
 * The bottle that someone with a thirst is served: the dearest that has it, or else the cheapest of any.
 * Either way, it leaves those that a request is for, and then those that the others who are waiting want most.
 */
export function bottleFor(
  stacks: readonly Bottles[],
  thirst: EffectId,
  waiting: readonly EffectId[],
  requests: readonly Wants[],
): Bottles | undefined {
  const held = stacks.filter(({ count }) => count > 0);
  const wanted = held.filter(({ effects }) => effects.includes(thirst));
  const demandFor = ({ effects }: Bottles): number =>
    requests.some((request) => suits(request, effects))
      ? waiting.length + 1
      : waiting.filter((each) => effects.includes(each)).length;
  const inOrder =
    wanted.length > 0
      ? wanted.sort((a, b) => bottleValue(b.effects) - bottleValue(a.effects))
      : held.sort((a, b) => bottleValue(a.effects) - bottleValue(b.effects));
  return least(inOrder, demandFor);
}

/** The XP that filling a request earns, beyond its takings'. A hard one has three needs, and earns far more. */
export const xpForRequest = ({ count, needs }: BuyerRequest): number => count * (needs.length < 3 ? 3 : 7);
