import * as v from 'valibot';
import { whole } from '../../core/numbers';
import { accept, refuse, type Result } from '../../core/result';
import { cellAt, metresApart, type Point } from '../../core/tiles';
import { deliverUnit, pickUpItem, pickUpUnit, putDownItem, returnUnit, takeUnit } from '../../player/carrying';
import { metresPerTick } from '../../player/footing';
import { liftLanding } from '../../player/lift';
import { BOONS_OFFERED, takeBoon } from '../../race/boons';
import { districtAt, nearestOnMap, setCurrentDistrict } from '../../town/districts';
import { startFor } from '../../town/places';
import { slipIfOnIce } from '../../weather/ice';
import { id, material, point } from '../fields';
import type { Game } from '../game';
import { command } from './command';

export function movePlayer({ world }: Game, position: Point): Result {
  world.player.position = nearestOnMap(position);
  const district = districtAt(cellAt(position));
  if (district && district !== world.currentDistrict) setCurrentDistrict(world, district);
  return accept();
}

/** A longer move is a jump to somewhere else. */
const LONGEST_STEP_METRES = 1;

/** A step that does not say whether it was run is judged by its length. */
function stepTo(game: Game, position: Point, running: boolean | undefined): Result {
  const from = game.world.player.position;
  const isAtRisk = game.world.winter && game.world.player.load !== null;
  const metres = metresApart(position, from);
  const isRun =
    isAtRisk && (running ?? (metres > 1.01 * metresPerTick(game.crew, false) && metres < LONGEST_STEP_METRES));
  const result = movePlayer(game, position);
  if (isRun) slipIfOnIce(game.crew);
  return result;
}

export const PLAYER_COMMANDS = {
  movePlayer: command('town', { position: point, running: v.optional(v.boolean()) }, (game, c) =>
    stepTo(game, c.position, c.running),
  ),
  pickUpUnit: command('town', { unitId: id }, ({ crew }, { unitId }) => pickUpUnit(crew, unitId)),
  takeBoon: command('race', { choice: whole(0, BOONS_OFFERED - 1) }, ({ world, crew }, { choice }) =>
    takeBoon(world, crew, choice),
  ),
  setWinter: command('trade', { on: v.boolean() }, ({ world }, { on }) => {
    world.winter = on;
    return accept();
  }),
  unstuck: command('town', {}, (game) => movePlayer(game, startFor(game.world.mode))),
  takeLift: command('trade', {}, (game) => {
    const landing = liftLanding(game.crew);
    return typeof landing === 'string' ? refuse(landing) : movePlayer(game, landing);
  }),
  takeUnit: command('town', { material }, ({ crew }, c) => takeUnit(crew, c.material)),
  returnUnit: command('town', {}, ({ crew }) => returnUnit(crew)),
  deliverUnit: command('town', {}, ({ crew }) => deliverUnit(crew)),
  pickUpItem: command('trade', { itemId: id }, ({ crew }, { itemId }) => pickUpItem(crew, itemId)),
  putDownItem: command('trade', {}, ({ crew }) => putDownItem(crew)),
};
