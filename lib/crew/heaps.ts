import { buildingNear } from '../building/designs';
import { homeGroundIn, landingNear } from '../building/landing';
import { perRevision } from '../building/perRevision';
import { isPaving, standsOf, type Blueprint } from '../building/pieces';
import type { Site } from '../building/site';
import { isSupported } from '../building/support';
import { refuse, type Result } from '../core/result';
import { cellAt, centreOf, grown, inArea, onGround, type Area, type Tile } from '../core/tiles';
import { isFor, ITEMS } from '../items/items';
import { has } from '../town/modes';
import { DORM_DOOR } from '../town/places';
import { pay } from '../town/wallet';
import { staffOf, type Crew } from './crew';

// A Builder spends most of a building's time walking to the Yard's stockpiles. Cash can buy a heap of logs on the spot instead.

/** Items this near to a building are as good as on the spot. */
const NEAR_TILES = 2;
const LEAST_LOGS = 8;
/** Sorting more than this into buildings would drop a frame with each piece that goes up. */
const MOST_BLUEPRINTS = 300;

interface Works {
  ground: Area;
  /** Those that a log would do for. */
  blueprints: Blueprint[];
}

/** The buildings that are going up: those that go first, and then the newest. */
const worksIn = perRevision(
  ({ building }): Works[] => {
    const fitting = building.blueprints.filter(({ requiredItemType: type }) => type === 'any' || type === 'log');
    if (fitting.length > MOST_BLUEPRINTS) return [];
    const works: Works[] = [];
    for (const each of fitting.toSorted((a, b) => Number(b.urgent) - Number(a.urgent) || b.id - a.id)) {
      if (isPaving(each) || works.some(({ ground }) => inArea(ground, each.at))) continue;
      const ground = buildingNear(building, each.at)!;
      works.push({ ground, blueprints: fitting.filter(({ at }) => inArea(ground, at)) });
    }
    return works.filter(({ blueprints }) => blueprints.length >= LEAST_LOGS);
  },
  ({ blueprints }) => blueprints.revision,
);

function canBeBegun(site: Site, blueprint: Blueprint): boolean {
  const home = site.regionOf(onGround(DORM_DOOR));
  const { grid, nav } = site;
  return isSupported(grid, blueprint) && standsOf(grid, blueprint).some((stand) => nav.region(stand) === home);
}

function logsLacking(site: Site, { ground, blueprints }: Works): number {
  const waiting = blueprints.filter(({ id }) => !site.claims.has(id));
  const atHand = homeGroundIn(site, grown(ground, NEAR_TILES))
    .flatMap((tile) => site.items.at(site.grid.groundIndex(tile)))
    .filter(({ type }) => isFor('building', type));
  const logs = atHand.filter(({ type }) => type === 'log').length;
  const forAnything = waiting.filter(({ requiredItemType }) => requiredItemType === 'any').length;
  return waiting.length - logs - Math.min(forAnything, atHand.length - logs);
}

/** A log for each piece of the first building that is worth sending for. */
export function heapWanted({ site, state }: Crew): { at: Tile; logs: number; price: number } | undefined {
  if (!has(state, 'goals') || staffOf(state, 'builder').length === 0) return undefined;
  const works = worksIn(site).find(
    (each) => logsLacking(site, each) >= LEAST_LOGS && each.blueprints.some((blueprint) => canBeBegun(site, blueprint)),
  );
  if (!works) return undefined;
  const logs = logsLacking(site, works);
  return { at: cellAt(centreOf(works.ground)), logs, price: logs * ITEMS.log.price! };
}

export function deliverHeap(crew: Crew): Result {
  const heap = heapWanted(crew);
  if (!heap) return refuse('No building is waiting for logs.');
  const paid = pay(crew.state, heap.price);
  if (paid.ok) crew.site.items.make('log', heap.logs, landingNear(crew.site, heap.at));
  return paid;
}
