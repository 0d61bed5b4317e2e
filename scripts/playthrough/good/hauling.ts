import { secondsIn } from '../../../lib/core/time';
import { MATERIALS, type Material } from '../../../lib/tower/materials';
import { canStartFloor, isFinished, nextMaterial, unitsLacking } from '../../../lib/tower/tower';
import { isOpenTo } from '../../../lib/town/districts';
import { deliverUnit, pickUpUnit } from '../chores';
import type { Player } from '../player';
import { buyStanding } from './spending';

/** It hauls for a floor that has taken this long. */
const PATIENCE_SECONDS = 200;

export function takeAlong(player: Player, material: Material): void {
  const { world } = player;
  const isHere = world.currentDistrict === MATERIALS[material].district;
  if (isHere && unitsLacking(world.tower, material) > 0) pickUpUnit(player, material);
}

function isFloorLate({ world: { tower, tick } }: Player): boolean {
  if (isFinished(tower) || canStartFloor(tower)) return false;
  return secondsIn(tick - (tower.splits.at(-1) ?? 0)) > PATIENCE_SECONDS;
}

/** When a floor would be late, it hauls too. When the glass is locked away, it goes to the fountain. */
export function hurryTower(player: Player): void {
  const { world } = player;
  if (nextMaterial(world.tower) === 'glass') buyStanding(player);
  while (isFloorLate(player) && isOpenTo(world, MATERIALS[nextMaterial(world.tower)].district)) {
    pickUpUnit(player, nextMaterial(world.tower));
    if (!world.player.load) return;
    deliverUnit(player);
  }
}
