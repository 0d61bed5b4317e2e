import { centreOf, LEVEL_METRES, sameTile, TILE_METRES, type Point } from '../../lib/core/tiles';
import { DORM_BEDS } from '../../lib/crew/jobs/rest';
import { stridePerTick } from '../../lib/crew/workDay';
import type { Worker } from '../../lib/crew/worker';
import type { Game } from '../../lib/game/game';
import { FLOOR, RAMP } from '../../lib/nav/grid';
import { stepLength, stepRise, stepX, stepZ } from '../../lib/nav/route';
import { STRIDE_SCALE } from '../../lib/people/walker';
import { DORM_DOOR, MCS, placeOf } from '../../lib/town/places';
import { spread } from '../models/kit';
import { BED_HEIGHT } from '../models/props/yard';
import { frame } from './frame';

export interface Pose extends Point {
  yaw: number;
  doing: 'standing' | 'walking' | 'working' | 'sleeping';
}

const DORM = centreOf(placeOf('dorm'));
const BUNKS = spread(DORM_BEDS, 7.4);

/** The middle of what a working worker faces. */
function workAt({ site }: Game, { job, at }: Worker): Point {
  if (job?.kind === 'tower') return centreOf(MCS);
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
  return (worker, position, pose) => {
    const { at, step, stride, job, id } = worker;
    const index = grid.index(at);
    const left =
      Math.max(0, stride - strides[Number(grid.has(index, FLOOR))] * frame.alpha) / (stepLength(step) * STRIDE_SCALE);
    const [onRamp, offRamp] = [grid.has(index, RAMP), grid.has(index - nav.offsetOf(step), RAMP)];
    const drop = stepRise(step) * LEVEL_METRES + Number(onRamp) - Number(offRamp);
    // A ramp's slope begins at its edge, half-way through the step.
    const slope = onRamp === offRamp ? left : onRamp ? Math.min(1, left * 2) : Math.max(0, left * 2 - 1);
    // Workers pass through each other, so each keeps a little to one side of the tile's middle.
    pose.x = (at.x + 0.5 - stepX(step) * left) * TILE_METRES + Math.sin(id * 2.4) * 0.45;
    pose.z = (at.z + 0.5 - stepZ(step) * left) * TILE_METRES + Math.cos(id * 2.4) * 0.45;
    pose.y = at.level * LEVEL_METRES + Number(onRamp) - drop * slope;
    pose.yaw = Math.atan2(stepX(step), stepZ(step));
    pose.doing = stride > 0 ? 'walking' : 'standing';
    if (stride > 0 || !job || !('started' in job) || !job.started) return;
    if (job.kind === 'rest') {
      const bed = sameTile(at, DORM_DOOR)
        ? { x: DORM.x + BUNKS[position % DORM_BEDS], y: 0.26, z: DORM.z + 0.85 }
        : centreOf(at);
      Object.assign(pose, { x: bed.x, y: bed.y + BED_HEIGHT + 0.08, z: bed.z + 0.7, yaw: 0, doing: 'sleeping' });
    } else if (worker.effort > 0 || job.kind === 'tower') {
      const { x, z } = workAt(game, worker);
      Object.assign(pose, { yaw: Math.atan2(x - pose.x, z - pose.z), doing: 'working' });
    }
  };
}
