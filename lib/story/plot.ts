import type { Emit } from '../core/events';
import { ticksIn } from '../core/time';
import { isFinished } from '../tower/tower';
import { has } from '../town/modes';
import { xpForRank } from '../town/ranks';
import { buyerOf } from '../trade/buyers';
import type { StoryState } from './story';

export const CHIEF = { id: 'flatt', name: 'Chief Inspector Flatt' };

export type Line = [speakerId: string, words: string];

/** The plot, a line for each step up in the world: a floor, a rank up to 5, or a stage of the long climb to that. */
// prettier-ignore
export const PLOT: readonly Line[] = [
  ['flatt', 'To all residents: a burp was heard on Tuesday. I have taken a statement from the hedge.'],
  ['doug', 'I am running for mayor. Tough on fizz! Campaigning is thirsty work, by the way.'],
  ['kim', 'That Flatt woman asked the Watch about your bench. I said that it was for birds.'],
  ['flatt', 'A building firm that buys this much syrup. I shall be calling at your Yard. Do not tidy up.'],
  ['marcus', 'I have polled the town. Everyone backs the ban, and everyone has sticky fingers.'],
  ['doug', 'My rallies are empty. My garage has a queue round the block. There may be a lesson in that.'],
  ['flatt', 'I have a map, and a great deal of red string. All of the string goes to you.'],
  ['vera', 'Flatt searched my fish twice today. She is getting warm. So is the fish.'],
  ['pablo', 'I read the town charter, to get to sleep. Any ten-floor building can call a vote. On anything.'],
  ['flatt', 'I have read the charter too. You will be in a cell before that tower has a roof.'],
  ['kim', 'The Watch has voted to look the other way. We have had to buy a second pair of binoculars.'],
  ['marcus', 'Doug’s numbers are up wherever your crates go. I call it a correlation. Send more.'],
  ['silas', 'A repeal would ruin my prices. I shall sell you the glass anyway. I am only flesh.'],
  ['doug', 'I have always been for repeal. Those posters were a misprint. Vote Doug!'],
  ['flatt', 'One more floor, is it? Then I shall not wait for my warrant. I am coming now, and bringing friends.'],
];

/** What is said after the vote, by its margin. */
export const VERDICTS: Record<'carried' | 'landslide' | 'unanimous', readonly Line[]> = {
  carried: [
    ['doug', 'The ban is repealed! I was on whichever side that was.'],
    ['flatt', 'I have asked for a recount. Until then I am confiscating this bottle. And the next.'],
  ],
  landslide: [
    ['doug', 'The ban is repealed! As your mayor, I take the credit.'],
    ['flatt', 'My warrant came this morning. I am using it as a coaster. What flavour is this?'],
  ],
  unanimous: [
    ['doug', 'The ban is repealed, and not one hand against! Flatt, was that yours in the air?'],
    ['flatt', 'It was the bubbles. They lifted it. That burp on Tuesday, by the way: I confess.'],
  ],
};

const STEPS_XP = [...[1, 2, 3, 4, 5].map(xpForRank), 2000, 2500];
const TELLING_TICKS = ticksIn(20);
/** Nothing is told until there is a rank and a floor, or two of either. */
const FIRST_STEP = 2;
/** A game that is further behind than this, as an older save may be, goes straight to the latest line. */
const MOST_OWED = 3;

export const speakerName = (id: string): string => (id === CHIEF.id ? CHIEF.name : buyerOf(id).name);

/** The tenth floor brings about the vote, and the vote ends the ban. */
export const isRepealed = (state: StoryState): boolean => has(state, 'goals') && isFinished(state.tower);

/** Her last line announces it. */
export const isRaidOn = ({ story }: StoryState): boolean => story.linesTold === PLOT.length;

export function tellPlot(state: StoryState, emit: Emit): void {
  const { story, tick, tower, xp } = state;
  if (tick % TELLING_TICKS !== 0 || !has(state, 'goals') || isRepealed(state)) return;
  const due = STEPS_XP.filter((step) => xp >= step).length + tower.floorsBuilt - FIRST_STEP + 1;
  if (due <= story.linesTold) return;
  story.linesTold = due - story.linesTold > MOST_OWED ? due : story.linesTold + 1;
  const [speakerId, words] = PLOT[story.linesTold - 1];
  emit({ type: 'lineTold', speakerId, name: speakerName(speakerId), words, by: null });
}
