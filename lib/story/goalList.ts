import { isPaving } from '../building/pieces';
import { roomBeds } from '../building/rooms';
import type { Site } from '../building/site';
import { area, type Area } from '../core/tiles';
import type { Crew } from '../crew/crew';
import { hirePrice } from '../crew/hiring';
import { ADDITIVE_IDS } from '../items/goods';
import { depotArea, depotOf } from '../tower/depots';
import { isFinished } from '../tower/tower';
import { KEY_PRICES } from '../town/keys';
import { GREEN, MCS, placeOf } from '../town/places';
import { rankForXp } from '../town/ranks';
import { dollars } from '../town/wallet';
import { hasEverHad } from '../trade/trade';
import { adviceOnRoom, adviceOnSaving, adviceOnSelling, adviceOnTower, canAffordGift, placeToEarn } from './advice';
import { COMMISSIONS } from './commissionList';
import { meetsNeedsAsDrawn, openCommissions } from './commissions';
import type { StoryState } from './story';

export interface Goal {
  id: string;
  title: string;
  /** A word in braces stands for the player's own key or button for that action. */
  hint: string;
  /** A word on how it is going, written like the hint. */
  advice?: (state: StoryState, crew: Crew) => string | undefined;
  isReached: (state: StoryState, site: Site) => boolean;
  target: (state: StoryState) => Area;
}

const ROAD_TILES = 10;
const ON_THE_GREEN = area(GREEN.x + 1, GREEN.z + 2, 2, 1);
const at = (id: string) => (): Area => placeOf(id);
const pavedTiles = ({ building }: Site): number => building.pieces.filter(isPaving).length;
const hasMet =
  (id: string) =>
  (state: StoryState): boolean =>
    state.trade.journal.tastes.includes(id);
type GoalRules = Omit<Goal, 'id' | 'title' | 'hint'>;

const reaching = (rank: number): GoalRules => ({
  target: placeToEarn,
  advice: adviceOnSelling,
  isReached: ({ xp }) => rankForXp(xp).rank >= rank,
});

const hiring = (fetchers: number): GoalRules => ({
  target: placeToEarn,
  advice: (state) => adviceOnSaving(state, hirePrice(state.crew.hires)),
  isReached: ({ crew }) => crew.workers.filter(({ role }) => role === 'fetcher').length >= fetchers,
});

// prettier-ignore
export const GOALS: readonly Goal[] = [
  {
    id: 'shop', title: 'Buy syrup and a flavour', target: at('supplier'),
    hint: 'Walk to the Supplier with {move} and press {interact}. One syrup and a chili will do.',
    isReached: ({ trade }) => hasEverHad(trade, 'syrup') && ADDITIVE_IDS.some((id) => hasEverHad(trade, id)),
  },
  {
    id: 'mix', title: 'Mix a batch of soda', target: at('bench'),
    hint: 'At the mixing bench, add flavours to the syrup. More effects make a bottle worth more.',
    isReached: ({ story }) => story.figures.bottlesMixed > 0,
  },
  {
    id: 'sell', title: 'Sell a bottle', target: placeToEarn,
    hint: 'Each neighbour has a taste, and pays a little less for every bottle.',
    isReached: ({ story }) => story.figures.bottlesSold > 0,
  },
  {
    id: 'haul', title: 'Haul concrete to your tower',
    hint: 'In the Yard, to the east, take a unit from the depot with {interact} and carry it to the tower. Hold {run} to run.',
    target: ({ player, depots }) => (player.load?.kind === 'unit' ? MCS : depotArea(depotOf(depots, 'concrete'))),
    isReached: ({ story }) => story.figures.unitsHauled > 0,
  },
  {
    id: 'wall', title: 'Draw a brick wall', target: () => ON_THE_GREEN,
    hint: 'Press {build}, pick Bricks, and drag on the grass by the marker. Your Builder does the rest.',
    isReached: (_, { building }) =>
      building.blueprints.some(({ kind, requiredItemType }) => kind === 'wall' && requiredItemType === 'bricks') ||
      building.pieces.some(({ kind, itemType }) => kind === 'wall' && itemType === 'bricks'),
  },
  {
    id: 'rank2', title: 'Reach rank 2', ...reaching(2),
    hint: 'Sales earn XP. Put several flavours in one bottle, try them in another order, and share it among the buyers. The bench can order what you lack.',
  },
  {
    id: 'marcus', title: 'Meet Marcus in Downtown', target: at('marcus'), isReached: hasMet('marcus'),
    hint: 'The north gate is open. Bring bottles: he pays better than the neighbours. {camera} turns the view.',
  },
  {
    id: 'key', title: 'Buy the Docks Key', isReached: ({ keys }) => keys.includes('docks_key'),
    hint: `Floors 4 to 7 need wood from the Docks. The Hardware Store sells the key for ${dollars(KEY_PRICES.docks_key)}.`,
    advice: (state) => adviceOnSaving(state, KEY_PRICES.docks_key),
    target: (state) => (state.cash >= KEY_PRICES.docks_key ? placeOf('hardware') : placeToEarn(state)),
  },
  {
    id: 'vera', title: 'Meet Vera at the Docks', target: at('vera'), isReached: hasMet('vera'),
    hint: 'Through the west gate. She pays more after dark.',
  },
  {
    id: 'woodCrew', title: 'Hire a second Fetcher', ...hiring(2),
    hint: 'Wood is a long walk. When you can afford it, open the crew panel with {crew}.',
  },
  {
    id: 'garden', title: 'Plant the garden', isReached: ({ trade }) => trade.plots.some((plot) => plot !== null),
    hint: 'A seed and a nutrient, from the Hardware Store, grow a base with an effect of its own.',
    target: ({ trade }) => placeOf(trade.accounts.includes('hardware') ? 'garden' : 'hardware'),
  },
  {
    id: 'commission', title: 'Take a commission', target: at('noticeboard'),
    hint: 'Buyers post small buildings on the noticeboard in the Yard. Take the plan, or design your own for more stars.',
    isReached: (state, site) => openCommissions(state).length === 0 ? state.story.commissionsDone.length > 0 : COMMISSIONS.some((commission) => meetsNeedsAsDrawn(site, commission)),
  },
  {
    id: 'room', title: 'Build a room', target: () => ON_THE_GREEN, isReached: (_, site) => roomBeds(site).length > 0,
    hint: 'Press {build}, pick the Room tool, and drag out 4 by 4 tiles or more. Rooms add beds.',
    advice: adviceOnRoom,
  },
  {
    id: 'pave', title: `Pave ${ROAD_TILES} tiles of road`, target: () => area(11, -1, 10, 1),
    hint: 'Floors on the ground are paving, where everyone walks 50% faster. Draw a stockpile by the road, and order stone to it.',
    advice: (_, { site }) => `${pavedTiles(site)} of ${ROAD_TILES} paved.`,
    isReached: (_, site) => pavedTiles(site) >= ROAD_TILES,
  },
  {
    id: 'rank3', title: 'Reach rank 3', ...reaching(3),
    hint: 'Richer soda earns XP faster. Start from a grown or cooked base; {journal} keeps the rules that you have found.',
  },
  {
    id: 'stall', title: 'Buy a battery at the Docks', target: at('afterhours'), isReached: ({ trade }) => hasEverHad(trade, 'battery'),
    hint: 'The After-Hours Stall will serve you now. Try a battery after a cucumber.',
  },
  {
    id: 'rank4', title: 'Reach rank 4', ...reaching(4),
    hint: 'Commissions pay XP too. The sawbench and kiln make what they lack, and a stockpile can order logs and stone.',
  },
  {
    id: 'rank5', title: 'Reach rank 5', ...reaching(5),
    hint: "It opens the Warehouse. Spare cash buys XP at Downtown's fountain; or get ready for glass with rooms, Fetchers and a paved road north.",
    target: (state) => (canAffordGift(state) ? placeOf('fountain') : placeToEarn(state)),
  },
  {
    id: 'glassCrew', title: 'Have three Fetchers', ...hiring(3),
    hint: 'Glass is the longest haul of all. Hire with {crew}; more rooms mean more beds.',
  },
  {
    id: 'silas', title: 'Meet Silas in the Warehouse', target: at('silas'), isReached: hasMet('silas'),
    hint: 'North of Downtown. Bring a pane of glass back with you.',
  },
  {
    id: 'top', title: 'Raise the tenth floor', target: () => MCS, isReached: ({ tower }) => isFinished(tower),
    hint: 'Keep a Builder and some Fetchers on the crew. Paving, hiring and your own two hands all speed it up.',
    advice: adviceOnTower,
  },
];

export const GOAL_IDS = GOALS.map(({ id }) => id);
export const LAST_GOAL = GOALS[GOALS.length - 1];
