import { homeGroundIn, landingNear } from '../building/landing';
import { isPaving, type Blueprint } from '../building/pieces';
import { least, sum } from '../core/collections';
import { refuse, type Result } from '../core/result';
import { area, grown, tilesApart, type Tile } from '../core/tiles';
import { isFor, ITEMS } from '../items/items';
import { has } from '../town/modes';
import { pay } from '../town/wallet';
import type { Crew } from './crew';

// A Builder spends most of a building's time walking to the Yard's stockpiles. Cash can buy a heap of logs on the spot instead.

/** Blueprints this near to one another count as one building. */
const NEAR_TILES = 5;
const LEAST_LOGS = 8;

interface Heap {
  at: Tile;
  logs: number;
  price: number;
}

function middleOf(blueprints: readonly Blueprint[]): Tile {
  const mean = (axis: 'x' | 'z'): number => Math.round(sum(blueprints.map(({ at }) => at[axis])) / blueprints.length);
  return { x: mean('x'), z: mean('z') };
}

/** The heap that would finish the building that goes first, or else the newest, if it is worth sending for. */
export function heapWanted({ site, state }: Crew): Heap | undefined {
  const waiting = (has(state, 'goals') ? site.building.blueprints : []).filter(
    ({ id, requiredItemType }) => !site.claims.has(id) && (requiredItemType === 'any' || requiredItemType === 'log'),
  );
  const upright = waiting.filter((each) => !isPaving(each));
  const first = upright.find(({ urgent }) => urgent) ?? least(upright, ({ id }) => -id);
  if (!first) return undefined;

  const building = waiting.filter(({ at }) => tilesApart(at, first.at) <= NEAR_TILES);
  const at = middleOf(building);
  const atHand = homeGroundIn(site, grown(area(at.x, at.z), NEAR_TILES))
    .flatMap((tile) => site.items.at(site.grid.groundIndex(tile)))
    .filter(({ type }) => isFor('building', type));
  const logs = building.length - atHand.length;
  return logs >= LEAST_LOGS ? { at, logs, price: logs * ITEMS.log.price! } : undefined;
}

export function deliverHeap(crew: Crew): Result {
  const heap = heapWanted(crew);
  if (!heap) return refuse('No building is waiting for logs.');
  const paid = pay(crew.state, heap.price);
  if (paid.ok) crew.site.items.make('log', heap.logs, landingNear(crew.site, heap.at));
  return paid;
}
