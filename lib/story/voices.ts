import { ticksIn } from '../core/time';
import { TOP_FLOOR } from '../tower/materials';
import { rankOf } from '../town/ranks';
import { BUYERS } from '../trade/buyers';
import type { StoryState } from './story';

interface Voice {
  /** To someone of rank 0 to 2, 3 or 4, and 5 or more. */
  rank: [string, string, string];
  /** About a tower that is rising, and one that is finished. */
  tower: [string, string];
  /** A buyer's hint at their taste, and their delight when it is on offer. */
  taste?: [string, string];
}

// prettier-ignore
const VOICES: Record<string, Voice> = {
  doug: {
    rank: ['I voted for the ban. Got anything cold?', 'I tell people you are my plumber.', 'I always said you would go far. Check the minutes.'],
    tower: ['Your tower shades my tomatoes. I have no tomatoes, but still.', 'Ten floors. I have written to the council, warmly.'],
    taste: ['Anything to get me through mowing? Something with pep.', 'That is the stuff. I may mow the road.'],
  },
  kim: {
    rank: ['As chair of the Neighbourhood Watch, I saw nothing.', 'The Watch has noted your hours. The Watch is impressed.', 'We have named a flowerbed after you. Anonymously.'],
    tower: ['Is that thing permitted? Do not answer.', 'From the top you could watch the entire neighbourhood. May I?'],
    taste: ['Everything here tastes of beige. Hurt me a little.', 'My eyes are watering. Finally, a feeling.'],
  },
  pablo: {
    rank: ['I am not lying down. I am between projects.', 'You look busy. Have you tried not being?', 'All that success. You poor thing.'],
    tower: ['I watch your crew work. It is exhausting.', 'You finished something. What is that like?'],
    taste: ['I could be more relaxed. It keeps me up at night.', 'Ah. I can feel my diary emptying.'],
  },
  marcus: {
    rank: ['I have four minutes. Pitch me.', 'I do not see soda. I see a liquid-first platform.', 'I told my investors that I founded you.'],
    tower: ['Vertical growth. Love it. What is it for?', 'Ten floors and no business model. You are a natural.'],
    taste: ['I need to concentrate on, sorry, what was it?', 'Clarity. I have just cancelled nine meetings.'],
  },
  vera: {
    rank: ['Customs thinks these are fish.', 'Customs has started ordering the fish.', 'The harbour master asks if you are hiring.'],
    tower: ['The boats steer by your crane. Badly.', 'You are on the charts now. As a hazard.'],
    taste: ['The night shift is dark. Bring me something I can read by.', 'Lovely. That is the port light sorted.'],
  },
  silas: {
    rank: ['You are not on the list. There is no list.', 'This warehouse is empty. Mind the stock.', 'I drafted the ban. Best thing I ever did for prices.'],
    tower: ['All that glass. I prefer things opaque.', 'A monument to a crime nobody saw. Beautiful.'],
    taste: ['I have everything, and it does nothing for me.', 'I appear to be smiling. Tell no one.'],
  },
  supplier: {
    rank: ['Syrup is for pancakes. You must love pancakes.', 'That is a great many pancakes.', 'I have bought a boat. I call her Pancake.'],
    tower: ['Pancakes paid for that, did they?', 'Tallest pancake house I ever saw.'],
  },
  hardware: {
    rank: ['We cut keys. We do not ask whose.', 'For gardening, is it? It is always for gardening.', 'You are our Gardener of the Year.'],
    tower: ['Nice tower. Not one screw of it from me.', 'If it wobbles, aisle four.'],
  },
  afterhours: {
    rank: ['We are closed. What do you need?', 'The batteries are organic.', 'For you, the ones that have not been licked.'],
    tower: ['Your Fetchers never stop to browse.', 'It blocks the sunrise. Good for trade.'],
  },
};

export const VOICE_IDS = Object.keys(VOICES);
const LINE_TICKS = ticksIn(45);

/** What a buyer or shopkeeper says now. Of the lines that fit, they move on to the next every so often. */
export function lineOf(state: StoryState, speakerId: string): string {
  const { rank, tower, taste } = VOICES[speakerId];
  const standing = rankOf(state);
  const lines = [rank[standing < 3 ? 0 : standing < 5 ? 1 : 2]];
  if (state.tower.floorsBuilt > 0) lines.push(tower[Number(state.tower.floorsBuilt === TOP_FLOOR)]);
  const liked = BUYERS.find(({ id }) => id === speakerId)?.preferredEffect;
  if (taste) lines.push(taste[Number(state.trade.bottles.some(({ effects }) => effects.includes(liked!)))]);
  return lines[Math.floor(state.tick / LINE_TICKS) % lines.length];
}
