import { accept, refuse, type Result } from '../../core/result';
import { cellAt, type Point } from '../../core/tiles';
import { deliverUnit, pickUpItem, putDownItem, returnUnit, takeUnit } from '../../player/carrying';
import { liftLanding } from '../../player/lift';
import { districtAt, nearestOnMap, setCurrentDistrict } from '../../town/districts';
import { startFor } from '../../town/places';
import { id, material, point } from '../fields';
import type { Game } from '../game';
import { command } from './command';

export function movePlayer({ world }: Game, position: Point): Result {
  world.player.position = nearestOnMap(position);
  const district = districtAt(cellAt(position));
  if (district && district !== world.currentDistrict) setCurrentDistrict(world, district);
  return accept();
}

export const PLAYER_COMMANDS = {
  movePlayer: command('town', { position: point }, (game, { position }) => movePlayer(game, position)),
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
