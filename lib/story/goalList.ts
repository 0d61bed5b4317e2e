import { isPaving } from '../building/pieces';
import { roomBeds } from '../building/rooms';
import { area } from '../core/tiles';
import { staffOf } from '../crew/crew';
import { crewLimit } from '../crew/hiring';
import { bottleneckOf } from '../crew/lineReasons';
import { ADDITIVE_IDS } from '../items/goods';
import { depotArea, depotOf } from '../tower/depots';
import { floorsToLet, tenantOf } from '../tower/tenants';
import { isFinished, nextMaterial } from '../tower/tower';
import { KEY_PRICES } from '../town/keys';
import { GREEN, MCS, placeOf } from '../town/places';
import { rankOf } from '../town/ranks';
import { OUTLETS, outletsOwned } from '../trade/outlets';
import { hasEverHad } from '../trade/trade';
import {
  adviceOnPledges,
  adviceOnRally,
  adviceOnRequest,
  adviceOnRising,
  adviceOnTower,
  placeToEarn,
  placeToFill,
  placeToHawk,
  placeToRally,
} from './advice';
import { adviceOnRoom, roomsUnderWay } from './bedrooms';
import { canRally, hasVoteToWin, isRallying } from './campaign';
import { COMMISSIONS } from './commissionList';
import { meetsNeedsAsDrawn, openCommissions } from './commissions';
import { nextGift } from './gifts';
import {
  atPlace,
  belowRank,
  buying,
  hasMet,
  hiring,
  isGlassLocked,
  isRaidBiting,
  middleOf,
  opening,
  pavedTiles,
  paying,
  reaching,
  type Goal,
} from './goalRules';
import { pledgesOpen } from './pledges';

const ROAD_TILES = 10;
const REQUESTS_FOR_REGULARS = 4;
/** Where the marker suggests that the first two buildings go. A depot can stand just east of the green. */
export const BREWERY_SPOT = area(GREEN.x - 1, GREEN.z + 3, 4, 4);
export const ROOM_SPOT = area(GREEN.x + 2, GREEN.z - 1, 4, 4);

// prettier-ignore
export const GOALS: readonly Goal[] = [
  {
    id: 'shop', title: 'Buy syrup and a flavour', target: atPlace('supplier'),
    hint: 'Walk to the Supplier with {move} and press {interact}. One syrup and a chili will do.',
    isReached: ({ trade }) => hasEverHad(trade, 'syrup') && ADDITIVE_IDS.some((id) => hasEverHad(trade, id)),
  },
  {
    id: 'mix', title: 'Mix a batch of soda', target: atPlace('bench'),
    hint: 'At the mixing bench, add flavours to the syrup. More effects make a bottle worth more.',
    isReached: ({ story }) => story.figures.bottlesMixed > 0,
  },
  {
    id: 'sell', title: 'Sell a bottle', target: placeToEarn,
    hint: 'Each neighbour has a taste, and pays a little less for every bottle.',
    isReached: ({ story }) => story.figures.bottlesSold > 0,
  },
  {
    id: 'street', title: 'Sell to a passer-by', target: placeToHawk, isNeeded: belowRank(1),
    hint: 'Someone with a bottle over their head is thirsty. Walk up with one of yours and press {interact}. They pay most for the effect that they ask for.',
    isReached: ({ street }) => street.townsfolk.some(({ drink }) => drink),
  },
  {
    id: 'haul', title: 'Haul concrete to your tower', isNeeded: ({ tower }) => nextMaterial(tower) === 'concrete',
    hint: 'In the Yard, to the east, take a unit from the depot with {interact} and carry it to the tower. Hold {run} to run.',
    target: ({ player, depots }) => (player.load?.kind === 'unit' ? MCS : depotArea(depotOf(depots, 'concrete'))),
    isReached: ({ story }) => story.figures.unitsHauled > 0,
  },
  {
    id: 'rank1', title: 'Reach rank 1', ...reaching(1),
    hint: 'Sales earn XP. Put several flavours in one bottle; the bench orders what you lack.',
  },
  {
    id: 'tenant', title: 'Let the first floor', shortcut: 'tenants', target: placeToEarn,
    hint: 'Each finished floor takes one of two tenants, who does you a favour. Ten floors would be enough to force a vote on the ban.',
    isNeeded: (state) => floorsToLet(state).length > 0, isReached: (state) => tenantOf(state, 1) !== undefined,
  },
  {
    id: 'unseen', title: 'Sell behind an inspector’s back', target: placeToEarn,
    hint: 'They see only the yellow ground. Wait for it to pass. If a whistle blows, hold {run} and get out of sight. Sales raise heat: better prices, and more inspectors.',
    isNeeded: (state) => state.street.inspectors.length > 0 && rankOf(state) < 2,
    isReached: ({ street, trade, tick }) =>
      street.inspectors.length > 0 && !street.chase && trade.appetites.some((sated) => sated.tick === tick),
  },
  {
    id: 'request', title: 'Fill a request', target: placeToFill, advice: adviceOnRequest,
    hint: 'Requests pay double, and earn XP. The bench ticks off what a mix meets.',
    isNeeded: (state) => state.street.requests.length > 0 && belowRank(5)(state), isReached: ({ street }) => street.requestsFilled > 0,
  },
  {
    id: 'rank2', title: 'Reach rank 2', ...reaching(2),
    hint: 'It opens Downtown. No one recipe suits everyone: the bench shows what each buyer whom you have met would pay.',
  },
  {
    id: 'key', title: 'Buy the Docks Key', ...paying(() => KEY_PRICES.docks_key, () => 'hardware'), isReached: ({ keys }) => keys.includes('docks_key'),
    hint: 'Floors 4 to 7 need wood from the Docks. The Hardware Store, through the north gate, sells the key. {camera} turns the view.',
  },
  {
    id: 'marcus', title: 'Meet Marcus in Downtown', target: atPlace('marcus'), isReached: hasMet('marcus'),
    hint: 'Bring bottles: he pays better than the neighbours.',
  },
  {
    id: 'woodCrew', title: 'Hire a second Fetcher', ...hiring(2, 'fetcher'),
    hint: 'Wood is a long walk. Open the crew panel with {crew}.',
  },
  {
    id: 'recipe', title: 'Save your best recipe', target: atPlace('bench'), isReached: ({ trade }) => trade.journal.recipes.length > 0,
    hint: 'At the bench, mix something that Doug pays well for, and press Save recipe. A brewery will make it for you.',
  },
  {
    id: 'brewery', title: 'Draw a brewery in the Yard', shortcut: 'starter', target: middleOf(BREWERY_SPOT),
    hint: 'A vat and a bottler, behind walls that hide them. Go to the marker and put the ready-made one down, or draw your own with {build}.',
    isReached: (_, { building }) =>
      ['vat', 'bottler'].every((wanted) => [building.pieces, building.blueprints].some((all) => all.some(({ kind }) => kind === wanted))),
  },
  {
    id: 'vera', title: 'Meet Vera at the Docks', target: atPlace('vera'), isReached: hasMet('vera'),
    hint: 'Through the west gate. She pays more after dark.',
  },
  {
    id: 'outlet', title: 'Have Doug open his garage', ...paying(() => OUTLETS.suburbs.price, () => 'doug'), isReached: (state) => outletsOwned(state) > 0,
    hint: 'An outlet buys whole crates, all day, whether you are there or not.',
  },
  {
    id: 'brewer', title: 'Hire a Brewer', ...hiring(1, 'brewer'),
    hint: 'A Brewer fills kegs at the vat and crates at the bottler, and buys the supplies with your cash. Hire with {crew}.',
  },
  {
    id: 'room', title: 'Build a room', shortcut: 'room', target: middleOf(ROOM_SPOT), advice: adviceOnRoom,
    hint: 'A growing crew needs beds, and rooms add them. Press {build}, pick the Room tool, and drag out 4 by 4 tiles or more.',
    // It steps aside while a roof is on its way, and comes back if that leaves no beds.
    isNeeded: (state, crew) =>
      (state.crew.workers.length >= crewLimit(crew) || state.tower.floorsBuilt >= 5) &&
      roomsUnderWay(crew.site).length === 0,
    isReached: (_, site) => roomBeds(site).length > 0,
  },
  {
    id: 'runner', title: 'Hire a Runner', ...hiring(1, 'runner'),
    hint: 'A Runner carries crates to your outlets. Hire with {crew}.',
  },
  {
    id: 'garden', title: 'Plant the garden', isReached: ({ trade }) => trade.plots.some((plot) => plot !== null),
    hint: 'A seed grows a base with an effect that no flavour has. The garden is in the Suburbs.',
    target: ({ trade }) => placeOf(trade.accounts.includes('hardware') ? 'garden' : 'hardware'), isNeeded: belowRank(5),
  },
  {
    id: 'crate', title: 'Sell a crate', shortcut: 'ledger', target: placeToEarn, isReached: ({ trade }) => trade.kegs.sold > 0,
    hint: 'The crew does this one. Sell by hand meanwhile; the ledger says what holds them up.',
    isNeeded: (state) => staffOf(state, 'runner').length > 0, advice: (_, crew) => `${bottleneckOf(crew)}.`,
  },
  {
    id: 'rally', title: 'Hold a rally for repeal', target: placeToRally, advice: adviceOnRally,
    hint: 'Ask anyone who runs an outlet for you. Serve each guest with {interact}, out of any inspector’s sight. Cheers earn XP.',
    // It comes back with each floor's crowd, while the glass waits for a rank, and for the raid.
    isNeeded: (state) =>
      isRallying(state) || (canRally(state) && (hasVoteToWin(state) || isGlassLocked(state) || isRaidBiting(state))),
    isReached: ({ tower }) => isFinished(tower),
  },
  {
    id: 'bicycle', title: 'Buy a bicycle', ...buying('bicycle', 5),
    hint: 'Your rounds are getting long. The Hardware Store has one, and more for later.',
  },
  {
    id: 'disguise', title: 'Buy a disguise', ...buying('disguise', 6),
    hint: 'The Chief Inspector has had your face drawn. The After-Hours Stall sells others.',
  },
  {
    id: 'copperware', title: 'Buy copperware', ...buying('copperware', 7),
    hint: 'Your stations will work twice as fast. The Hardware Store has it.',
  },
  {
    id: 'pledges', title: 'Win the town over', shortcut: 'poll', target: placeToFill, advice: adviceOnPledges,
    hint: 'Flatt is campaigning too, and the margin decides the ending. Each request that you fill now adds a vote, and glass for the tower.',
    // It comes back with each floor's pledges.
    isNeeded: (state) => pledgesOpen(state) > 0 && state.street.requests.length > 0, isReached: ({ tower }) => isFinished(tower),
  },
  {
    id: 'thirdOutlet', title: 'Open a third outlet', ...opening(3, 8),
    hint: 'A vote is coming, and a thirsty town votes badly. Vera has a boathouse.',
  },
  {
    id: 'wagon', title: 'Buy a wagon for the Runners', ...buying('wagon', 9),
    hint: 'The Hardware Store has one. It pays to reach the far outlets sooner.',
  },
  {
    id: 'lastOutlet', title: 'Open the last outlet', ...opening(4, 10),
    hint: 'Silas drafted the ban. He will sell his vote for the price of a back door.',
  },
  {
    id: 'rank3', title: 'Reach rank 3', ...reaching(3),
    hint: 'Richer soda earns XP faster. Start from a base that you have grown; {journal} keeps the rules that you have found.',
  },
  {
    id: 'stall', title: 'Buy a battery at the Docks', target: atPlace('afterhours'), isReached: ({ trade }) => hasEverHad(trade, 'battery'),
    hint: 'The After-Hours Stall will serve you now. Try a battery after a cucumber, and save it: a vat brews your newest recipe.',
  },
  {
    id: 'outlets', title: 'Open a second outlet', ...opening(2, 4),
    hint: 'Marcus has a back door too. Each outlet has a taste and a dislike, and the ledger says which recipe goes where.',
  },
  {
    id: 'commission', title: 'Take a commission', target: atPlace('noticeboard'),
    hint: 'Buyers post small buildings on the noticeboard in the Yard. Take the plan, or design your own for more stars.',
    isReached: (state, site) =>
      openCommissions(state).length === 0
        ? state.story.commissionsDone.length > 0
        : COMMISSIONS.some((commission) => meetsNeedsAsDrawn(site, commission)),
  },

  {
    id: 'regulars', title: `Fill ${REQUESTS_FOR_REGULARS} requests in all`, target: placeToFill, advice: adviceOnRequest,
    hint: 'Order matters for the harder ones: a flavour can turn one effect into another. If you are stuck, the bench sells the recipe.',
    isNeeded: belowRank(5), isReached: ({ street }) => street.requestsFilled >= REQUESTS_FOR_REGULARS,
  },
  {
    id: 'rank4', title: 'Reach rank 4', ...reaching(4), shortcut: 'ledger', target: placeToFill, advice: adviceOnRising,
    hint: 'Selling by hand earns little XP now. Crates and requests earn most.',
  },
  {
    id: 'pave', title: `Pave ${ROAD_TILES} tiles of road`, shortcut: 'floor', target: () => area(11, -1, 10, 1),
    hint: 'Everyone walks 50% faster on paving, Runners too. Press {build}, pick Floor, and drag along the track.',
    isReached: (_, site) => pavedTiles(site) + site.building.blueprints.filter(isPaving).length >= ROAD_TILES,
  },
  {
    id: 'gifts', title: 'Grease the council', target: atPlace('fountain'), isReached: (state) => rankOf(state) >= 5,
    hint: 'The tower is waiting for glass, and glass needs rank 5. Cash thrown into Downtown’s Wishing Fountain comes back as XP.',
    isNeeded: (state) => isGlassLocked(state) && state.cash >= (nextGift(state.story)?.price ?? Infinity),
  },
  {
    id: 'rank5', title: 'Reach rank 5', ...reaching(5), shortcut: 'ledger', target: placeToFill, advice: adviceOnRising,
    hint: 'It opens the Warehouse, where the glass is. Keep filling requests; the ledger says what holds your crates up.',
  },
  {
    id: 'glassCrew', title: 'Have three Fetchers', ...hiring(3, 'fetcher'),
    hint: 'Glass is the longest haul of all. Hire with {crew}, or change someone’s role there.',
  },
  {
    id: 'silas', title: 'Meet Silas in the Warehouse', target: atPlace('silas'), isReached: hasMet('silas'),
    hint: 'North of Downtown. Bring a pane of glass back with you.',
  },
  {
    id: 'top', title: 'Raise the tenth floor', shortcut: 'crew', target: () => MCS, isReached: ({ tower }) => isFinished(tower),
    hint: 'Ten floors force the vote on the ban. Paving, more Fetchers, rallies and your own two hands all speed it up.', advice: adviceOnTower,
  },
];

/** Released saves may list these as done. */
const RETIRED_IDS = ['wall'];

export const GOAL_IDS = [...GOALS.map(({ id }) => id), ...RETIRED_IDS];
export const LAST_GOAL = GOALS[GOALS.length - 1];
