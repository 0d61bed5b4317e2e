import { WORK_PER_TICK } from '../core/time';
import { FLOOR } from '../nav/grid';
import { paceOf, type Conditions } from '../people/modifiers';
import { strideAt, walk } from '../people/walker';
import { TOWER_PLANS } from '../tower/tower';
import { has } from '../town/modes';
import { factorOf, type Perked } from '../town/perks';
import { lookForJob, rulesOf } from './assignment';
import type { Crew } from './crew';
import { FULL_STAMINA, isWalking, type Worker } from './worker';

export const WORKER_METRES_PER_SECOND = 3;

/** The cells that one tick may search. A search that has begun always ends, so this is a soft limit. */
const searchBudget = (workers: number): number => 2000 + 3 * workers;
/** What taking or advancing a job is charged, in cells, beyond its searches. */
const DECISION_COST = 60;
const PLAYER_CHECK_TICKS = 30;

export const stridePerTick = (conditions: Conditions, onPaving: boolean): number =>
  strideAt(WORKER_METRES_PER_SECOND * paceOf(conditions, onPaving).workerSpeed);

/** How many times as fast as the rest a Runner goes. */
export const runnersPace = (state: Perked): number => 1.7 * factorOf(state, 'runnerSpeed');

/** Gives every worker its share of one tick. */
export function runCrew(crew: Crew): void {
  const { state, site } = crew;
  const { workers, turn } = state.crew;
  const { hasPaving } = site.nav;
  const pace = paceOf(state, false);
  const plainStride = strideAt(WORKER_METRES_PER_SECOND * pace.workerSpeed);
  const pavedStride = hasPaving ? stridePerTick(state, true) : plainStride;
  const runnerFactor = runnersPace(state);

  const tires = has(state, 'town') && TOWER_PLANS[state.tower.plan].tires;
  crew.workPerTick = Math.round(WORK_PER_TICK / pace.workTime);
  crew.withoutWork.clear();
  crew.searchLimit = site.nav.visited + searchBudget(workers.length);
  if (state.tick % PLAYER_CHECK_TICKS === 0) site.blueprints.wake('player');

  let firstDenied = -1;
  for (let count = 0, position = turn; count < workers.length; count++, position++) {
    if (position === workers.length) position = 0;
    const worker = workers[position];
    if (tires) tire(worker);
    if (worker.effort > 0) {
      worker.effort = Math.max(0, worker.effort - crew.workPerTick);
    } else if (worker.stride > plainStride && !hasPaving && worker.role !== 'runner') {
      // Most of a large crew is in mid-step, and this spares them the rest.
      worker.stride -= plainStride;
    } else if (isWalking(worker)) {
      const isOnPaving = hasPaving && site.grid.has(crew.indexOf(worker), FLOOR);
      const stride = isOnPaving ? pavedStride : plainStride;
      walk(site.nav, worker, worker.role === 'runner' ? Math.round(stride * runnerFactor) : stride, crew.occupants);
    } else if (worker.wakeAt <= state.tick) {
      if (crew.canSearch) decide(crew, worker);
      else if (firstDenied < 0) firstDenied = position;
    }
  }
  if (firstDenied >= 0) state.crew.turn = firstDenied;
}

/** Work drains stamina, and standing idle brings it back as slowly. One who has none left must go to bed. */
function tire(worker: Worker): void {
  if (worker.stamina === 0 || worker.job?.kind === 'rest') return;
  worker.stamina = worker.job ? worker.stamina - 1 : Math.min(FULL_STAMINA, worker.stamina + 1);
}

function decide(crew: Crew, worker: Worker): void {
  if (worker.job) rulesOf(worker.job).advance(crew, worker, worker.job);
  else lookForJob(crew, worker);
  if (worker.job) crew.searchLimit -= DECISION_COST;
}
