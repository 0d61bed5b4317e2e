import { area, inArea, tilesOf } from '../../lib/core/tiles';
import { hirePrice } from '../../lib/crew/hiring';
import type { Role } from '../../lib/crew/worker';
import { dispatch, KEY_PRICES, type World } from '../../lib/index';
import { BASE_IDS } from '../../lib/items/goods';
import { nearestThirsty, placeToEarn, requestAtHand } from '../../lib/story/advice';
import { openCommissions } from '../../lib/story/commissions';
import { GEAR } from '../../lib/story/gear';
import { BREWERY_SPOT, ROOM_SPOT } from '../../lib/story/goalList';
import { currentGoal } from '../../lib/story/goals';
import type { PerkId } from '../../lib/town/perks';
import { placeOf } from '../../lib/town/places';
import { BUYER_IDS } from '../../lib/trade/buyers';
import { OUTLETS } from '../../lib/trade/outlets';
import { bottlesHeld, inPantry, type OutletId } from '../../lib/trade/trade';
import { bottlesFor } from '../../lib/trade/wants';
import {
  actAt,
  deliverUnit,
  drawBrewery,
  drawRoom,
  fetchRedBull,
  fillRequestOf,
  letFloors,
  mixBatches,
  mixFor,
  openOutletAt,
  pave,
  pickUpUnit,
  saveRecipe,
  sellTo,
  shopFor,
} from './chores';
import type { Player } from './player';
import { holdRally } from './rallies';
import { greedyRecipe, recipeForCrowd } from './recipes';

const SATED_DEMAND = 0.3;

type Way = (player: Player) => unknown;

/** Goes where the marker points: to the bench when out of bottles, and otherwise to a buyer. */
function earn(player: Player): void {
  const { world } = player;
  if (bottlesHeld(world.trade) > 0)
    return sellTo(
      player,
      BUYER_IDS.find((id) => placeOf(id) === placeToEarn(world))!,
      SATED_DEMAND,
    );
  if (world.trade.plots.some((plot) => plot && plot.readyAt <= world.tick))
    actAt(player, 'garden', { type: 'collectBrews', at: 'garden' });
  const grown = BASE_IDS.find((id) => id !== 'syrup' && inPantry(world.trade, id) > 0);
  mixBatches(player, greedyRecipe(world, grown ?? 'syrup'), 2);
  if (bottlesHeld(world.trade) > 0) return;
  actAt(player, 'supplier', { type: 'begForSyrup' });
  mixBatches(player, { base: 'syrup', additives: [] }, 1);
}

/** Earns until the card says that it can be afforded. */
const saveFor =
  (price: number | ((world: World) => number), then: Way): Way =>
  (player) =>
    player.world.cash >= (typeof price === 'number' ? price : price(player.world)) ? then(player) : earn(player);

const hire = (role: Role): Way =>
  saveFor(
    ({ crew }) => hirePrice(crew.hires),
    (player) => player.act({ type: 'hire', role, count: 1 }),
  );
const meet =
  (buyerId: string): Way =>
  (player) =>
    sellTo(player, buyerId, SATED_DEMAND);
const openUp = (id: OutletId): Way => saveFor(OUTLETS[id].price, (player) => openOutletAt(player, id));

function buy(gearId: PerkId): Way {
  const { price, shopId } = GEAR.find(({ id }) => id === gearId)!;
  return saveFor(price, (player) => actAt(player, shopId, { type: 'buyGear', gearId }));
}

/** Works at the request that the card names. */
function fillRequest(player: Player): void {
  const { world } = player;
  const request = requestAtHand(world);
  const held = request ? bottlesFor(world.trade, request) : 0;
  if (request && held >= request.count) return fillRequestOf(player, request.buyerId);
  if (request) mixFor(player, request);
  if (!request || bottlesFor(world.trade, request) === held) earn(player);
}

function sellToPasserBy(player: Player): void {
  const { world } = player;
  const person = nearestThirsty(world);
  if (!person || bottlesHeld(world.trade) === 0) return earn(player);
  player.goTo(area(person.at.x, person.at.z));
  dispatch(world, { type: 'sellInStreet', personId: world.street.townsfolk.findIndex((each) => each === person) });
}

const saveBest: Way = (player) =>
  saveRecipe(player, `Best ${player.recipes.length}`, greedyRecipe(player.world, 'syrup'));

const WAYS: Partial<Record<string, Way>> = {
  shop: (player) => ['syrup', 'chili'].map((id) => shopFor(player, 'supplier', id)),
  street: sellToPasserBy,
  haul(player) {
    pickUpUnit(player, 'concrete');
    deliverUnit(player);
  },
  request: fillRequest,
  regulars: fillRequest,
  key: saveFor(KEY_PRICES.docks_key, (player) => shopFor(player, 'hardware', 'docks_key')),
  marcus: meet('marcus'),
  vera: meet('vera'),
  silas: meet('silas'),
  woodCrew: hire('fetcher'),
  glassCrew: hire('fetcher'),
  brewer: hire('brewer'),
  runner: hire('runner'),
  recipe: saveBest,
  brewery: (player) => drawBrewery(player, BREWERY_SPOT),
  room: (player) =>
    player.world.building.pieces.some(({ at }) => inArea(ROOM_SPOT, at)) ? earn(player) : drawRoom(player, ROOM_SPOT),
  outlet: openUp('suburbs'),
  outlets: openUp('downtown'),
  bicycle: buy('bicycle'),
  copperware: buy('copperware'),
  disguise: buy('disguise'),
  thirdOutlet: openUp('docks'),
  lastOutlet: openUp('warehouse'),
  rank4: fillRequest,
  wagon: buy('wagon'),
  stall: saveFor(5, (player) => shopFor(player, 'afterhours', 'battery') && saveBest(player)),
  garden: saveFor(30, (player) => actAt(player, 'garden', { type: 'startBrew', input: 'seed_zoomhaze', slots: 1 })),
  // What a refusal names here is a can on the plot.
  commission: (player) =>
    actAt(player, 'noticeboard', { type: 'drawCommission', commissionId: openCommissions(player.world)[0].id }) ||
    fetchRedBull(player),
  pave(player) {
    player.goTo(area(15, 0));
    pave(player, tilesOf(area(11, -1, 11, 1)), 'any');
  },
  gifts: (player) => actAt(player, 'fountain', { type: 'makeGift' }),
  rank5: fillRequest,
  rally: (player) => holdRally(player, recipeForCrowd(player.world)) || earn(player),
  pledges: fillRequest,
  top: (player) => player.wait(5),
};

/** Does what the cards on screen say and no more. It lets each floor to the first applicant. */
export function playNaively(player: Player): void {
  const { world, game } = player;
  const goal = currentGoal(world, game.crew);
  player.wait(0.5);
  if (goal?.id === 'tenant' || world.story.goalsDone.includes('tenant')) letFloors(player, []);
  (WAYS[goal?.id ?? 'top'] ?? earn)(player);
}
