import type { Mark } from '../../building/building';
import { HARVESTS } from '../../building/harvests';
import { removeMark } from '../../building/marks';
import { least, removeFrom } from '../../core/collections';
import { centreOf, onGround, sameTile, tilesApart, type Tile } from '../../core/tiles';
import type { Obstacle } from '../../town/obstacles';
import type { Crew, JobRules } from '../crew';
import { toil, walkTo } from '../errands';
import type { JobOf, Worker } from '../worker';

const markOf = (crew: Crew, job: JobOf<'harvest'>): Mark | undefined =>
  crew.site.building.marks.find(({ id }) => id === job.targetId);
const obstacleAt = (crew: Crew, mark: Mark): Obstacle => crew.state.obstacles.find((each) => sameTile(each, mark))!;

function standsBeside({ site: { grid } }: Crew, mark: Mark): number[] {
  return grid.sides.map((side) => grid.groundIndex(mark) + side);
}

export function unmark(crew: Crew, at: Tile): void {
  const mark = crew.site.building.marks.find((each) => sameTile(each, at))!;
  crew.revoke(mark.id);
  removeMark(crew.site, mark);
}

export const canReachMark = (crew: Crew, worker: Worker, mark: Mark): boolean =>
  standsBeside(crew, mark).some((stand) => crew.site.nav.connects(crew.indexOf(worker), stand));

export function findHarvesting(crew: Crew, worker: Worker): void {
  const { building, claims } = crew.site;
  if (building.marks.length === 0) return;
  const isOpen = (mark: Mark): boolean => !claims.has(mark.id) && canReachMark(crew, worker, mark);
  const mark = least(building.marks.filter(isOpen), (each) => tilesApart(each, worker.at));
  if (mark) crew.startJob(worker, { kind: 'harvest', targetId: mark.id, started: false });
}

export const harvesting: JobRules<JobOf<'harvest'>> = {
  advance(crew, worker, job) {
    const { site, state } = crew;
    const mark = markOf(crew, job)!;
    const obstacle = obstacleAt(crew, mark);
    const { output, yields, seconds } = HARVESTS[obstacle.kind];
    if (!walkTo(crew, worker, site.grid.groundIndex(mark), standsBeside(crew, mark)) || !toil(worker, job, seconds))
      return;
    crew.endJob(worker);
    removeMark(site, mark);
    removeFrom(state.obstacles, obstacle);
    site.setBlocked([mark], false);
    site.items.make(output, yields, onGround(mark));
    crew.emit({ type: 'tileCleared', at: centreOf(mark), by: worker.id });
  },
  label: (crew, _, job) => HARVESTS[obstacleAt(crew, markOf(crew, job)!).kind].doing,
  isSound: (crew, worker, job) => markOf(crew, job) !== undefined && !worker.load,
};
