import type { GameEvent } from '../../lib/core/events';
import { MOST_STARS } from '../../lib/story/commissions';
import { rankForXp, xpForRank } from '../../lib/town/ranks';
import { dollars } from '../../lib/town/wallet';

import { toast, type Tone } from './toasts';

// The toast that answers each event.

type Announcements = {
  [Type in GameEvent['type']]?: (event: Extract<GameEvent, { type: Type }>) => [string, Tone?] | undefined;
};

const ANNOUNCEMENTS: Announcements = {
  mixed: ({ bottles, newRecipeXp }) => [
    `${bottles} bottles filled${newRecipeXp ? `. New recipe: +${newRecipeXp} XP` : ''}`,
  ],
  brewCollected: ({ name, count }) => [`Collected ${count} ${name}`],
  rankReached: ({ rank }) => [`Rank ${rank}: ${rankForXp(xpForRank(rank)).title}`, 'triumph'],
  gateMoved: ({ name, open }) => [`The gate to ${name} is ${open ? 'open' : 'locked'}`, open ? 'triumph' : 'news'],
  floorFinished: ({ floor }) => [`Floor ${floor} is finished`, 'triumph'],
  redBullAppeared: () => ['A Red Bull has appeared. Follow the blue arrow for a minute of double speed'],
  redBullTaken: () => ['Red Bull! Double speed for a minute, and a quicker crew', 'triumph'],
  commissionOffered: ({ name }) => [`New commission on the Yard's noticeboard: ${name}`],
  gearCameIn: ({ name, words, shop }) => [`Now in stock at the ${shop}: ${name}. ${words}`],
  commissionPaid: ({ name, cash, stars }) => [
    `${name} earns ${stars} of ${MOST_STARS} stars: +${dollars(cash)}`,
    'triumph',
  ],
  requestsPosted: ({ names }) => [`New in your journal: a request from ${names.join(', ')}`],
  befriended: ({ name, favour, rule }) => [
    [`${name} is grateful`, favour, rule && `“${rule}”`].filter(Boolean).join('. '),
    'triumph',
  ],
  inspectorsAnnounced: () => [
    'Inspectors of Flatness are on their way. Never sell on the yellow ground that they see',
    'problem',
  ],
  visitAnnounced: ({ isAnyExposed }) =>
    isAnyExposed ? ['A station can be seen from outside. Wall it in: build mode shows which', 'problem'] : undefined,
  stationSealed: ({ name }) => [
    `The inspector has seen a ${name.toLowerCase()}, and sealed it for a while. Wall it in`,
    'problem',
  ],
  crateTaken: () => [
    'An inspector has taken a crate. They take any that they see in the Yard, or pass in a hot district',
    'problem',
  ],
  visitEnded: ({ findings }) =>
    findings === 0 ? ['The Yard has passed its inspection', 'triumph'] : ['The inspector has left the Yard'],
  slipped: ({ by }) =>
    by === 'player' ? ['You ran on ice and dropped it. Walk across, or go round', 'problem'] : undefined,
  chaseEnded: () => ['You have lost them', 'triumph'],
  caught: ({ bottles, fine }) => [
    `Caught! Bottles poured away: ${bottles}. Fine: ${dollars(fine)}. While their ground is white, they leave you alone`,
    'problem',
  ],
  giftMade: ({ xp }) => [`The council is grateful: +${xp} XP`, 'triumph'],
  pledged: ({ name, panes }) => [`${name} pledges a vote, and sends ${panes} Glass to the tower`, 'triumph'],
  rallyEnded: ({ cheers, xp, prize }) => [
    `The rally is over. Cheers: ${cheers}. +${xp} XP${prize ? `, and ${prize}` : ''}`,
    prize ? 'triumph' : 'news',
  ],
  lineTold: ({ name, words }) => [`${name}: “${words}”`, 'speech'],
  goalReached: ({ title }) => [`Done: ${title}`],
};

export function announce(event: GameEvent): void {
  const words = ANNOUNCEMENTS[event.type]?.(event as never);
  if (words) toast(...words);
}
