import { homeGroundIn } from '../building/landing';
import { roomBeds } from '../building/rooms';
import { sum } from '../core/collections';
import { accept, refuse, type Result } from '../core/result';
import { onGround, sameTile, tilesApart, type Tile } from '../core/tiles';
import { takeId } from '../items/supplies';
import { has } from '../town/modes';
import { factorOf } from '../town/perks';
import { CAMP, DORM_DOOR } from '../town/places';
import { pay } from '../town/wallet';
import type { Crew } from './crew';
import { DORM_BEDS } from './jobs/rest';
import { NAMES, newWorker, workerName, type Role, type Worker } from './worker';

export const SANDBOX_CREW_LIMIT = 1000;

/** The price of the next hire, after so many. */
export const hirePrice = (hires: number): number => 200 + 25 * hires + 50 * hires * hires;

export function crewLimit({ state, site }: Crew): number {
  if (!has(state, 'prices')) return SANDBOX_CREW_LIMIT;
  return Math.floor(DORM_BEDS * factorOf(state, 'dormBeds')) + roomBeds(site).length;
}

export function enlist(crew: Crew, role: Role, at: Tile): void {
  const { workers } = crew.state.crew;
  const isNameTaken = (id: number): boolean =>
    workers.length < NAMES.length && workers.some((other) => workerName(other.id) === workerName(id));
  let id = takeId(crew.site.building);
  while (isNameTaken(id)) id = takeId(crew.site.building);
  crew.add(newWorker(id, role, onGround(at)));
}

/** Where new hires appear: at the dorm's door, and if they are many, on the open ground around it. */
function musterOf({ site }: Crew): Tile[] {
  const around = homeGroundIn(site, CAMP).filter((tile) => !sameTile(tile, DORM_DOOR));
  return [DORM_DOOR, ...around.sort((a, b) => tilesApart(a, DORM_DOOR) - tilesApart(b, DORM_DOOR))];
}

export function hire(crew: Crew, role: Role, count: number): Result {
  const roster = crew.state.crew;
  if (roster.workers.length + count > crewLimit(crew)) {
    const sandbox = !has(crew.state, 'prices');
    return refuse(
      sandbox ? `The sandbox holds ${SANDBOX_CREW_LIMIT} workers.` : 'Every bed is taken. Build a room to add more.',
    );
  }
  const prices = Array.from({ length: count }, (_, n) => hirePrice(roster.hires + n));
  const paid = pay(crew.state, sum(prices));
  if (!paid.ok) return paid;
  roster.hires += count;
  const muster = musterOf(crew);
  for (let hired = 0; hired < count; hired++) enlist(crew, role, muster[hired % muster.length]);
  return paid;
}

/** A loaded Fetcher delivers first; any other job ends at once. */
export function changeRole(crew: Crew, worker: Worker, role: Role): Result {
  if (worker.role === role) return refuse('That is their role already.');
  worker.role = role;
  if (worker.load?.kind !== 'unit' && worker.job?.kind !== 'rest') crew.endJob(worker);
  return accept();
}
