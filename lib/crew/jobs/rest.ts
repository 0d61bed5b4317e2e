import { roomBeds } from '../../building/rooms';
import { onGround, type Cell } from '../../core/tiles';
import { has } from '../../town/modes';
import { DORM_DOOR } from '../../town/places';
import type { Crew, JobRules } from '../crew';
import { walkTo } from '../errands';
import { FULL_STAMINA, type JobOf, type Worker } from '../worker';
import { isCalledOut } from './tower';

export const DORM_BEDS = 6;
/** Stamina comes back four times as fast as it goes, so a worker rests a fifth of the time. */
const RECOVERY_PER_TICK = 4;
const CHECK_TICKS = 15;

/** The dorm's beds go to the first of the crew, the rooms' to the rest. Whoever cannot reach theirs tries the dorm. */
export function bedFor(crew: Crew, worker: Worker): Cell | undefined {
  const position = crew.state.crew.workers.indexOf(worker);
  const own = position < DORM_BEDS ? [] : roomBeds(crew.site).slice(position - DORM_BEDS, position - DORM_BEDS + 1);
  return [...own, onGround(DORM_DOOR)].find((bed) => crew.site.regionOf(bed) === crew.regionOf(worker));
}

export function findRest(crew: Crew, worker: Worker): void {
  if (worker.stamina === 0 && !isCalledOut(crew, worker)) crew.startJob(worker, { kind: 'rest', started: false });
}

export const resting: JobRules<JobOf<'rest'>> = {
  advance(crew, worker, job) {
    if (job.started) worker.stamina = Math.min(FULL_STAMINA, worker.stamina + RECOVERY_PER_TICK * CHECK_TICKS);
    if (worker.stamina === FULL_STAMINA || isCalledOut(crew, worker)) return crew.endJob(worker);
    const bed = bedFor(crew, worker);
    job.started = !bed || walkTo(crew, worker, crew.site.grid.index(bed));
    if (job.started) worker.wakeAt = crew.state.tick + CHECK_TICKS;
  },
  label: (_crew, _worker, job) => (job.started ? 'Resting' : 'Returning'),
  isSound: (crew, worker) => has(crew.state, 'town') && !worker.load,
};
