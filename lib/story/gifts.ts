import type { Emit } from '../core/events';
import { refuse, type Result } from '../core/result';
import { centreOf } from '../core/tiles';
import { placeOf } from '../town/places';
import { pay } from '../town/wallet';
import { unlessAt } from '../trade/trade';
import type { Story, StoryState } from './story';

interface Gift {
  name: string;
  price: number;
  xp: number;
  /** What the council says afterwards. */
  thanks: string;
}

/** Cash for standing: what the player can throw into Downtown's fountain, in this order and once each. */
// prettier-ignore
export const GIFTS: readonly Gift[] = [
  { name: 'A handful of loose change', price: 800, xp: 20, thanks: 'The council cannot be bought. It can, however, be grateful.' },
  { name: 'A brown envelope, waterproof', price: 1200, xp: 30, thanks: 'The inquiry into your bench has been moved to a smaller room.' },
  { name: "New waders for the mayor's collector", price: 1700, xp: 40, thanks: 'A councillor was seen burping. No action will be taken.' },
  { name: 'The Still Water Research Fellowship', price: 2400, xp: 55, thanks: 'Early findings suggest that bubbles are a kind of vegetable.' },
  { name: 'A briefcase, dropped by accident', price: 3000, xp: 70, thanks: 'Nobody has handed it in. Morale is excellent.' },
  { name: 'A statue of the Unknown Bottle', price: 4000, xp: 90, thanks: 'The ban stands. So, in solid gold, does the bottle.' },
];

export const nextGift = ({ giftsMade }: Story): Gift | undefined => GIFTS.at(giftsMade);

export function makeGift(state: StoryState, emit: Emit): Result {
  const gift = nextGift(state.story);
  if (!gift) return refuse('The fountain is full.');
  const paid = unlessAt(state, 'fountain', 'the fountain') ?? pay(state, gift.price);
  if (!paid.ok) return paid;
  state.story.giftsMade++;
  state.xp += gift.xp;
  emit({ type: 'giftMade', xp: gift.xp, at: centreOf(placeOf('fountain')) });
  return paid;
}
