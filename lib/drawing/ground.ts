import { isPaving, type Placement } from '../building/pieces';
import { inArea, sameTile, TOP_BUILD_LEVEL, type Tile } from '../core/tiles';
import type { Crew } from '../crew/crew';
import { BREWERY_RANK, isForBrewing } from '../items/processes';
import { BLOCKED } from '../nav/grid';
import { districtAt, districtOwning, DISTRICTS, isOpenTo, requirementOf, type Access } from '../town/districts';
import { has } from '../town/modes';
import { rankOf } from '../town/ranks';

// Where the player may draw.

export function whyNotOurGround(access: Access, tile: Tile): string | null {
  if (!has(access, 'town')) return null;
  const district = districtOwning(tile);
  if (!district) return 'That is outside the town.';
  return isOpenTo(access, district)
    ? null
    : `${DISTRICTS[district].name} is locked: ${requirementOf(access, district)}.`;
}

/** Why the ground cannot take a placement, whatever else is built or drawn there. */
export function whyNotHere({ state, site: { grid } }: Crew, placement: Placement): string | null {
  const { at } = placement;
  const notOurs = whyNotOurGround(state, at);
  if (notOurs) return notOurs;
  if (has(state, 'town') && isForBrewing(placement.kind) && rankOf(state) < BREWERY_RANK)
    return `A brewery needs rank ${BREWERY_RANK}.`;
  if (at.level > TOP_BUILD_LEVEL) return `Pieces go on levels 0 to ${TOP_BUILD_LEVEL}.`;
  if (!grid.contains(at)) return 'That is off the map.';
  if (grid.has(grid.groundIndex(at), BLOCKED))
    return state.obstacles.some((obstacle) => sameTile(obstacle, at))
      ? 'A tree or boulder is in the way. Harvest clears it.'
      : 'Something is in the way.';
  if (has(state, 'town') && !isPaving(placement) && districtAt(at) !== 'yard')
    return 'Outside the Yard you can only pave the ground.';
  const hasCan = at.level === 0 && state.redBullTile && sameTile(state.redBullTile, at);
  return hasCan ? 'A Red Bull is waiting here. Drink it first.' : null;
}

export function canStockpile({ state, site: { grid, stockpiles } }: Crew, tile: Tile): boolean {
  const index = grid.groundIndex(tile);
  return inArea(grid.bounds, tile) && grid.isOpen(index) && !stockpiles.at(index) && !whyNotOurGround(state, tile);
}
