import * as v from 'valibot';
import { movedBy } from '../../building/designs';
import { landingNear } from '../../building/landing';
import { whole } from '../../core/numbers';
import { accept, refuse, type Result } from '../../core/result';
import { cellAt, centreOf, onGround } from '../../core/tiles';
import { crewLimit, hire } from '../../crew/hiring';
import { recallFetchers } from '../../crew/jobs/fetch';
import { TOWER_ID } from '../../crew/jobs/tower';
import { shortages } from '../../crew/supply';
import { commitPlainly } from '../../drawing/commit';
import { demonstrate } from '../../drawing/demonstration';
import { Draft } from '../../drawing/draft';
import { whyNotOurGround } from '../../drawing/ground';
import { raiseEverything } from '../../drawing/raising';
import type { Recipe } from '../../items/goods';
import { rideTheTower } from '../../player/lift';
import { STARTERS } from '../../story/starters';
import { beginChase } from '../../street/chase';
import { sendInspector } from '../../street/inspectors';
import { callRedBull } from '../../tower/cans';
import { TOP_FLOOR } from '../../tower/materials';
import { APPLICANTS, letFloor } from '../../tower/tenants';
import { DISTRICT_IDS, districtOwning, isOpenTo } from '../../town/districts';
import { KEY_IDS } from '../../town/keys';
import { COMMISSION_PLOTS, GREEN, startFor } from '../../town/places';
import { rankOf, TOP_RANK, xpForRank } from '../../town/ranks';
import { TOWN_PLAN, type DistrictId } from '../../town/townPlan';
import { nameRecipe } from '../../trade/mixing';
import { newOutlet, OUTLET_IDS } from '../../trade/outlets';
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
  world.perks = world.perks.filter((id) => !APPLICANTS.slice(floor).flat().includes(id));
  tower.splits = Array.from({ length: floor }, (_, n) => tower.splits.at(n) ?? world.tick);
  recallFetchers(crew);
  rideTheTower(world);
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

const TOUR_RECIPE: Recipe = { base: 'syrup', additives: ['liquorice', 'banana'] };

/** Draws a first brewery near the gate, with all that it needs to run, and lets the first floor. */
function showBrewery(game: Game): Result {
  const { world, crew } = game;
  if (world.crew.workers.length + 3 > crewLimit(crew)) return refuse('The crew is full. Dismiss three workers first.');
  const drafts = [GREEN, ...COMMISSION_PLOTS].map((at) =>
    new Draft(crew, 'whole').draw(movedBy(STARTERS['First Brewery'].drawings, at)),
  );
  const drawn = commitPlainly(drafts.find(({ refused }) => refused.length === 0) ?? drafts[0]);
  if (!drawn.ok) return drawn;
  supplyShortages(game);
  nameRecipe(world.trade.journal, 'Tour Fizz', TOUR_RECIPE);
  for (const id of OUTLET_IDS) world.trade.outlets[id] ??= newOutlet();
  for (const role of ['brewer', 'runner', 'runner'] as const) hire(crew, role, 1);
  if (world.tower.floorsBuilt === 0) jumpToFloor(game, 1);
  letFloor(world, APPLICANTS[0][0]);
  return goTo(game, 'yard');
}

/** Has an inspector catch sight of the player at the crossroads. */
function showChase(game: Game): Result {
  const { world } = game;
  if (rankOf(world) === 0) return refuse('Inspectors come from rank 1.');
  movePlayer(game, startFor(world.mode));
  sendInspector(world, onGround({ x: 0, z: -3 }));
  beginChase(world, game.emit);
  return accept();
}

export const TOUR_COMMANDS = {
  showBrewery: command('tour', {}, showBrewery),
  showChase: command('tour', {}, showChase),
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
