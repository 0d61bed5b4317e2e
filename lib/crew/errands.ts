import type { Tile } from '../core/tiles';
import { workIn } from '../core/time';
import { nameOf, thingOf, type Item, type ItemType, type Thing } from '../items/items';
import { ARE_HINTS_EXACT, hintFor } from '../items/looseItems';
import type { Route } from '../nav/route';
import type { Crew } from './crew';
import type { Worker } from './worker';

// The steps that jobs are made of. Each returns whether it is done; if not, it has set the worker going or ended the job.

/** Walks to a cell, or to any of the given cells around it. */
export function walkTo(crew: Crew, worker: Worker, target: number, stands: readonly number[] = [target]): boolean {
  const here = crew.indexOf(worker);
  if (stands.includes(here)) return true;
  const route = crew.site.nav.route(here, target, stands);
  if (route) worker.route = route;
  else crew.endJob(worker);
  return false;
}

export const walkToTile = (crew: Crew, worker: Worker, tile: Tile): boolean =>
  walkTo(crew, worker, crew.site.grid.groundIndex(tile));

export const canReach = (crew: Crew, worker: Worker, tile: Tile): boolean =>
  crew.site.nav.connects(crew.indexOf(worker), crew.site.grid.groundIndex(tile));

/** Walks to the job's item and picks it up. */
export function collect(crew: Crew, worker: Worker, itemId: number): boolean {
  if (worker.load) return true;
  const item = crew.site.items.get(itemId)!;
  if (!walkTo(crew, worker, crew.site.grid.index(item.at))) return false;
  crew.site.items.remove(item);
  worker.load = { kind: 'item', ...thingOf(item) };
  return true;
}

/** Works on the spot for so long, once in a job. */
export function toil(worker: Worker, job: { started: boolean }, seconds: number): boolean {
  if (job.started) return true;
  job.started = true;
  worker.effort = workIn(seconds);
  return false;
}

/** The nearest unclaimed item of one of these types, by the worker's walk. One search serves all the types. */
export function nearestItem(
  crew: Crew,
  worker: Worker,
  types: readonly ItemType[],
  test?: (item: Item) => boolean,
): { item: Item; route: Route } | null {
  const { nav, items } = crew.site;
  const [hints, hint] = [items.hints, hintFor(types)];
  const isHintEnough = !test && ARE_HINTS_EXACT;
  const found = nav.nearestOf(
    crew.indexOf(worker),
    items.hinted,
    (index) => (hints[index] & hint) !== 0 && (isHintEnough || items.unclaimedAt(index, types, test) !== undefined),
  );
  return found && { item: items.unclaimedAt(found.index, types, test)!, route: found.route };
}

/** The job's item, whether in hand or still lying; nothing if it does not exist. */
export function itemOf(crew: Crew, { load }: Worker, itemId: number): Thing | undefined {
  if (!load) return crew.site.items.get(itemId);
  return load.kind === 'item' && load.id === itemId ? load : undefined;
}

export const haulingLabel = (crew: Crew, worker: Worker, { itemId }: { itemId: number }): string =>
  `Hauling ${nameOf(itemOf(crew, worker, itemId)!.type)}`;
