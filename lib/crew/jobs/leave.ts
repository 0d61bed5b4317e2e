import { surveyClosing } from '../../building/closing';
import type { Crew, JobRules } from '../crew';
import { isWalking, type JobOf, type Worker } from '../worker';
import { walkOutside } from './clear';

/** Asks everyone on these cells to get off them. Returns whether they are empty now. */
export function makeWay(crew: Crew, cells: readonly number[]): boolean {
  const inTheWay: Worker[] = [];
  for (const cell of cells) for (const worker of crew.occupants.get(cell)) inTheWay.push(worker);
  if (inTheWay.length === 0) return true;
  const lost = new Set(cells);
  for (const worker of inTheWay.sort((a, b) => a.id - b.id)) {
    if (isWalking(worker) || worker.effort > 0) continue;
    if (worker.job?.kind === 'build' && worker.job.started) changeStand(crew, worker, worker.job, lost);
    else if (!worker.job || worker.job.kind === 'rest') sendOff(crew, worker, lost);
  }
  return false;
}

/** A builder who is itself waiting to close a wall yields by moving to another of that wall's sides. */
function changeStand(crew: Crew, worker: Worker, job: JobOf<'build'>, lost: ReadonlySet<number>): void {
  const { site } = crew;
  const blueprint = site.blueprints.get(job.targetId)!;
  const stands = surveyClosing(site, blueprint, crew.regionOf(worker)).stands.filter((stand) => !lost.has(stand));
  const route = site.nav.route(crew.indexOf(worker), site.grid.index(blueprint.at), stands);
  if (route) worker.route = route;
  else crew.startJob(worker, { kind: 'clear', itemId: job.itemId });
}

function sendOff(crew: Crew, worker: Worker, lost: ReadonlySet<number>): void {
  crew.startJob(worker, { kind: 'leave' });
  if (!walkOutside(crew, worker)) return;
  worker.route = crew.site.nav.nearest(crew.indexOf(worker), (index) => !lost.has(index))?.route ?? [];
}

export const leaving: JobRules<JobOf<'leave'>> = {
  advance: (crew, worker) => crew.endJob(worker),
  label: () => 'Making Way',
  isSound: (_, worker) => !worker.load,
};
