import { area, cellAt, grown, onGround, tilesOf, type Cell, type Tile } from '../core/tiles';
import type { Grid } from '../nav/grid';
import { stepX, stepZ } from '../nav/route';
import { isInSight } from '../nav/sight';
import type { Conditions } from '../people/modifiers';
import { standingCell } from '../people/playerShape';
import { isNight } from '../town/clock';
import { factorOf } from '../town/perks';
import type { Inspector, StreetState } from './street';

// What inspectors see. The view draws `cellsSeen`, and the rules ask `sees`, so the two cannot differ.

export const SIGHT_TILES = { day: 7, night: 4 };
/** A buyer takes fright this many tiles before an inspector's sight could reach them. */
const WARNING_TILES = 3;

const rangeIn = (conditions: Conditions): number =>
  Math.round(SIGHT_TILES[isNight(conditions.tick) ? 'night' : 'day'] * factorOf(conditions, 'sight'));
export const isWithin = (a: Tile, b: Tile, tiles: number): boolean =>
  (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z) <= tiles * tiles;

/** A quarter circle of ground ahead of them, and their own tile, less what is hidden. */
export function sees(grid: Grid, conditions: Conditions, { at, step }: Inspector, cell: Cell): boolean {
  const [x, z] = [cell.x - at.x, cell.z - at.z];
  const [ahead, aside] = [x * stepX(step) + z * stepZ(step), x * stepZ(step) - z * stepX(step)];
  return (
    cell.level === 0 && ahead >= Math.abs(aside) && isWithin(at, cell, rangeIn(conditions)) && isInSight(grid, at, cell)
  );
}

export function cellsSeen(grid: Grid, conditions: Conditions, inspector: Inspector): Cell[] {
  return tilesOf(grown(area(inspector.at.x, inspector.at.z), rangeIn(conditions)))
    .map(onGround)
    .filter((cell) => sees(grid, conditions, inspector, cell));
}

/** The inspectors who see a cell now; unless it is given, the player's. */
export function witnesses(
  state: StreetState,
  grid: Grid,
  cell = standingCell(grid, state.player.position),
): Inspector[] {
  return state.street.inspectors.filter((inspector) => sees(grid, state, inspector, cell));
}

export const isSpared = ({ street, tick }: StreetState): boolean => tick < street.sparedUntil;

export type Risk = 'wanted' | 'seen' | 'near';

/** What stands against dealing where the player is, if anything does. */
export function riskOf(state: StreetState, grid: Grid): Risk | undefined {
  const { street, player } = state;
  if (street.chase) return 'wanted';
  if (isSpared(state)) return undefined;
  if (witnesses(state, grid).length > 0) return 'seen';
  const feet = cellAt(player.position);
  return street.inspectors.some(({ at }) => isWithin(at, feet, rangeIn(state) + WARNING_TILES)) ? 'near' : undefined;
}
