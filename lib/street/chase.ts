import type { Site } from '../building/site';
import type { Emit } from '../core/events';
import { cellAt, metresApart, tilesApart, type Point } from '../core/tiles';
import { ticksIn } from '../core/time';
import { stepOf, stepX, stepZ } from '../nav/route';
import { standingCell } from '../people/playerShape';
import { hasArrived, headFor, pointOf, strideAt, walk } from '../people/walker';
import { factorOf, type Perked } from '../town/perks';
import { charge } from '../town/wallet';
import { bottlesHeld, takeBottles } from '../trade/trade';
import { sendGuestsAway } from './rally';
import type { Inspector, Street, StreetState } from './street';
import { witnesses } from './watch';

/** Faster than the player walks, and slower than they run. */
export const CHASING_STRIDE = strideAt(6);
/** They blow their whistles first, so nobody is caught without warning. */
const HEAD_START_TICKS = ticksIn(2);
export const hidingTicks = (state: Perked): number => ticksIn(8) * factorOf(state, 'hidingTime');
const SPARED_TICKS = ticksIn(90);
const LOOK_TICKS = ticksIn(0.25);
const CALLING_TILES = 20;
const GRASP_METRES = 1.5;
const MOST_FINE = 250;

/** It begins in an inspector's sight, and so on the map and on the ground. */
export function beginChase({ street, tick, player }: StreetState, emit: Emit): void {
  street.chase = { beganAt: tick, lastSeenAt: tick, lastSeen: cellAt(player.position) };
  for (const inspector of street.inspectors) inspector.route = [];
  emit({ type: 'chaseBegan' });
}

export const isChasing = ({ chase }: Street, { at }: Inspector): boolean =>
  chase !== null && tilesApart(at, chase.lastSeen) <= CALLING_TILES;

function endChase(street: Street): void {
  street.chase = null;
  for (const inspector of street.inspectors) inspector.route = [];
}

/** Half the bottles, rounded in the player's favour, and a tenth of the cash at most. */
function arrest(state: StreetState, emit: Emit): void {
  const { trade, street } = state;
  const bottles = bottlesHeld(trade) >> 1;
  let [counted, taken] = [0, 0];
  for (const stack of trade.bottles) {
    counted += stack.count;
    const share = (counted >> 1) - taken;
    takeBottles(trade, stack, share);
    taken += share;
  }
  const fine = charge(state, Math.floor(Math.min(MOST_FINE, state.cash / 10) * factorOf(state, 'penalty')));
  state.cash -= fine;
  street.sparedUntil = state.tick + SPARED_TICKS;
  endChase(street);
  sendGuestsAway(street);
  emit({ type: 'caught', bottles, fine });
}

/** Someone who has gone as far as they can reaches over to the next tile. */
function canGrasp(inspector: Inspector, player: Point): boolean {
  return (
    metresApart(pointOf(inspector), player) <= GRASP_METRES ||
    (hasArrived(inspector) && tilesApart(inspector.at, cellAt(player)) <= 1)
  );
}

/** Runs to where the player was last seen, and looks about there. */
export function pursue({ street, tick }: StreetState, { nav }: Site, inspector: Inspector): void {
  const { beganAt, lastSeen } = street.chase!;
  if (tick - beganAt < HEAD_START_TICKS) return;
  if (tick % LOOK_TICKS === 0) headFor(nav, inspector, lastSeen);
  if (hasArrived(inspector) && tick % (3 * LOOK_TICKS) === 0) turnRight(inspector);
  walk(nav, inspector, CHASING_STRIDE);
}

export function turnRight(inspector: Inspector): void {
  const [x, z] = [stepX(inspector.step), stepZ(inspector.step)];
  inspector.step = stepOf(Math.sign(x - z), Math.sign(x + z), 0);
}

export function runChase(state: StreetState, { grid }: Site, emit: Emit): void {
  const { street, tick, player } = state;
  if (!street.chase) return;
  const seenBy = witnesses(state, grid);
  if (seenBy.length > 0)
    Object.assign(street.chase, { lastSeenAt: tick, lastSeen: standingCell(grid, player.position) });
  if (tick - street.chase.beganAt > HEAD_START_TICKS && seenBy.some((each) => canGrasp(each, player.position))) {
    arrest(state, emit);
  } else if (tick - street.chase.lastSeenAt >= hidingTicks(state)) {
    endChase(street);
    emit({ type: 'chaseEnded' });
  }
}
