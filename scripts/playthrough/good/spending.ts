import { staffOf } from '../../../lib/crew/crew';
import { crewLimit, hirePrice } from '../../../lib/crew/hiring';
import type { Role } from '../../../lib/crew/worker';
import { KEY_PRICES, type World } from '../../../lib/index';
import { GEAR, gearNeeds, type Gear } from '../../../lib/story/gear';
import { nextGift } from '../../../lib/story/gifts';
import type { PerkId } from '../../../lib/town/perks';
import { rankOf } from '../../../lib/town/ranks';
import { openOutlets, OUTLET_IDS, OUTLETS } from '../../../lib/trade/outlets';
import { actAt, canVisit, openOutletAt, shopFor } from '../chores';
import type { Player } from '../player';
import type { Good } from './habits';

export const WORKING_CASH = 100;
const BREWERY_GEAR: readonly PerkId[] = ['copperware', 'iceBoxes', 'wagon', 'goldTaps'];

export const spareCash = ({ cash, keys }: World): number =>
  cash - WORKING_CASH - (keys.length === 0 ? KEY_PRICES.docks_key : 0);

/** Glass waits for rank 5 whatever is hauled before, so until then the brewery comes before more Fetchers. */
function wantedRole({ player: { world, game }, habits }: Good): Role | undefined {
  if (world.keys.length === 0 || world.crew.workers.length >= crewLimit(game.crew)) return undefined;
  const line = Number(habits.has('brewery'));
  const plan: [Role, number][] = [
    ['fetcher', 2],
    ['brewer', line],
    ['runner', line],
    ['fetcher', 3],
    ['builder', 2],
    ['runner', 2 * line],
    ['fetcher', rankOf(world) >= 5 ? 4 : 0],
  ];
  return plan.find(([role, count]) => staffOf(world, role).length < count)?.[0];
}

export function hire(good: Good): void {
  const { player } = good;
  const role = wantedRole(good);
  if (role && spareCash(player.world) >= hirePrice(player.world.crew.hires))
    player.act({ type: 'hire', role, count: 1 });
}

export function buyStanding(player: Player): void {
  const { world } = player;
  const price = nextGift(world.story)?.price ?? Infinity;
  if (rankOf(world) === 4 && spareCash(world) >= price) actAt(player, 'fountain', { type: 'makeGift' });
}

function nextGear({ player: { world }, habits }: Good): Gear | undefined {
  return GEAR.find(
    (each) =>
      (habits.has('brewery') || !BREWERY_GEAR.includes(each.id)) &&
      !gearNeeds(world, each) &&
      !world.perks.includes(each.id),
  );
}

export function shopDowntown({ player }: Good): void {
  const { world } = player;
  if (rankOf(world) < 2) return;
  if (world.keys.length === 0 && world.cash >= KEY_PRICES.docks_key + 30) shopFor(player, 'hardware', 'docks_key');
}

/** It fetches the next piece as soon as it can afford it, but the first hires come before any. */
export function buyGear(good: Good): void {
  const { player } = good;
  const { world } = player;
  if (world.keys.length === 0 || (wantedRole(good) && rankOf(world) < 3)) return;
  const gear = nextGear(good);
  if (gear && spareCash(world) >= gear.price) actAt(player, gear.shopId, { type: 'buyGear', gearId: gear.id });
}

export function openStallAccount(player: Player): void {
  const { world } = player;
  if (!world.trade.accounts.includes('afterhours') && rankOf(world) >= 3 && canVisit(player, 'afterhours'))
    shopFor(player, 'afterhours', 'battery');
}

/** The first Runner comes before a second outlet. */
export function openOutletOf({ player, drawn }: Good, buyerId: string): void {
  const { world } = player;
  const outlet = OUTLET_IDS.find((id) => OUTLETS[id].buyerId === buyerId && !world.trade.outlets[id]);
  const most = staffOf(world, 'runner').length > 0 ? rankOf(world) : 1;
  const isWanted = outlet && openOutlets(world).length < most && drawn.has('brewery');
  if (isWanted && spareCash(world) >= OUTLETS[outlet].price) openOutletAt(player, outlet);
}
