import { expect, it } from 'vitest';
import { lengthOf } from '../../scripts/bench/paths';
import { grown, inArea, onGround, tilesOf } from '../core/tiles';
import { createWorld, findPath } from '../index';
import { districtAt } from '../town/districts';
import { DORM_DOOR, MCS_DOOR } from '../town/places';
import { STREETS, TOWN_PLAN } from '../town/townPlan';
import { depotArea } from './depots';

function faultsOf(world) {
  const { mode, depots, obstacles } = world;
  const walkTo = (tile) => findPath(world, onGround(MCS_DOOR), onGround(tile));
  const faults = [DORM_DOOR, { x: 11, z: 0 }, ...depots.map(({ pickup }) => pickup)]
    .filter((tile) => !walkTo(tile))
    .map(() => 'cut off');
  const count = (kind) => obstacles.filter((obstacle) => obstacle.kind === kind).length;
  if (count('stone') !== Math.round(896 * 0.1 * 0.8) || count('wooden') !== Math.round(896 * 0.06 * 0.75))
    faults.push('density');
  if (depots.map(districtAt).join() !== (mode === 'rush' ? 'yard,yard,yard' : 'yard,docks,warehouse'))
    faults.push('district');
  for (const depot of depots) {
    const ring = grown(depotArea(depot), 1);
    if (!tilesOf(ring).every((tile) => inArea(TOWN_PLAN[districtAt(depot)].bounds, tile)))
      faults.push('touches a boundary');
    if (obstacles.some((obstacle) => inArea(ring, obstacle))) faults.push('beside an obstacle');
    const metres = lengthOf(walkTo(depot.pickup)) * 2;
    if (mode === 'rush' && (metres < 15 || metres > 30.001)) faults.push(`a walk of ${metres} m`);
  }
  if (
    [...obstacles, ...depots.map(depotArea).flatMap(tilesOf)].some((tile) =>
      STREETS.some((street) => inArea(street, tile)),
    )
  )
    faults.push('on a street');
  return faults;
}

const SEEDS = 250 * Number(process.env.PROPERTY_RUNS ?? 1);

it.each(['sandbox', 'rush'])('lays out many seeds of %s by the rules', (mode) => {
  const layouts = new Set();
  for (let seed = 0; seed < SEEDS; seed++) {
    const world = createWorld({ seed, mode });
    expect(faultsOf(world), `seed ${seed}`).toEqual([]);
    layouts.add(JSON.stringify(world.obstacles));
  }
  expect(layouts.size).toBe(SEEDS);
});
