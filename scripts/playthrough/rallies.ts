import { least } from '../../lib/core/collections';
import { area, tilesApart } from '../../lib/core/tiles';
import type { Recipe } from '../../lib/items/goods';
import { outletToRallyAt } from '../../lib/story/advice';
import { CHEERS, cheersInHand, CROWD, isGuest, isRallying } from '../../lib/story/campaign';
import { witnesses } from '../../lib/street/watch';
import { BOTTLES_PER_BATCH } from '../../lib/trade/mixing';
import { OUTLETS } from '../../lib/trade/outlets';
import { bottlesHeld } from '../../lib/trade/trade';
import { actAt, mixBatches } from './chores';
import type { Player } from './player';

/** A guest is served with one key, and no panel. */
const KEY_PRESS_SECONDS = 1;

/** Goes to the nearest guest who is off the yellow ground, or waits for one to be. */
function serveOne(player: Player): void {
  const { world, game } = player;
  const { townsfolk } = world.street;
  const unseen = townsfolk.filter(
    (person) => isGuest(person) && witnesses(world, game.site.grid, person.at).length === 0,
  );
  const guest = least(unseen, ({ at }) => tilesApart(at, player.cell));
  if (!guest) return player.wait(1);
  player.goTo(area(guest.at.x, guest.at.z), 0);
  player.deal({ type: 'sellInStreet', personId: townsfolk.indexOf(guest) }, KEY_PRESS_SECONDS);
}

/** Mixes for the crowd if its bottles would not win the vote, and holds the rally. Returns whether it was held. */
export function holdRally(player: Player, recipe: Recipe): boolean {
  const { world } = player;
  if (cheersInHand(world) < CHEERS.toWin) mixBatches(player, recipe, CROWD / BOTTLES_PER_BATCH);
  const outletId = outletToRallyAt(world);
  if (bottlesHeld(world.trade) === 0 || !actAt(player, OUTLETS[outletId].buyerId, { type: 'holdRally', outletId }))
    return false;
  while (isRallying(world)) serveOne(player);
  return true;
}
