import { area, tilesOf } from '../../lib/core/tiles';
import { hirePrice } from '../../lib/crew/hiring';
import type { Recipe } from '../../lib/items/goods';
import { canAffordGift, placeToEarn } from '../../lib/story/advice';
import { openCommissions } from '../../lib/story/commissions';
import { currentGoal } from '../../lib/story/goals';
import { KEY_PRICES } from '../../lib/town/keys';
import { GREEN, placeOf } from '../../lib/town/places';
import { BUYER_IDS } from '../../lib/trade/buyers';
import { bottlesHeld } from '../../lib/trade/trade';
import {
  deliverUnit,
  drawPieces,
  drawRoom,
  makeGift,
  mixBatches,
  pickUpUnit,
  sellTo,
  shopFor,
  takeCommission,
} from './chores';
import type { Player } from './player';

const SIMPLE: Recipe = { base: 'syrup', additives: ['banana', 'chili'] };
const HUT = area(GREEN.x, GREEN.z, 4, 4);

/** Goes where the marker points: to the bench when out of bottles, and otherwise to a buyer. */
function earn(player: Player): void {
  if (bottlesHeld(player.world.trade) === 0) {
    mixBatches(player, SIMPLE, 2);
    if (bottlesHeld(player.world.trade) > 0) return;
    player.goTo(placeOf('supplier'));
    player.act({ type: 'begForSyrup' });
    return mixBatches(player, { base: 'syrup', additives: [] }, 1);
  }
  sellTo(
    player,
    BUYER_IDS.find((id) => placeOf(id) === placeToEarn(player.world))!,
    0.3,
  );
}

const withCash = (price: (player: Player) => number, then: (player: Player) => unknown) => (player: Player) =>
  player.world.cash >= price(player) + 30 ? then(player) : earn(player);
const hireFetcher = withCash(
  ({ world }) => hirePrice(world.crew.hires),
  (player) => player.act({ type: 'hire', role: 'fetcher', count: 1 }),
);

/** Does it once, and earns while the crew gets on with it. */
function once(then: (player: Player) => void): (player: Player) => void {
  const done = new WeakSet<Player>();
  return (player) => {
    if (done.has(player)) return earn(player);
    done.add(player);
    then(player);
  };
}

const WAYS: Partial<Record<string, (player: Player) => unknown>> = {
  shop: (player) => ['syrup', 'chili'].map((id) => shopFor(player, 'supplier', id)),
  haul(player) {
    pickUpUnit(player, 'concrete');
    deliverUnit(player);
  },
  wall(player) {
    player.goTo(area(GREEN.x + 1, GREEN.z + 2));
    drawPieces(player, 'wall', [HUT], 0, 'bricks');
  },
  marcus: (player) => sellTo(player, 'marcus', 0.3),
  vera: (player) => sellTo(player, 'vera', 0.3),
  silas: (player) => sellTo(player, 'silas', 0.3),
  key: withCash(
    () => KEY_PRICES.docks_key,
    (player) => shopFor(player, 'hardware', 'docks_key'),
  ),
  stall: withCash(
    () => 5,
    (player) => shopFor(player, 'afterhours', 'battery'),
  ),
  woodCrew: hireFetcher,
  glassCrew: hireFetcher,
  garden: withCash(
    () => 30,
    (player) => {
      player.goTo(placeOf('garden'));
      player.act({ type: 'startBrew', input: 'seed_zoomhaze', slots: 1 });
    },
  ),
  commission: (player) => takeCommission(player, openCommissions(player.world)[0].id),
  room: once((player) => drawRoom(player, HUT)),
  pave: once((player) => {
    player.goTo(area(15, 0));
    drawPieces(player, 'floor', tilesOf(area(11, -1, 11, 1)), 0, 'any');
  }),
  rank5: (player) => (canAffordGift(player.world) ? makeGift(player) : earn(player)),
  top: (player) => player.wait(5),
};

/** Does what the goal on screen says and no more, with one simple recipe. */
export function playNaively(player: Player): void {
  player.wait(0.5);
  (WAYS[currentGoal(player.world)?.id ?? 'top'] ?? earn)(player);
}
