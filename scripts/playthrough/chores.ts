import { dequal } from 'dequal';
import { textOf } from '../../lib/building/designs';
import { least } from '../../lib/core/collections';
import { area, onGround, type Area, type Tile } from '../../lib/core/tiles';
import { restockings } from '../../lib/crew/supply';
import { offerFor, type Command } from '../../lib/index';
import type { Recipe } from '../../lib/items/goods';
import type { Requirement } from '../../lib/items/items';
import { STARTERS } from '../../lib/story/starters';
import { answerTo } from '../../lib/street/requests';
import { depotArea, depotOf } from '../../lib/tower/depots';
import type { Material } from '../../lib/tower/materials';
import { APPLICANTS, vacantFloors } from '../../lib/tower/tenants';
import { districtOfPlace, isOpenTo } from '../../lib/town/districts';
import type { PerkId } from '../../lib/town/perks';
import { MCS, placeOf } from '../../lib/town/places';
import { quoteLacking } from '../../lib/trade/delivery';
import { BOTTLES_PER_BATCH, needsOf } from '../../lib/trade/mixing';
import { offerOf, takingsFor } from '../../lib/trade/offers';
import { OUTLETS } from '../../lib/trade/outlets';
import type { ShopId } from '../../lib/trade/shops';
import type { Bottles, OutletId } from '../../lib/trade/trade';
import { bottlesFor, type BuyerRequest } from '../../lib/trade/wants';
import type { Player } from './player';
import { recipeFor } from './recipes';

// What both styles of play know how to do.

/** Trying flavours, and reading what they do, for each flavour of a new recipe. */
const THINKING_SECONDS = 5;

export const canVisit = ({ world }: Player, id: string): boolean => isOpenTo(world, districtOfPlace(id));

export function actAt(player: Player, placeId: string, ...commands: Command[]): boolean {
  player.goTo(placeOf(placeId));
  return commands.map((command) => player.act(command)).includes(true);
}

export const shopFor = (player: Player, shopId: ShopId, refId: string): boolean =>
  actAt(player, shopId, { type: 'buy', shopId, refId, count: 1 });

function workOut(player: Player, recipe: Recipe): void {
  if (player.recipes.some((known) => dequal(known, recipe))) return;
  player.goTo(placeOf('bench'));
  player.wait(THINKING_SECONDS * recipe.additives.length);
  player.recipes.push(recipe);
}

export function saveRecipe(player: Player, name: string, recipe: Recipe): void {
  workOut(player, recipe);
  actAt(player, 'bench', { type: 'nameRecipe', name, recipe });
}

/** Mixes as many of the batches as the cash allows. */
export function mixBatches(player: Player, recipe: Recipe, wanted: number): void {
  const { world } = player;
  const canAfford = (batches: number): boolean => {
    const quote = quoteLacking(world, needsOf(recipe, batches));
    return quote.ok && quote.price <= world.cash;
  };
  let batches = wanted;
  while (batches > 0 && !canAfford(batches)) batches--;
  if (batches <= 0) return;
  workOut(player, recipe);
  player.goTo(placeOf('bench'));
  player.act();
  player.act({ type: 'buyLacking', recipe, batches }, { type: 'mix', recipe, batches });
}

function buyAnswer(player: Player, request: BuyerRequest): Recipe | undefined {
  const { world } = player;
  const isBought = request.isTipped || actAt(player, 'bench', { type: 'buyTip', requestId: request.id });
  return isBought ? answerTo(world, request) : undefined;
}

/** Mixes what a request lacks, and buys the recipe of one that it cannot work out. */
export function mixFor(player: Player, request: BuyerRequest): void {
  const lacking = request.count - bottlesFor(player.world.trade, request);
  const recipe = lacking > 0 && (recipeFor(player.world, request) ?? buyAnswer(player, request));
  if (recipe) mixBatches(player, recipe, Math.ceil(lacking / BOTTLES_PER_BATCH));
}

export function fillRequestOf(player: Player, buyerId: string): void {
  const { street, trade } = player.world;
  const request = street.requests.find((each) => each.buyerId === buyerId);
  if (!request || bottlesFor(trade, request) < request.count) return;
  player.goTo(placeOf(buyerId));
  player.deal({ type: 'fillRequest', requestId: request.id });
}

/** Sells the best of the bottles that may go, five a click, until the buyer's demand is this low. */
export function sellTo(
  player: Player,
  buyerId: string,
  leastDemand: number,
  mayGo: (stack: Bottles) => boolean = () => true,
): void {
  const { world } = player;
  actAt(player, buyerId, { type: 'greet', buyerId });
  for (let isSelling = true; isSelling;) {
    const stack = least(world.trade.bottles.filter(mayGo), ({ effects }) => -offerFor(world, buyerId, effects));
    const count = Math.min(BOTTLES_PER_BATCH, stack?.count ?? 0);
    if (!stack || takingsFor(offerOf(world, buyerId, stack.effects), count >> 1).demand < leastDemand) return;
    isSelling = player.deal({ type: 'sell', buyerId, effects: stack.effects, count });
  }
}

export function pickUpUnit(player: Player, material: Material): void {
  if (player.world.player.load) return;
  player.goTo(depotArea(depotOf(player.world.depots, material)));
  player.act({ type: 'takeUnit', material });
}

export function deliverUnit(player: Player): void {
  if (!player.world.player.load) return;
  player.goTo(MCS);
  player.act({ type: 'deliverUnit' });
}

export function pave(player: Player, tiles: readonly Tile[], requiredItemType: Requirement): void {
  player.act();
  player.act(
    ...tiles.map((tile): Command => ({
      type: 'placeBlueprint',
      blueprint: 'floor',
      at: onGround(tile),
      requiredItemType,
    })),
  );
}

export function fetchRedBull(player: Player): void {
  const { redBullTile } = player.world;
  if (redBullTile) player.goTo(area(redBullTile.x, redBullTile.z), 0);
}

/** Picking the tool and finding the place take a few actions. What a refusal names here is a can in the way. */
function drawAt(player: Player, spot: Area, command: Command): void {
  player.goTo(area(spot.x + 1, spot.z + spot.depth + 1));
  player.wait(6);
  if (player.act(command)) return;
  fetchRedBull(player);
  player.act(command);
}

export const drawRoom = (player: Player, spot: Area): void => drawAt(player, spot, { type: 'drawRoom', area: spot });

export const drawBrewery = (player: Player, spot: Area): void =>
  drawAt(player, spot, { type: 'placeDesign', design: textOf(STARTERS['First Brewery']), at: spot });

export const openOutletAt = (player: Player, outletId: OutletId): boolean =>
  actAt(player, OUTLETS[outletId].buyerId, { type: 'openOutlet', outletId });

/** Lets every vacant floor to whichever applicant is among those preferred, or else to the first. */
export function letFloors(player: Player, preferred: readonly PerkId[]): void {
  for (const floor of vacantFloors(player.world)) {
    const applicants = APPLICANTS[floor - 1];
    player.wait(6);
    player.act({ type: 'letFloor', tenant: applicants.find((id) => preferred.includes(id)) ?? applicants[0] });
  }
}

/** Presses the button on the tower's card that orders what the blueprints lack. */
export function makeUpShortages(player: Player): void {
  const orders = restockings(player.game.crew);
  if (orders.length > 0) player.act(...orders);
}
