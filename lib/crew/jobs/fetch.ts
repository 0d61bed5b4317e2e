import { depotOf } from '../../tower/depots';
import { MATERIALS } from '../../tower/materials';
import { nextMaterial, unitsLacking } from '../../tower/tower';
import { has } from '../../town/modes';
import { MCS_DOOR } from '../../town/places';
import type { Crew, JobRules } from '../crew';
import { canReach, walkToTile } from '../errands';
import type { JobOf, Worker } from '../worker';

/** The units of the current material that nobody has stored or set out for. Below zero when too many have. */
export function unitsToFetch({ state, site, underWay }: Crew): number {
  const material = nextMaterial(state.tower);
  const beingSalvaged = state.tower.dropped.filter((unit) => unit.material === material && site.claims.has(unit.id));
  return unitsLacking(state.tower, material) - underWay.get(material).length - beingSalvaged.length;
}

export function findFetching(crew: Crew, worker: Worker): void {
  const material = nextMaterial(crew.state.tower);
  if (unitsToFetch(crew) <= 0 || !canReach(crew, worker, depotOf(crew.state.depots, material).pickup)) return;
  if (canReach(crew, worker, MCS_DOOR)) crew.startJob(worker, { kind: 'fetch', material });
}

/** Turns back the empty-handed Fetchers whose unit is no longer needed, or sends them for the new material. */
export function recallFetchers(crew: Crew): void {
  for (const worker of crew.state.crew.workers) {
    if (worker.job?.kind !== 'fetch' || worker.load) continue;
    if (worker.job.material === nextMaterial(crew.state.tower) && unitsToFetch(crew) >= 0) continue;
    crew.endJob(worker);
    findFetching(crew, worker);
  }
}

export const fetching: JobRules<JobOf<'fetch'>> = {
  advance(crew, worker, { material }) {
    if (!worker.load) {
      if (!walkToTile(crew, worker, depotOf(crew.state.depots, material).pickup)) return;
      worker.load = { kind: 'unit', material };
    }
    if (walkToTile(crew, worker, MCS_DOOR)) crew.endJob(worker);
  },
  label: (_, worker, job) => (worker.load ? 'Delivering Material' : `Fetching ${MATERIALS[job.material].name}`),
  isSound: (crew, { load }, job) =>
    has(crew.state, 'town') && (!load || (load.kind === 'unit' && load.material === job.material)),
};
