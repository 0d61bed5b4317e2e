import { landingNear } from '../../building/landing';
import { accept, refuse, type Refusal, type Result } from '../../core/result';
import { area, cellAt, type Point } from '../../core/tiles';
import { recallFetchers } from '../../crew/jobs/fetch';
import type { Load } from '../../crew/worker';
import { depotArea, depotOf } from '../../tower/depots';
import { MATERIALS, type Material } from '../../tower/materials';
import { districtAt, nearestOnMap, setCurrentDistrict } from '../../town/districts';
import { isWithinReach, MCS, startFor } from '../../town/places';
import { id, material, point } from '../fields';
import type { Game } from '../game';
import { command } from './command';

const HANDS_FULL = 'You can carry one thing at a time.';

export function movePlayer({ world }: Game, position: Point): Result {
  world.player.position = nearestOnMap(position);
  const district = districtAt(cellAt(position));
  if (district && district !== world.currentDistrict) setCurrentDistrict(world, district);
  return accept();
}

function unlessAtDepot({ world }: Game, of: Material): Refusal | null {
  const isNear = isWithinReach(world.player.position, depotArea(depotOf(world.depots, of)));
  return isNear ? null : refuse(`Walk up to the ${MATERIALS[of].name.toLowerCase()} depot first.`);
}

function carry(game: Game, load: Load | null): Result {
  game.world.player.load = load;
  return accept();
}

function deliverUnit(game: Game): Result {
  const { player, tower } = game.world;
  if (player.load?.kind !== 'unit') return refuse('You have nothing for the tower.');
  if (!isWithinReach(player.position, MCS)) return refuse('Walk up to the tower first.');
  tower.stock[player.load.material]++;
  recallFetchers(game.crew);
  game.emit({ type: 'unitHauled' });
  return carry(game, null);
}

function pickUpItem(game: Game, itemId: number): Result {
  const { load, position } = game.world.player;
  const item = game.site.items.get(itemId);
  if (load) return refuse(HANDS_FULL);
  if (!item) return refuse('That is no longer there.');
  const isNear =
    item.at.level === cellAt(position).level && isWithinReach({ ...position, y: 0 }, area(item.at.x, item.at.z));
  if (!isNear) return refuse('Walk up to it first.');
  game.crew.revoke(item.id);
  game.site.removeItem(item);
  return carry(game, { kind: 'item', id: item.id, type: item.type });
}

function putDownItem(game: Game): Result {
  const { site, world } = game;
  const { load, position } = world.player;
  if (load?.kind !== 'item') return refuse('You have no building item to put down.');
  const feet = cellAt(position);
  const isFirm = site.grid.contains(feet) && site.grid.isStandable(site.grid.index(feet));
  site.addItem({ id: load.id, type: load.type, at: isFirm ? feet : landingNear(site, feet) });
  return carry(game, null);
}

export const PLAYER_COMMANDS = {
  movePlayer: command('town', { position: point }, (game, { position }) => movePlayer(game, position)),
  unstuck: command('town', {}, (game) => movePlayer(game, startFor(game.world.mode))),
  takeUnit: command('town', { material }, (game, c) =>
    game.world.player.load
      ? refuse(HANDS_FULL)
      : (unlessAtDepot(game, c.material) ?? carry(game, { kind: 'unit', material: c.material })),
  ),
  returnUnit: command('town', {}, (game) => {
    const { load } = game.world.player;
    if (load?.kind !== 'unit') return refuse('You have nothing to put back.');
    return unlessAtDepot(game, load.material) ?? carry(game, null);
  }),
  deliverUnit: command('town', {}, deliverUnit),
  pickUpItem: command('trade', { itemId: id }, (game, { itemId }) => pickUpItem(game, itemId)),
  putDownItem: command('trade', {}, putDownItem),
};
