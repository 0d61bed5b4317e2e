import { nameOf } from '../building/items';
import { isPaving, type Blueprint } from '../building/pieces';
import { roomsOf } from '../building/rooms';
import type { Site } from '../building/site';
import { least } from '../core/collections';
import { inArea, onGround, type Area } from '../core/tiles';
import { districtAt, isOpenTo } from '../town/districts';
import { COMMISSION_PLOTS, DORM_DOOR, placeOf } from '../town/places';
import { dollars } from '../town/wallet';
import { BUYERS, demandOf, offerFor, takingsFor, type Buyer } from '../trade/buyers';
import { isBroke } from '../trade/shops';
import { nextGift } from './gifts';
import type { StoryState } from './story';

// Where a goal points and what it says, as things stand now.

const SATED_DEMAND = 0.6;

const buyersInReach = (state: StoryState): Buyer[] =>
  BUYERS.filter(({ id }) => isOpenTo(state, districtAt(placeOf(id))!));

/** Where to go to earn: the best buyer for the bottles in hand, or else the bench. */
export function placeToEarn(state: StoryState): Area {
  const crate = state.trade.bottles.at(0);
  if (!crate) return placeOf(isBroke(state) ? 'supplier' : 'bench');
  return placeOf(
    least(buyersInReach(state), (buyer) => -takingsFor(offerFor(state, buyer, crate.effects), 1).cash)!.id,
  );
}

export const canAffordGift = ({ cash, story }: StoryState): boolean => cash >= (nextGift(story)?.price ?? Infinity);

export function adviceOnSelling(state: StoryState): string | undefined {
  const areSated = buyersInReach(state).every(({ id }) => demandOf(state, id) < SATED_DEMAND);
  return areSated ? 'The buyers are full for now. Haul, build, or speed up the clock with {faster}.' : undefined;
}

export function adviceOnSaving(state: StoryState, price: number): string {
  return state.cash >= price
    ? 'You can afford it now.'
    : (adviceOnSelling(state) ?? `${dollars(state.cash)} of ${dollars(price)} saved.`);
}

/** What the crew has left to do of the walls and roofs that are drawn, or else what the room lacks. */
export function adviceOnRoom(_: StoryState, site: Site): string | undefined {
  const isOwn = ({ at }: Blueprint): boolean => !COMMISSION_PLOTS.some((plot) => inArea(plot, at));
  const left = site.building.blueprints.filter((blueprint) => !isPaving(blueprint) && isOwn(blueprint));
  if (left.length === 0) return roomsOf(site).at(0)?.missing?.concat('.');
  const home = site.regionOf(onGround(DORM_DOOR));
  const lacking = left.find(
    ({ id, requiredItemType: type }) => type !== 'any' && !site.claims.has(id) && site.ledger.surplus(home, type) < 0,
  );
  const why = lacking
    ? `, and too few ${nameOf(lacking.requiredItemType).toLowerCase()}: make more, or swap the material`
    : '';
  return `Pieces still to build: ${left.length}${why}.`;
}
