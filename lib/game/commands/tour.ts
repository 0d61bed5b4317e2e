import * as v from 'valibot';
import { landingNear } from '../../building/landing';
import { whole } from '../../core/numbers';
import { accept, refuse, type Result } from '../../core/result';
import { cellAt, centreOf } from '../../core/tiles';
import { recallFetchers } from '../../crew/jobs/fetch';
import { TOWER_ID } from '../../crew/jobs/tower';
import { shortages } from '../../crew/supply';
import { demonstrate } from '../../drawing/demonstration';
import { whyNotOurGround } from '../../drawing/ground';
import { raiseEverything } from '../../drawing/raising';
import { callRedBull } from '../../tower/cans';
import { TOP_FLOOR } from '../../tower/materials';
import { DISTRICT_IDS, districtOwning, isOpenTo } from '../../town/districts';
import { KEY_IDS } from '../../town/keys';
import { startFor } from '../../town/places';
import { TOP_RANK, xpForRank } from '../../town/ranks';
import { TOWN_PLAN, type DistrictId } from '../../town/townPlan';
import type { Game } from '../game';
import { command } from './command';
import { movePlayer } from './player';

/** After a gate has locked: brings the player out from behind it, and takes away a can that was left there. */
function evict(game: Game): Result {
  const { world } = game;
  const district = districtOwning(cellAt(world.player.position));
  if (world.redBullTile && whyNotOurGround(world, world.redBullTile)) world.redBullTile = null;
  return district && !isOpenTo(world, district) ? movePlayer(game, startFor(world.mode)) : accept();
}

function goTo(game: Game, id: DistrictId): Result {
  const { bounds } = TOWN_PLAN[id];
  const locked = whyNotOurGround(game.world, bounds);
  if (locked) return refuse(locked);
  const middle = cellAt(centreOf(bounds));
  return movePlayer(game, centreOf(landingNear(game.site, { x: middle.x - 2, z: middle.z + 2 })));
}

function jumpToFloor({ world, crew }: Game, floor: number): Result {
  const { tower } = world;
  crew.revoke(TOWER_ID);
  tower.floorsBuilt = floor;
  tower.work = 0;
  tower.splits = Array.from({ length: floor }, (_, n) => tower.splits.at(n) ?? world.tick);
  recallFetchers(crew);
  return accept();
}

/** Makes whatever the blueprints are short of, in a heap beside the first that wants it. */
function supplyShortages({ world, site, crew }: Game): Result {
  const short = shortages(crew);
  for (const [type, count] of short) {
    const { at } = world.building.blueprints.find(({ requiredItemType }) => requiredItemType === type)!;
    site.items.make(type === 'any' ? 'bricks' : type, count, landingNear(site, at));
  }
  return short.length > 0 ? accept() : refuse('Nothing is short.');
}

export const TOUR_COMMANDS = {
  setRank: command('tour', { rank: whole(0, TOP_RANK) }, (game, { rank }) => {
    game.world.xp = xpForRank(rank);
    return evict(game);
  }),
  setKey: command('tour', { keyId: v.picklist(KEY_IDS), owned: v.boolean() }, (game, { keyId, owned }) => {
    game.world.keys = KEY_IDS.filter((id) => (id === keyId ? owned : game.world.keys.includes(id)));
    return evict(game);
  }),
  goTo: command('tour', { district: v.picklist(DISTRICT_IDS) }, (game, { district }) => goTo(game, district)),
  jumpToFloor: command('tour', { floor: whole(0, TOP_FLOOR) }, (game, { floor }) => jumpToFloor(game, floor)),
  callRedBull: command('tour', {}, (game) =>
    callRedBull(game.world, game.site, game.emit) ? accept() : refuse('There is no free ground for a can.'),
  ),
  buildAtOnce: command('tour', { on: v.boolean() }, ({ world, crew }, { on }) => {
    world.buildsAtOnce = on;
    if (on) raiseEverything(crew);
    return accept();
  }),
  supplyShortages: command('tour', {}, supplyShortages),
  demonstrate: command('tour', {}, ({ crew }) => demonstrate(crew)),
};
