import { tilesApart } from '../../../lib/core/tiles';

import { isFinished } from '../../../lib/tower/tower';
import type { PerkId } from '../../../lib/town/perks';
import { bottlesHeld, type Bottles } from '../../../lib/trade/trade';
import { suits } from '../../../lib/trade/wants';
import { canVisit, fetchRedBull, fillRequestOf, letFloors, mixBatches, sellTo, shopFor } from '../chores';
import type { Player } from '../player';
import { LEAST_DEMAND, restock, tendGarden } from './bench';
import { mixesToOrder, type Good } from './habits';
import { keepUp, takeAlong } from './hauling';
import { hire, openOutletOf, openStallAccount, shopDowntown, WORKING_CASH } from './spending';
import { seeToYard } from './yard';

// prettier-ignore
const TENANTS: readonly PerkId[] = ['bunkhouse', 'flavourLab', 'toolLibrary', 'dentist', 'adAgency', 'laundry', 'hostel', 'couriers', 'radio'];
const RED_BULL_TILES = 25;

function learnTheRopes(player: Player): void {
  shopFor(player, 'supplier', 'syrup');
  mixBatches(player, { base: 'syrup', additives: ['cucumber', 'chili'] }, 1);
  sellTo(player, 'doug', LEAST_DEMAND);
}

const callOn =
  (buyerId: string) =>
  (good: Good): void => {
    const { player, habits } = good;
    const { world } = player;
    if (!canVisit(player, buyerId) || bottlesHeld(world.trade) === 0) return;
    const isAskedFor = ({ effects }: Bottles): boolean =>
      mixesToOrder(good) && world.street.requests.some((request) => suits(request, effects));
    if (habits.has('requests')) fillRequestOf(player, buyerId);
    sellTo(player, buyerId, LEAST_DEMAND, (stack) => !isAskedFor(stack) || world.cash < WORKING_CASH / 2);
    openOutletOf(good, buyerId);
  };

const ERRANDS: readonly ((good: Good) => void)[] = [
  tendGarden,
  restock,
  ...['doug', 'kim', 'pablo', 'marcus'].map(callOn),
  shopDowntown,
  callOn('silas'),
  ({ player }) => takeAlong(player, 'glass'),
  callOn('vera'),
  ({ player }) => openStallAccount(player),
  ({ player }) => takeAlong(player, 'wood'),
  seeToYard,
];

/** One round of every loop: it mixes, sells round the town with errands on the way, and sees to the Yard. */
export function playWell(good: Good): void {
  const { player } = good;
  const { world } = player;
  if (world.trade.accounts.length === 0) learnTheRopes(player);
  for (const errand of ERRANDS) {
    if (isFinished(world.tower)) return;
    errand(good);
    if (world.redBullTile && tilesApart(world.redBullTile, player.cell) < RED_BULL_TILES) fetchRedBull(player);

    keepUp(good);
    letFloors(player, TENANTS);
    hire(good);
  }
  player.wait(1);
}
