import type { Emit } from '../core/events';
import { randomFrom } from '../core/random';
import { cellAt, centreOf, sameTile, tilesApart, type Point, type Tile } from '../core/tiles';
import { secondsIn, ticksIn } from '../core/time';

export interface RedBullState {
  seed: number;
  tick: number;
  player: { position: Point };
  redBullTile: Tile | null;
  /** `expiresAt` is in game seconds, and `active` is derived from it. */
  redBullBuff: { active: boolean; expiresAt: number };
}

const INTERVAL_TICKS = ticksIn(300);
export const BUFF_TICKS = ticksIn(60);
/** Far enough to be a chase, and near enough to be worth one. */
const CHASE_TILES = { least: 5, most: 18 };

export const isCanDue = (state: RedBullState): boolean => state.tick % INTERVAL_TICKS === 0 && !state.redBullTile;
export const ticksToNextCan = (tick: number): number => INTERVAL_TICKS - (tick % INTERVAL_TICKS);
export const buffTicksLeft = (state: RedBullState): number =>
  Math.max(0, ticksIn(state.redBullBuff.expiresAt) - state.tick);

/** Puts a can on one of the free tiles, away from the player. Returns whether there was room for one. */
export function placeCan(state: RedBullState, freeTiles: readonly Tile[], emit: Emit): boolean {
  const player = cellAt(state.player.position);
  const away = freeTiles.filter((tile) => tilesApart(tile, player) >= CHASE_TILES.least);
  const near = away.filter((tile) => tilesApart(tile, player) <= CHASE_TILES.most);
  if (away.length === 0) return false;
  state.redBullTile = { ...randomFrom(state.seed, state.tick).pick(near.length > 0 ? near : away) };
  emit({ type: 'redBullAppeared', at: centreOf(state.redBullTile), by: null });
  return true;
}

export function drinkCanUnderfoot(state: RedBullState, emit: Emit): void {
  if (!state.redBullTile) return;
  const feet = cellAt(state.player.position);
  if (feet.level > 0 || !sameTile(feet, state.redBullTile)) return;
  state.redBullTile = null;
  drinkCan(state, emit);
}

export function drinkCan(state: RedBullState, emit: Emit): void {
  state.redBullBuff = { active: true, expiresAt: secondsIn(state.tick + BUFF_TICKS) };
  emit({ type: 'redBullTaken' });
}
