import type { Crew, JobRules } from '../crew';
import { collect, haulingLabel, itemOf } from '../errands';
import type { JobOf, Worker } from '../worker';

/** Walks to ground that no blueprint will cover or cut off. Where the region has none, here will have to do. */
export function walkOutside(crew: Crew, worker: Worker): boolean {
  const { nav, outlook } = crew.site;
  const here = crew.indexOf(worker);
  if (outlook.anchorOf(nav.region(here)) === undefined || outlook.isOutside(here)) return true;
  worker.route = nav.nearest(here, (index) => outlook.isOutside(index))!.route;
  return false;
}

/** Carries an item out of a wall's way. Put down anywhere but outside, it could be passed from pocket to pocket. */
export const clearing: JobRules<JobOf<'clear'>> = {
  advance(crew, worker, job) {
    if (collect(crew, worker, job.itemId) && walkOutside(crew, worker)) crew.endJob(worker);
  },
  label: haulingLabel,
  isSound: (crew, worker, job) => itemOf(crew, worker, job.itemId) !== undefined,
};
