import { secondsIn } from '../../../lib/core/time';
import { requestAtHand } from '../../../lib/story/advice';
import { canRally, loadToWin } from '../../../lib/story/campaign';
import { pledgesOpen } from '../../../lib/story/pledges';
import { MATERIALS, type Material } from '../../../lib/tower/materials';
import { canStartFloor, isFinished, nextMaterial, unitsForFloor, unitsLacking } from '../../../lib/tower/tower';
import { isOpenTo } from '../../../lib/town/districts';
import { deliverUnit, fillRequestOf, mixFor, pickUpUnit } from '../chores';
import type { Player } from '../player';
import { holdRally } from '../rallies';
import { oneRecipe, recipeForCrowd } from '../recipes';
import { mixesToOrder, type Good } from './habits';
import { buyGear, buyStanding } from './spending';

/** It wants each floor's units in by this long after the floor before. */
const PATIENCE_SECONDS = 300;
/** About how often a unit arrives while it hauls beside the crew. */
const SECONDS_PER_UNIT = 12;

export function takeAlong(player: Player, material: Material): void {
  const { world } = player;
  const isHere = world.currentDistrict === MATERIALS[material].district;
  if (isHere && unitsLacking(world.tower, material) > 0) pickUpUnit(player, material);
}

function isFloorLate({ world: { tower, tick } }: Player): boolean {
  if (isFinished(tower) || canStartFloor(tower)) return false;
  const lacking = unitsForFloor(tower, tower.floorsBuilt + 1) - tower.stock[nextMaterial(tower)];
  return secondsIn(tick - (tower.splits.at(-1) ?? 0)) + lacking * SECONDS_PER_UNIT > PATIENCE_SECONDS;
}

/** Mixes for the request that is nearest to being filled, and takes it round. Returns whether that won a pledge. */
function winPledge(good: Good): boolean {
  const { player } = good;
  const { story } = player.world;
  const [request, before] = [requestAtHand(player.world), story.pledges];
  if (!request || !mixesToOrder(good) || pledgesOpen(player.world) === 0) return false;
  mixFor(player, request);
  fillRequestOf(player, request.buyerId);
  return story.pledges > before;
}

/** Returns whether it brought a unit for a floor that would be late. */
function haulIfLate(player: Player): boolean {
  const { world } = player;
  const material = nextMaterial(world.tower);
  if (!isFloorLate(player) || !isOpenTo(world, MATERIALS[material].district)) return false;
  pickUpUnit(player, material);
  if (!world.player.load) return false;
  deliverUnit(player);
  return true;
}

/** It campaigns for the XP: once a floor, and at every chance while the glass waits. Returns whether it held a rally. */
function rallyForRank(good: Good): boolean {
  const { player, habits } = good;
  const { world } = player;
  if (!canRally(world) || isOpenTo(world, MATERIALS.glass.district) || loadToWin(world)) return false;
  return holdRally(player, habits.has('recipes') ? recipeForCrowd(world) : oneRecipe(player));
}

/** Between any two things, it spends what it can and helps the tower along. While the glass is locked away, that means the fountain and rallies. */
export function keepUp(good: Good): void {
  const { player } = good;
  do {
    buyGear(good);
    if (nextMaterial(player.world.tower) === 'glass') buyStanding(player);
  } while (rallyForRank(good) || winPledge(good) || haulIfLate(player));
}
