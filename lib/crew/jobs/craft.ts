import type { Order } from '../../building/building';
import { maskOf } from '../../items/items';
import { creditBatch } from '../../items/orders';
import { WORKSHOP_IDS, WORKSHOP_RECIPES, WORKSHOPS } from '../../items/processes';
import { has } from '../../town/modes';
import { doorOf, placeOf } from '../../town/places';
import type { Crew, JobRules } from '../crew';
import { canReach, collect, haulingLabel, itemOf, nearestItem, toil, walkToTile } from '../errands';
import type { JobOf, Worker } from '../worker';
import { beingStored } from './store';

const DIG_SECONDS = 2;
const CLAY_PIT_DOOR = doorOf(placeOf('clayPit'));

const orderOf = (crew: Crew, job: JobOf<'craft'>): Order | undefined =>
  crew.site.building.orders.find(({ id }) => id === job.orderId);

/** Whether an order wants another batch. Stock is what is free in the region, or on its way to a stockpile. */
export function isDue(crew: Crew, order: Order, region: number): boolean {
  if (order.goal === 'make') return true;
  const { output } = WORKSHOP_RECIPES[order.recipe];
  const free = crew.site.ledger.count(region, 'free', output);
  return free < order.count && free + beingStored(crew, output) < order.count;
}

export function findCrafting(crew: Crew, worker: Worker): void {
  const { site } = crew;
  const region = crew.regionOf(worker);
  for (const order of site.building.orders) {
    const { workshop, input } = WORKSHOP_RECIPES[order.recipe];
    const targetId = WORKSHOPS[workshop].claimId;
    const hasInput = site.ledger.canSpare(region, input);
    if (site.claims.has(targetId) || !(hasInput || input === 'clay') || !isDue(crew, order, region)) continue;
    if (!canReach(crew, worker, doorOf(placeOf(workshop)))) continue;
    if (!hasInput) return crew.startJob(worker, { kind: 'dig', targetId, started: false });
    const { item, route } = nearestItem(crew, worker, maskOf(input))!;
    crew.startJob(worker, { kind: 'craft', targetId, itemId: item.id, orderId: order.id, started: false });
    worker.route = route;
    return;
  }
}

export const crafting: JobRules<JobOf<'craft'>> = {
  advance(crew, worker, job) {
    const order = orderOf(crew, job)!;
    const { workshop, output, yields, seconds } = WORKSHOP_RECIPES[order.recipe];
    if (!collect(crew, worker, job.itemId) || !walkToTile(crew, worker, doorOf(placeOf(workshop)))) return;
    if (!toil(worker, job, seconds)) return;
    worker.load = null;
    crew.endJob(worker);
    crew.site.makeItems(output, yields, worker.at);
    creditBatch(crew.site.building, order);
  },
  label: (crew, worker, job) =>
    job.started ? WORKSHOP_RECIPES[orderOf(crew, job)!.recipe].doing : haulingLabel(crew, worker, job),
  isSound(crew, worker, job) {
    const order = orderOf(crew, job);
    const recipe = order && WORKSHOP_RECIPES[order.recipe];
    return (
      recipe?.input === itemOf(crew, worker, job.itemId)?.type &&
      job.targetId === (recipe && WORKSHOPS[recipe.workshop].claimId)
    );
  },
};

/** Digs one lump of clay for the workshop that it has claimed, and goes straight on to use it. */
export const digging: JobRules<JobOf<'dig'>> = {
  advance(crew, worker, job) {
    if (!walkToTile(crew, worker, CLAY_PIT_DOOR) || !toil(worker, job, DIG_SECONDS)) return;
    crew.endJob(worker);
    crew.site.makeItems('clay', 1, worker.at);
    findCrafting(crew, worker);
  },
  label: () => 'Digging Clay',
  isSound: (crew, worker, job) =>
    has(crew.state, 'town') && !worker.load && WORKSHOP_IDS.some((id) => WORKSHOPS[id].claimId === job.targetId),
};
