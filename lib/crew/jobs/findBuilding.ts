import { itemInTheWay, surveyClosing } from '../../building/closing';
import { standsOf } from '../../building/pieces';
import { NOTHING } from '../../core/collections';
import type { Item, ItemType } from '../../items/items';
import type { Route } from '../../nav/route';
import type { Crew } from '../crew';
import { nearestItem } from '../errands';
import type { Worker } from '../worker';
import { blockerOf } from './build';

interface Tier {
  column: 'urgent' | 'ready';
  named: boolean;
}

/** The order in which blueprints are served. */
const TIERS: readonly Tier[] = [
  { column: 'urgent', named: true },
  { column: 'urgent', named: false },
  { column: 'ready', named: true },
  { column: 'ready', named: false },
];

function typesFor({ site: { ledger } }: Crew, region: number, { column, named }: Tier): readonly ItemType[] {
  if (!named) return ledger.count(region, column, 'any') > 0 ? ledger.surplusTypes(region) : NOTHING;
  const wanted = ledger.types(region, column);
  return wanted.length > 0 ? wanted.filter((type) => ledger.count(region, 'free', type) > 0) : wanted;
}

export function findBuilding(crew: Crew, worker: Worker): void {
  const region = crew.regionOf(worker);
  for (const tier of TIERS) {
    // Each round either takes a job or puts blueprints to sleep, so the types run out.
    for (let types = typesFor(crew, region, tier); types.length > 0; types = typesFor(crew, region, tier)) {
      const { item, route } = nearestItem(crew, worker, types)!;
      offer(crew, worker, item, route, tier);
      if (worker.job || !crew.canSearch) return;
    }
  }
}

/** Tries the blueprints that want an item until one can be built, and puts those that cannot to sleep. */
function offer(crew: Crew, worker: Worker, item: Item, route: Route, { column, named }: Tier): void {
  const { site } = crew;
  const region = crew.regionOf(worker);
  do {
    const blueprint = site.blueprints.shelves.pick(named ? item.type : 'any', column === 'urgent', item.at, (each) =>
      standsOf(site.grid, each).some((stand) => site.nav.region(stand) === region),
    );
    if (!blueprint) return;
    const closing = surveyClosing(site, blueprint, region);
    const blocker = blockerOf(crew, closing);
    if (blocker !== null) {
      site.blueprints.change(blueprint, { blocker });
      continue;
    }
    crew.startJob(worker, { kind: 'build', targetId: blueprint.id, itemId: item.id, started: false, waits: 0 });
    worker.route = route;
    const other = itemInTheWay(site, closing, region, item.id);
    const canBeCleared = other && !site.claims.has(other.id) && site.outlook.anchorOf(region) !== undefined;
    if (canBeCleared) crew.startJob(worker, { kind: 'clear', itemId: other.id });
  } while (!worker.job && crew.canSearch);
}
