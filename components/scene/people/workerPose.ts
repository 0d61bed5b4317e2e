import { PIECES } from '../../../lib/building/pieces';
import type { Site } from '../../../lib/building/site';
import { stationOf } from '../../../lib/building/stations';
import { centreOf, LEVEL_METRES, sameTile, type Cell, type Point } from '../../../lib/core/tiles';
import { isSeat } from '../../../lib/crew/jobs/lounge';
import { DORM_BEDS } from '../../../lib/crew/jobs/rest';
import { runnersPace, stridePerTick } from '../../../lib/crew/workDay';
import type { Worker } from '../../../lib/crew/worker';
import type { Game } from '../../../lib/game/game';
import { FLOOR, RAMP } from '../../../lib/nav/grid';
import { stepRise, stepX, stepZ } from '../../../lib/nav/route';
import { pointOf, shareLeft } from '../../../lib/people/walker';
import { DORM_DOOR, MCS, placeOf } from '../../../lib/town/places';
import { SEAT_HEIGHT } from '../../models/houses/furniture';
import { spread } from '../../models/kit';
import { yawToward } from '../../models/props/props';
import { BED_HEIGHT } from '../../models/props/yard';
import { frame } from '../frame';
import { keepAside, type Pose } from './figure';

const DORM = centreOf(placeOf('dorm'));
const BUNKS = spread(DORM_BEDS, 7.4);

function lieDown(pose: Pose, { x, y, z }: Point, yaw: number): void {
  Object.assign(pose, {
    x: x + Math.sin(yaw) * 0.7,
    y: y + BED_HEIGHT + 0.08,
    z: z + Math.cos(yaw) * 0.7,
    yaw,
    doing: 'sleeping',
  });
}

/** Puts someone on the seat or into the bed in a cell, if there is one for these uses. Returns whether there was. */
export function settle({ pieces }: Site, at: Cell, pose: Pose, uses: readonly string[]): boolean {
  const piece = pieces.inCell(at).find(({ kind }) => uses.includes(PIECES[kind].use ?? ''));
  if (!piece) return false;
  const [middle, yaw] = [centreOf(at), yawToward(piece.facing)];
  if (isSeat(piece)) Object.assign(pose, middle, { y: middle.y + SEAT_HEIGHT - 0.28, yaw, doing: 'sitting' });
  else lieDown(pose, middle, yaw);
  return true;
}

/** The middle of what a working worker faces. */
function workAt({ site }: Game, { job, at }: Worker): Point {
  if (job?.kind === 'tower') return centreOf(MCS);
  const station = job?.kind === 'craft' && stationOf(site, job.targetId);
  if (station) return centreOf(station.footprint);
  const target =
    job && 'targetId' in job
      ? (site.blueprints.get(job.targetId)?.at ?? site.building.marks.find(({ id }) => id === job.targetId))
      : undefined;
  return centreOf(target ?? { x: at.x, z: at.z - 1 });
}

/** Writes where and how to draw each worker: between ticks, part-way through a step, up a ramp or in bed. */
export function poser(game: Game): (worker: Worker, position: number, pose: Pose) => void {
  const { grid, nav } = game.site;
  const strides = [stridePerTick(game.world, false), stridePerTick(game.world, true)];
  const runnerFactor = runnersPace(game.world);
  return (worker, position, pose) => {
    const { at, step, stride, job, id } = worker;
    const index = grid.index(at);
    const further =
      strides[Number(grid.has(index, FLOOR))] * (worker.role === 'runner' ? runnerFactor : 1) * frame.alpha;
    const left = shareLeft(worker, further);
    const onRamp = grid.has(index, RAMP);
    const offRamp = grid.has(index - nav.offsetOf(step), RAMP);
    const drop = stepRise(step) * LEVEL_METRES + Number(onRamp) - Number(offRamp);
    // A ramp's slope begins at its edge, half-way through the step.
    const slope = onRamp === offRamp ? left : onRamp ? Math.min(1, left * 2) : Math.max(0, left * 2 - 1);
    ({ x: pose.x, z: pose.z } = pointOf(worker, further));
    keepAside(pose, id);
    pose.y = at.level * LEVEL_METRES + Number(onRamp) - drop * slope;
    pose.yaw = Math.atan2(stepX(step), stepZ(step));
    pose.doing = stride > 0 ? 'walking' : 'standing';
    // Only a slip leaves effort to be made with no job.
    if (!job && worker.effort > 0) Object.assign(pose, { y: pose.y + 0.25, doing: 'sleeping' });
    if (stride === 0 && !job) settle(game.site, at, pose, ['sit']);
    if (stride > 0 || !job || !('started' in job) || !job.started) return;
    if (job.kind === 'rest') {
      const bed = sameTile(at, DORM_DOOR)
        ? { x: DORM.x + BUNKS[position % DORM_BEDS], y: 0.26, z: DORM.z + 0.85 }
        : centreOf(at);
      if (!settle(game.site, at, pose, ['sleep'])) lieDown(pose, bed, 0);
    } else if (worker.effort > 0 || job.kind === 'tower') {
      const { x, z } = workAt(game, worker);
      pose.yaw = Math.atan2(x - pose.x, z - pose.z);
      pose.doing = 'working';
    }
  };
}
