import { isPaving } from '../building/pieces';
import type { Site } from '../building/site';
import { area, type Area } from '../core/tiles';
import { staffOf, type Crew } from '../crew/crew';
import { crewLimit, hirePrice } from '../crew/hiring';
import type { Role } from '../crew/worker';
import { MATERIALS } from '../tower/materials';
import { isHalfwayTo, nextMaterial } from '../tower/tower';
import { isOpenTo } from '../town/districts';
import { HOT } from '../town/heat';
import type { PerkId } from '../town/perks';
import { placeOf } from '../town/places';
import { rankOf } from '../town/ranks';
import { OUTLET_IDS, OUTLETS, outletsOwned } from '../trade/outlets';
import type { OutletId } from '../trade/trade';
import { adviceOnSaving, adviceOnSelling, outletToRallyAt, placeToEarn } from './advice';
import { adviceOnRoom } from './bedrooms';
import { isHeatAtStake } from './campaign';
import { GEAR, gearNeeds, isOfUse } from './gear';
import type { StoryState } from './story';

// What a goal is, and the rules that several goals share.

export interface Goal {
  id: string;
  title: string;
  /** A word in braces stands for the player's own key or button for that action. */
  hint: string;
  /** A word on how it is going, written like the hint. */
  advice?: (state: StoryState, crew: Crew) => string | undefined;
  /** What a button on its card goes straight to. */
  shortcut?: 'tenants' | 'crew' | 'ledger' | 'poll' | 'starter' | 'room' | 'floor';
  /** Until it is needed, and once it is outgrown, a goal is passed over. */
  isNeeded?: (state: StoryState, crew: Crew) => boolean;
  isReached: (state: StoryState, site: Site) => boolean;
  target: (state: StoryState) => Area;
}

export const atPlace = (id: string) => (): Area => placeOf(id);
export const middleOf = (spot: Area) => (): Area => area(spot.x + 1, spot.z + 1, 2, 1);

export const belowRank =
  (rank: number) =>
  (state: StoryState): boolean =>
    rankOf(state) < rank;
export const isGlassLocked = (state: StoryState): boolean =>
  nextMaterial(state.tower) === 'glass' && !isOpenTo(state, MATERIALS.glass.district);
export const isRaidBiting = (state: StoryState): boolean =>
  isHeatAtStake(state) && state.heat[outletToRallyAt(state)] >= HOT;
export const pavedTiles = ({ building }: Site): number => building.pieces.filter(isPaving).length;
export const hasMet =
  (id: string) =>
  ({ trade }: StoryState): boolean =>
    trade.journal.tastes.includes(id);

type GoalRules = Omit<Goal, 'id' | 'title' | 'hint'>;

export const reaching = (rank: number): GoalRules => ({
  target: placeToEarn,
  advice: adviceOnSelling,
  isReached: (state) => rankOf(state) >= rank,
});

/** The marker leads to where money is made until there is enough, and then to where it is spent. */
export const paying = (
  priceOf: (state: StoryState) => number,
  placeIdOf?: (state: StoryState) => string,
): Pick<Goal, 'advice' | 'target'> => ({
  advice: (state) => adviceOnSaving(state, priceOf(state)),
  target: (state) => (placeIdOf && state.cash >= priceOf(state) ? placeOf(placeIdOf(state)) : placeToEarn(state)),
});

const nextOutlet = ({ trade }: StoryState): OutletId => OUTLET_IDS.find((id) => !trade.outlets[id]) ?? OUTLET_IDS[0];

/** Purchases are spread out, so that each comes up in the middle of the wait for its floor. */
export function buying(gearId: PerkId, floor: number): GoalRules {
  const gear = GEAR.find(({ id }) => id === gearId)!;
  return {
    ...paying(
      () => gear.price,
      () => gear.shopId,
    ),
    isNeeded: (state) => isHalfwayTo(state.tower, floor) && !gearNeeds(state, gear) && isOfUse(state, gearId),
    isReached: ({ perks }) => perks.includes(gearId),
  };
}

export const opening = (count: number, floor: number): GoalRules => ({
  ...paying(
    (state) => OUTLETS[nextOutlet(state)].price,
    (state) => OUTLETS[nextOutlet(state)].buyerId,
  ),
  shortcut: 'ledger',
  isNeeded: (state) =>
    outletsOwned(state) === count - 1 && isHalfwayTo(state.tower, floor) && isOpenTo(state, nextOutlet(state)),
  isReached: (state) => outletsOwned(state) >= count,
});

export const hiring = (count: number, role: Role): GoalRules => ({
  ...paying(({ crew }) => hirePrice(crew.hires)),
  shortcut: 'crew',
  advice: (state, crew) =>
    state.crew.workers.length < crewLimit(crew)
      ? adviceOnSaving(state, hirePrice(state.crew.hires))
      : `Every bed is taken: build a room with {build}, or change someone’s role. ${adviceOnRoom(state, crew) ?? ''}`,
  isReached: (state) => staffOf(state, role).length >= count,
});
