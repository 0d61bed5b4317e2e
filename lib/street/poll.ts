import { clamp, sum } from '../core/collections';
import { CHEERS, CROWDS } from '../story/campaign';
import { COMMISSIONS } from '../story/commissionList';
import { GIFTS } from '../story/gifts';
import { MOST_PLEDGES } from '../story/pledges';
import { isRaidOn, isRepealed, VERDICTS } from '../story/plot';
import { MATERIALS, TOP_FLOOR } from '../tower/materials';
import { has } from '../town/modes';
import { BUYERS } from '../trade/buyers';
import { OUTLET_IDS, outletsOwned } from '../trade/outlets';
import { DOORS } from './haunts';
import type { StreetState } from './street';

// The tower alone scrapes a win. How the rest of the town votes is up to the player.

/** The townsfolk, the buyers and the Chief Inspector. */
export const VOTERS = DOORS.length + BUYERS.length + 1;
export const MAJORITY = (VOTERS >> 1) + 1;
const LANDSLIDE = Math.ceil((VOTERS * 3) / 4);
const HEAT_PER_VOTE = 20;
const VOTES_PER_POSTER = 3;

interface Sway {
  name: string;
  how: string;
  /** Left out for what loses votes. */
  most?: number;
  votes: (state: StreetState) => number;
}

// prettier-ignore
export const SWAYS: readonly Sway[] = [
  {
    name: 'Pledges', most: MOST_PLEDGES, votes: ({ story }) => story.pledges,
    how: 'Fill a request while the tower lacks glass. Floors 8, 9 and 10 each open four',
  },
  {
    name: 'Rallies', most: CROWDS.length, votes: ({ story }) => story.rallyVotes,
    how: `Raise ${CHEERS.toWin} cheers at one, hosted by anyone who runs an outlet for you. Floors 6 to 10 each add a vote to be won`,
  },
  {
    name: 'Commissions', most: COMMISSIONS.length, votes: ({ story }) => story.commissionsDone.length,
    how: 'Finish one from the noticeboard in the Yard',
  },
  {
    name: 'Gifts', most: GIFTS.length, votes: ({ story }) => story.giftsMade,
    how: 'Throw cash into Downtown’s Wishing Fountain',
  },
  {
    name: 'Outlets', most: OUTLET_IDS.length, votes: outletsOwned,
    how: 'Have Doug, Marcus, Vera or Silas open one',
  },
  {
    name: 'Flatt’s posters',
    how: `She wins back ${VOTES_PER_POSTER} voters as floor 8 is finished, and as many again with floor 9`,
    votes: ({ tower }) => VOTES_PER_POSTER * (MATERIALS.wood.lastFloor - clamp(tower.floorsBuilt, MATERIALS.wood.lastFloor, TOP_FLOOR - 1)),
  },
  {
    name: 'Flatt’s raid',
    how: `On the last floor she scares off a voter for each sealed station, and for each ${HEAT_PER_VOTE} of heat in a district. Sales and crates raise heat. It cools slowly, and ${CHEERS.toWin} cheers at a rally clear a district of it`,
    votes: (state) => (isRaidOn(state) ? 0 - votersScared(state) : 0),
  },
];

function votersScared({ heat, trade, tick }: StreetState): number {
  const sealed = trade.seals.filter(({ until }) => until > tick).length;
  return sealed + sum(Object.values(heat).map((each) => Math.floor(each / HEAT_PER_VOTE)));
}

/** From the first glass floor until the vote. */
export const isPolling = (state: StreetState): boolean =>
  has(state, 'goals') && state.tower.floorsBuilt >= MATERIALS.wood.lastFloor && !isRepealed(state);

/** The votes won less those lost. Below zero, Flatt's campaign is ahead, though she cannot take the majority. */
export const leadOf = (state: StreetState): number => sum(SWAYS.map(({ votes }) => votes(state)));

/** The hands that went up for repeal, or that would now. */
export const votesFor = (state: StreetState): number =>
  state.story.votes ?? clamp(MAJORITY + leadOf(state), MAJORITY, VOTERS);

export function holdVote(state: StreetState): void {
  if (isRepealed(state)) state.story.votes ??= votesFor(state);
}

export const MARGINS = [
  { name: 'Unanimous', from: VOTERS, lines: VERDICTS.unanimous },
  { name: 'A landslide', from: LANDSLIDE, lines: VERDICTS.landslide },
  { name: 'Carried', from: MAJORITY, lines: VERDICTS.carried },
];

export const marginOf = (votes: number): (typeof MARGINS)[number] => MARGINS.find(({ from }) => votes >= from)!;
