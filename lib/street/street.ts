import type { Cell, Tile } from '../core/tiles';
import type { EffectId } from '../items/effects';
import type { Walker } from '../people/walker';
import type { Errand, Rally, StoryState } from '../story/story';
import type { DistrictId } from '../town/townPlan';
import type { BuyerRequest } from '../trade/wants';

/** One of the townsfolk. Their place in the list is who they are. */
export interface Person extends Walker {
  errand: Errand;
  /** The middle of their attention once they are there: a seat, a shop, a grill. */
  focus: Tile;
  /** When they move on; `null` while they are on their way. */
  leavesAt: number | null;
  thirst: EffectId | null;
  drink: { effects: EffectId[]; until: number } | null;
}

/** An inspector looks the way of their latest step. */
export interface Inspector extends Walker {
  district: DistrictId;
  waitsUntil: number;
}

interface Chase {
  beganAt: number;
  lastSeenAt: number;
  lastSeen: Cell;
}

/** A save from before there were inspectors is `unasked`, and has none until the player says. */
export const PATROLS = ['on', 'off', 'unasked'] as const;

export interface Street {
  requests: BuyerRequest[];
  requestsPosted: number;
  requestsFilled: number;
  /** The id of the request that the bench ticks off. */
  pinned: number | null;
  townsfolk: Person[];
  patrols: (typeof PATROLS)[number];
  /** When the player was told that inspectors are coming. */
  warnedAt: number | null;
  inspectors: Inspector[];
  chase: Chase | null;
  /** The next visit to the Yard, or the one under way, with what it has found so far. */
  visit: { arrivesAt: number; findings: number } | null;
  /** Until this tick, a player who was caught is left alone. */
  sparedUntil: number;
  /** The one under way, or else the last. */
  rally: Rally | null;
}

export type StreetState = Omit<StoryState, 'street'> & { street: Street; currentDistrict: DistrictId };

export function newStreet(): Street {
  return {
    requests: [],
    requestsPosted: 0,
    requestsFilled: 0,
    pinned: null,
    townsfolk: [],
    patrols: 'off',
    warnedAt: null,
    inspectors: [],
    chase: null,
    visit: null,
    sparedUntil: 0,
    rally: null,
  };
}
