import { stationOf, stationsOf, type Station } from '../../building/stations';
import { least, removeFrom } from '../../core/collections';
import { tilesApart } from '../../core/tiles';
import type { Recipe, ShoppingList } from '../../items/goods';
import { isFor } from '../../items/items';
import { gatheringOf, isForBrewing, PROCESSES, type LineId, type WorkId } from '../../items/processes';
import type { Order } from '../../items/supplies';
import { factorOf } from '../../town/perks';
import { quoteStanding } from '../../trade/delivery';
import { needsOf } from '../../trade/mixing';
import { BATCHES_PER_CRATE } from '../../trade/outlets';
import type { Crew, JobRules } from '../crew';
import { collect, haulingLabel, itemOf, nearestItem, toil, walkTo } from '../errands';
import type { JobOf, Worker } from '../worker';
import { beingStored } from './store';

const orderOf = (crew: Crew, job: JobOf<'craft'>): Order | undefined =>
  crew.site.building.orders.find(({ id }) => id === job.orderId);

/** Whether an order wants another batch. Stock is what is free in the region, or on its way to a stockpile. */
export function isDue(crew: Crew, order: Order, region: number): boolean {
  const { output, yields } = PROCESSES[order.recipe];
  const free = order.goal === 'make' ? 0 : crew.site.ledger.count(region, 'free', output);
  if (free >= order.count) return false;
  const coming = craftersOf(crew, order).length * yields + (order.goal === 'make' ? 0 : beingStored(crew, output));
  return free + coming < order.count;
}

export function craftersOf(crew: Crew, order: Order): Worker[] {
  const owners = stationsOf(crew.site).flatMap(({ id }) => crew.ownerOf(id) ?? []);
  return owners.filter(({ job }) => job?.kind === 'craft' && job.orderId === order.id);
}

/** The stations for a process that can be walked to from a region. */
export function stationsFor({ site }: Crew, process: WorkId, region: number): Station[] {
  return stationsOf(site).filter(
    ({ kind, stand }) => kind === PROCESSES[process].station && site.regionOf(stand) === region,
  );
}

/** Starts a process at the nearest free station. One that lacks its input starts on gathering that, if it can be gathered. */
function startProcess(crew: Crew, worker: Worker, process: WorkId, orderId: number | null): void {
  const { claims, ledger } = crew.site;
  const region = crew.regionOf(worker);
  const free = stationsFor(crew, process, region).filter(({ id }) => !claims.has(id));
  const station = least(free, ({ stand }) => tilesApart(stand, worker.at));
  if (!station) return;
  const { input } = PROCESSES[process];
  if (input && !ledger.canSpare(region, input)) {
    const gathering = gatheringOf(input);
    return gathering && startProcess(crew, worker, gathering, null);
  }
  const found = input && nearestItem(crew, worker, [input]);
  crew.startJob(worker, {
    kind: 'craft',
    targetId: station.id,
    process,
    itemId: found?.item.id ?? null,
    orderId,
    started: false,
  });
  worker.route = found?.route ?? [];
}

export function findCrafting(crew: Crew, worker: Worker): void {
  for (const order of crew.site.building.orders) {
    if (isDue(crew, order, crew.regionOf(worker))) startProcess(crew, worker, order.recipe, order.id);
    if (worker.job) return;
  }
}

/** Removes an order, and gives back the inputs of whoever is at work on it. */
export function dropOrder(crew: Crew, order: Order): void {
  for (const crafter of craftersOf(crew, order)) crew.endJob(crafter);
  removeFrom(crew.site.building.orders, order);
}

/** What a batch has delivered. A grown or cooked base is carried to its vat instead. */
export function goodsFor(process: WorkId | LineId, soda: Recipe | undefined): ShoppingList {
  const { station, input, goods = {} } = PROCESSES[process];
  if (station !== 'vat') return goods;
  return Object.fromEntries(Object.entries(needsOf(soda!, BATCHES_PER_CRATE)).filter(([id]) => id !== input));
}

export const crafting: JobRules<JobOf<'craft'>> = {
  advance(crew, worker, job) {
    const { site, state } = crew;
    const { output, yields, station } = PROCESSES[job.process];
    const seconds = PROCESSES[job.process].seconds * (isForBrewing(station) ? factorOf(state, 'brewTime') : 1);
    if (job.itemId !== null && !collect(crew, worker, job.itemId)) return;
    if (!walkTo(crew, worker, site.grid.index(stationOf(site, job.targetId)!.stand)) || !toil(worker, job, seconds))
      return;
    // Goods are paid for as the batch is finished, so one that is broken off costs nothing.
    const bill = quoteStanding(state, goodsFor(job.process, job.soda));
    if (!bill.ok) return crew.endJob(worker);
    state.cash -= bill.price;
    worker.load = null;
    crew.endJob(worker);
    site.items.make(output, yields, worker.at, job.soda);
    if (output === 'keg') state.trade.kegs.filled += yields;
    if (isForBrewing(station)) return;
    const order = orderOf(crew, job);
    // What was gathered for an order is used at once.
    if (!order) return findCrafting(crew, worker);
    if (order.goal === 'make' && (order.count -= yields) <= 0) dropOrder(crew, order);
  },
  label: (crew, worker, { started, process, itemId }) =>
    started || itemId === null ? PROCESSES[process].doing : haulingLabel(crew, worker, { itemId }),
  isSound(crew, worker, job) {
    const { input, station } = PROCESSES[job.process];
    const hasInput =
      job.itemId === null ? !input && !worker.load : !!input && input === itemOf(crew, worker, job.itemId)?.type;
    const hasOrder = job.orderId === null || orderOf(crew, job)?.recipe === job.process;
    const hasSoda = isFor('soda', PROCESSES[job.process].output) === (job.soda !== undefined);
    return hasInput && hasOrder && hasSoda && stationOf(crew.site, job.targetId)?.kind === station;
  },
};
