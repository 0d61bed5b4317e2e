import { area, onGround } from '../../../lib/core/tiles';
import { heapWanted } from '../../../lib/crew/heaps';
import { findPath } from '../../../lib/index';
import { openCommissions, undrawnPieces } from '../../../lib/story/commissions';
import { BREWERY_SPOT, ROOM_SPOT } from '../../../lib/story/goalList';
import { MCS_DOOR } from '../../../lib/town/places';
import { rankOf } from '../../../lib/town/ranks';
import { actAt, deliverUnit, drawBrewery, drawRoom, makeUpShortages, pave } from '../chores';
import type { Player } from '../player';
import type { Good } from './habits';
import { spareCash } from './spending';

const TILES_PER_HEAP = 10;
/** With more blueprints than this waiting, it draws nothing new. */
const MOST_WAITING = 6;

/** Paves the way from the tower to the Warehouse's gate, with heaps of logs beside it. */
function paveNorth(player: Player): void {
  const { world } = player;
  const road = findPath(world, onGround(MCS_DOOR), onGround({ x: 0, z: -29 }))!;
  for (let first = 0; first < road.length; first += TILES_PER_HEAP) {
    const stretch = road.slice(first, first + TILES_PER_HEAP);
    const middle = stretch[stretch.length >> 1];
    player.goTo(area(middle.x, middle.z));
    pave(player, stretch, 'log');
    player.act({ type: 'drawStockpile', area: area(middle.x, middle.z), accepts: ['log'] });
    player.act({
      type: 'orderItems',
      stockpileId: world.building.stockpiles.at(-1)!.id,
      itemType: 'log',
      count: stretch.length,
    });
  }
}

export function seeToYard({ player, habits, drawn }: Good): void {
  const { world, game } = player;
  deliverUnit(player);
  if (world.keys.length === 0) return;
  if (habits.has('brewery') && !drawn.has('brewery')) {
    drawBrewery(player, BREWERY_SPOT);
    drawn.add('brewery');
  }
  if (habits.has('rooms') && !drawn.has('room') && rankOf(world) >= 3) {
    drawRoom(player, ROOM_SPOT);
    drawn.add('room');
  }
  if (spareCash(world) >= (heapWanted(game.crew)?.price ?? Infinity)) player.act({ type: 'deliverHeap' });
  if (world.building.blueprints.length > MOST_WAITING) return makeUpShortages(player);
  const commission = openCommissions(world).find((each) => undrawnPieces(game.site, each).length > 0);
  if (habits.has('paving') && !drawn.has('road') && rankOf(world) >= 4 && spareCash(world) > 300) {
    paveNorth(player);
    drawn.add('road');
  } else if (commission) actAt(player, 'noticeboard', { type: 'drawCommission', commissionId: commission.id });
  makeUpShortages(player);
}
