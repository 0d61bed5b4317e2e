import { TOP_FLOOR } from '../../tower/materials';
import { canStartFloor, workOnFloor } from '../../tower/tower';
import { has } from '../../town/modes';
import { MCS_DOOR } from '../../town/places';
import type { Crew, JobRules } from '../crew';
import { canReach, walkToTile } from '../errands';
import type { JobOf, Worker } from '../worker';
import { recallFetchers } from './fetch';

/** What a job claims to have the tower to itself. */
export const TOWER_ID = 0;

const isWaitingFor = (crew: Crew, worker: Worker): boolean =>
  !crew.site.claims.has(TOWER_ID) && canStartFloor(crew.state.tower) && canReach(crew, worker, MCS_DOOR);

/** No Builder sleeps while the story's last floor, and so its ending, waits for one. */
export const isCalledOut = (crew: Crew, worker: Worker): boolean =>
  crew.state.tower.floorsBuilt === TOP_FLOOR - 1 &&
  has(crew.state, 'goals') &&
  worker.role === 'builder' &&
  isWaitingFor(crew, worker);

export function findTowerWork(crew: Crew, worker: Worker): void {
  if (isWaitingFor(crew, worker)) crew.startJob(worker, { kind: 'tower', targetId: TOWER_ID, started: false });
}

export const raisingTower: JobRules<JobOf<'tower'>> = {
  advance(crew, worker, job) {
    if (!canStartFloor(crew.state.tower)) return crew.endJob(worker);
    job.started = walkToTile(crew, worker, MCS_DOOR);
    if (!job.started || !workOnFloor(crew.state, crew.workPerTick, worker.id, crew.emit)) return;
    crew.endJob(worker);
    recallFetchers(crew);
  },
  label: () => 'Building',
  isSound: (crew, worker, job) => has(crew.state, 'town') && job.targetId === TOWER_ID && !worker.load,
};
