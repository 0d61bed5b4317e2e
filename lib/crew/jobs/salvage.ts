import { least, removeFrom } from '../../core/collections';
import { tilesApart, type Tile } from '../../core/tiles';
import { MATERIALS } from '../../tower/materials';
import type { Tower } from '../../tower/tower';
import { MCS_DOOR } from '../../town/places';
import type { Crew, JobRules } from '../crew';
import { canReach, walkTo } from '../errands';
import type { JobOf, Worker } from '../worker';

// A Fetcher picks up a dropped unit before going to a depot.

const droppedOf = ({ state }: Crew, id: number): Tower['dropped'][number] | undefined =>
  state.tower.dropped.find((unit) => unit.id === id);

/** Something may have been built where it fell, so it can be reached from beside too. */
function standsBy({ site: { grid } }: Crew, at: Tile): number[] {
  return [grid.groundIndex(at), ...grid.around(grid.groundIndex(at))];
}

export function findSalvage(crew: Crew, worker: Worker): void {
  const { claims, nav } = crew.site;
  const lying = crew.state.tower.dropped.filter(
    ({ id, at }) => !claims.has(id) && standsBy(crew, at).some((stand) => nav.connects(crew.indexOf(worker), stand)),
  );
  const unit = least(lying, ({ at }) => tilesApart(at, worker.at));
  if (unit && canReach(crew, worker, MCS_DOOR)) crew.startJob(worker, { kind: 'salvage', targetId: unit.id });
}

export const salvaging: JobRules<JobOf<'salvage'>> = {
  advance(crew, worker, { targetId }) {
    const unit = droppedOf(crew, targetId)!;
    if (!walkTo(crew, worker, crew.site.grid.groundIndex(unit.at), standsBy(crew, unit.at))) return;
    removeFrom(crew.state.tower.dropped, unit);
    crew.startJob(worker, { kind: 'fetch', material: unit.material });
    worker.load = { kind: 'unit', material: unit.material };
  },
  label: (crew, _worker, { targetId }) => `Fetching ${MATERIALS[droppedOf(crew, targetId)!.material].name}`,
  isSound: (crew, { load }, { targetId }) => !load && droppedOf(crew, targetId) !== undefined,
};
