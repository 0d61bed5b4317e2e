import type { GameEvent } from '../core/events';
import type { Cell } from '../core/tiles';
import type { CrewState } from '../crew/crew';
import type { EffectId } from '../items/effects';
import type { OutletId } from '../trade/trade';
import type { BuyerRequest } from '../trade/wants';

/** The run's figures, shown at the ending. */
export interface Figures {
  bottlesMixed: number;
  bottlesSold: number;
  earned: number;
  unitsHauled: number;
  cansDrunk: number;
  piecesBuilt: number;
}

export interface Story {
  /** Goals that were reached or skipped. */
  goalsDone: string[];
  commissionsDone: string[];
  /** The stars paid for so far, by commission. One that was finished before there were stars has one. */
  stars: Partial<Record<string, number>>;
  giftsMade: number;
  /** The requests that have been repaid in glass. */
  pledges: number;
  rallyVotes: number;
  /** The hands that went up for repeal; `null` until the vote. */
  votes: number | null;
  /** How many lines of the plot have been told. */
  linesTold: number;
  figures: Figures;
  endingSeen: boolean;
}

export const ERRANDS = ['home', 'stroll', 'sit', 'talk', 'shop', 'visit', 'queue', 'party', 'rally'] as const;
export type Errand = (typeof ERRANDS)[number];

export interface PasserBy {
  at: Cell;
  errand: Errand;
  thirst: EffectId | null;
  drink: unknown;
}

export interface Rally {
  outletId: OutletId;
  endsAt: number;
  cheers: number;
}

export type StoryState = CrewState & {
  story: Story;
  street: {
    requests: BuyerRequest[];
    requestsFilled: number;
    pinned: number | null;
    patrols: string;
    inspectors: readonly unknown[];
    chase: unknown;
    rally: Rally | null;
    townsfolk: PasserBy[];
  };
};

export const isPeaceful = ({ street }: StoryState): boolean => street.patrols !== 'on';

export function newStory(): Story {
  const figures = { bottlesMixed: 0, bottlesSold: 0, earned: 0, unitsHauled: 0, cansDrunk: 0, piecesBuilt: 0 };
  return {
    goalsDone: [],
    commissionsDone: [],
    stars: {},
    giftsMade: 0,
    pledges: 0,
    rallyVotes: 0,
    votes: null,
    linesTold: 0,
    figures,
    endingSeen: false,
  };
}

export function tally(figures: Figures, event: GameEvent): void {
  if ('cash' in event) figures.earned += event.cash;
  if (event.type === 'mixed') figures.bottlesMixed += event.bottles;
  if (event.type === 'sold') figures.bottlesSold += event.bottles;
  if (event.type === 'unitHauled') figures.unitsHauled++;
  if (event.type === 'redBullTaken') figures.cansDrunk++;
  if (event.type === 'pieceBuilt') figures.piecesBuilt++;
}
