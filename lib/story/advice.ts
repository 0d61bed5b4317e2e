import { least } from '../core/collections';
import { area, cellAt, tilesApart, type Area } from '../core/tiles';
import type { Crew } from '../crew/crew';
import { crewLimit, hirePrice } from '../crew/hiring';
import { EFFECTS, type EffectId } from '../items/effects';
import { nextMaterial, unitsForFloor } from '../tower/tower';
import { districtAt } from '../town/districts';
import { placeOf } from '../town/places';
import { dollars } from '../town/wallet';
import { buyerOf, buyersInReach } from '../trade/buyers';
import { demandOf, offerFor } from '../trade/offers';
import { MOST_CRATE_XP, openOutlets, OUTLETS, plainCrateXp } from '../trade/outlets';
import { isBroke } from '../trade/shops';
import type { OutletId } from '../trade/trade';
import { bottlesFor, type BuyerRequest } from '../trade/wants';
import {
  canRally,
  CHEERS,
  cheersInHand,
  CROWD,
  crowdThirsts,
  describeCrowd,
  describePrizes,
  isGuest,
  isHeatAtStake,
  isRallying,
} from './campaign';
import { pledgesOpen } from './pledges';
import type { PasserBy, StoryState } from './story';

// Where a goal points and what it says, as things stand now.

const SATED_DEMAND = 0.45;
/** About what the bottles for a request cost to mix. */
const LEAST_FOR_A_REQUEST = 25;

/** Where to go to earn: the best buyer for the bottles in hand, or else the bench. */
export function placeToEarn(state: StoryState): Area {
  const stack = state.trade.bottles.at(0);
  if (!stack) return placeOf(isBroke(state) ? 'supplier' : 'bench');
  return placeOf(least(buyersInReach(state), (buyer) => -offerFor(state, buyer.id, stack.effects))!.id);
}

/** Those who can have what they ask for go first, or their bottles would be spent on the others. */
function guestsToServe({ street, trade }: StoryState): PasserBy[] {
  const guests = street.townsfolk.filter(isGuest);
  const pleased = guests.filter(({ thirst }) => trade.bottles.some(({ effects }) => effects.includes(thirst!)));
  return pleased.length > 0 ? pleased : guests;
}

/** The nearest who is thirsty at a rally, or else in the Suburbs, where a beginner always has one. */
export function nearestThirsty(state: StoryState): PasserBy | undefined {
  const { street, player } = state;
  const thirsty = isRallying(state)
    ? guestsToServe(state)
    : street.townsfolk.filter(({ thirst, at }) => thirst && districtAt(at) === 'suburbs');
  return least(thirsty, ({ at }) => tilesApart(at, cellAt(player.position)));
}

export function placeToHawk(state: StoryState): Area {
  const person = state.trade.bottles.length > 0 && nearestThirsty(state);
  return person ? area(person.at.x, person.at.z) : placeToEarn(state);
}

/** One that can be filled now, or else the pinned one, or else the smallest. */
export function requestAtHand({ street, trade }: StoryState): BuyerRequest | undefined {
  return least(street.requests, (request) =>
    bottlesFor(trade, request) >= request.count ? -2 : request.id === street.pinned ? -1 : request.count,
  );
}

export function placeToFill(state: StoryState): Area {
  const request = requestAtHand(state);
  if (!request || state.cash < LEAST_FOR_A_REQUEST) return placeToEarn(state);
  return placeOf(bottlesFor(state.trade, request) >= request.count ? request.buyerId : 'bench');
}

/** The coolest district has the fewest inspectors, but during the raid the hottest has most votes to win back. */
export const outletToRallyAt = (state: StoryState): OutletId =>
  least(openOutlets(state), (id) => (isHeatAtStake(state) ? -state.heat[id] : state.heat[id]))!;

export function placeToRally(state: StoryState): Area {
  if (isRallying(state)) return placeToHawk(state);
  if (cheersInHand(state) >= CHEERS.toWin) return placeOf(OUTLETS[outletToRallyAt(state)].buyerId);
  return state.cash < LEAST_FOR_A_REQUEST ? placeToEarn(state) : placeOf('bench');
}

const names = (effects: EffectId[], type?: Intl.ListFormatType): string =>
  new Intl.ListFormat('en-GB', { type }).format(effects.map((id) => EFFECTS[id].name));

export function adviceOnRally(state: StoryState): string | undefined {
  if (isRallying(state)) return undefined;
  const prize = describePrizes(state);
  const stake = prize ? `, and ${CHEERS.toWin} win ${prize}` : '';
  return `Each of ${CROWD} guests will want ${names(crowdThirsts(state), 'disjunction')}. ${describeCrowd(state)}. Your bottles could raise ${cheersInHand(state)} cheers${stake}.`;
}

export function adviceOnRequest(state: StoryState): string | undefined {
  const request = requestAtHand(state);
  return (
    request &&
    `${buyerOf(request.buyerId).name} wants ${request.count} that are ${names(request.needs)}, and not ${names(request.forbids)}. You have ${bottlesFor(state.trade, request)}.`
  );
}

export const adviceOnCrates = ({ trade }: StoryState): string =>
  `A crate earns ${plainCrateXp(trade)} XP${plainCrateXp(trade) < MOST_CRATE_XP ? ', and more after each request that you fill' : ', which is the most'}.`;

export const adviceOnRising = (state: StoryState): string => `${adviceOnCrates(state)} ${adviceOnRequest(state) ?? ''}`;

export function adviceOnSelling(state: StoryState): string | undefined {
  const areSated = buyersInReach(state).every(({ id }) => demandOf(state, id) < SATED_DEMAND);
  return areSated ? 'The buyers are full for now. Haul, build, or speed up the clock with {faster}.' : undefined;
}

export function adviceOnSaving(state: StoryState, price: number): string {
  return state.cash >= price
    ? 'You can afford it now.'
    : (adviceOnSelling(state) ?? `${dollars(state.cash)} of ${dollars(price)} saved.`);
}

export const adviceOnPledges = (state: StoryState): string =>
  `Requests that can still win one: ${pledgesOpen(state)}. ${adviceOnRequest(state) ?? ''}`;

export function adviceOnTower(state: StoryState, crew: Crew): string {
  const { workers, hires } = state.crew;
  const { tower } = state;
  const lacking = unitsForFloor(tower, tower.floorsBuilt + 1) - tower.stock[nextMaterial(tower)];
  const prize = canRally(state) && describePrizes(state);
  const rally = prize ? ` A rally would win ${prize}.` : '';
  const ahead = nextMaterial(tower) === 'wood' ? ' From floor 8, requests bring units too.' : '';
  const help =
    workers.length < crewLimit(crew)
      ? `Another Fetcher costs ${dollars(hirePrice(hires))}`
      : 'Another room would sleep more Fetchers';
  return lacking > 0
    ? `Units still to bring for this floor: ${lacking}.${rally}${ahead} ${help}.`
    : 'The units are in. A Builder does the rest.';
}
