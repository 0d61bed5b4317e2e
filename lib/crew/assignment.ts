import type { Crew, JobRules } from './crew';
import { findBrewing } from './jobs/brew';
import { buildingPiece } from './jobs/build';
import { clearing } from './jobs/clear';
import { crafting, findCrafting } from './jobs/craft';
import { fetching, findFetching } from './jobs/fetch';
import { findBuilding } from './jobs/findBuilding';
import { findHarvesting, harvesting } from './jobs/harvest';
import { leaving } from './jobs/leave';
import { findSeat, lounging } from './jobs/lounge';
import { findRest, resting } from './jobs/rest';
import { findRunning, running } from './jobs/run';
import { findSalvage, salvaging } from './jobs/salvage';
import { findStoring, storing } from './jobs/store';
import { findTowerWork, raisingTower } from './jobs/tower';
import { ROLES, type Job, type JobOf, type Role, type Worker } from './worker';

const JOB_RULES: { [Kind in Job['kind']]: JobRules<JobOf<Kind>> } = {
  fetch: fetching,
  salvage: salvaging,
  tower: raisingTower,
  build: buildingPiece,
  clear: clearing,
  store: storing,
  craft: crafting,
  run: running,

  harvest: harvesting,
  lounge: lounging,
  leave: leaving,
  rest: resting,
};

export const rulesOf = (job: Job): JobRules<Job> => JOB_RULES[job.kind];

/** Gives the worker a job if there is one of its kind. */
type Finder = (crew: Crew, worker: Worker) => void;

const CHORES: readonly Finder[] = [findCrafting, findHarvesting, findStoring];
const PRIORITIES: Record<Exclude<Role, 'builder'>, readonly Finder[]> = {
  fetcher: [findSalvage, findFetching],
  brewer: [findBrewing],
  runner: [findRunning],
};
const BUILDER_PRIORITIES: readonly Finder[] = [findTowerWork, findBuilding, ...CHORES];
/** Every fifth job, each kind of chore in turn comes before blueprints, so that none starves. */
const FAIR_PRIORITIES = CHORES.map((chore) => [...new Set([findTowerWork, chore, ...BUILDER_PRIORITIES])]);
const FAIR_EVERY = 5;
const LOOK_TICKS = 30;

function prioritiesOf({ role, jobsTaken }: Worker): readonly Finder[] {
  if (role !== 'builder') return PRIORITIES[role];
  const isFairTurn = jobsTaken % FAIR_EVERY === FAIR_EVERY - 1;
  return isFairTurn ? FAIR_PRIORITIES[Math.floor(jobsTaken / FAIR_EVERY) % CHORES.length] : BUILDER_PRIORITIES;
}

/** Whether there is work depends only on role and region, so on each tick one worker who finds none speaks for the rest. */
function findWork(crew: Crew, worker: Worker): void {
  const kind = crew.regionOf(worker) * ROLES.length + ROLES.indexOf(worker.role);
  if (crew.withoutWork.has(kind)) return;
  for (const find of prioritiesOf(worker)) {
    find(crew, worker);
    if (worker.job || !crew.canSearch) return;
  }
  crew.withoutWork.add(kind);
}

export function lookForJob(crew: Crew, worker: Worker): void {
  findRest(crew, worker);
  if (!worker.job) findWork(crew, worker);
  if (worker.job) worker.jobsTaken++;
  if (worker.job || !crew.canSearch) return;
  findSeat(crew, worker);
  if (worker.job) return;
  // Idle workers look twice a second, each on its own tick so that the cost is even.
  const { tick } = crew.state;
  worker.wakeAt = tick + LOOK_TICKS - ((tick + worker.id) % LOOK_TICKS);
}
