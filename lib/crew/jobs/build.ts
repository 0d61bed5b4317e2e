import { itemInTheWay, surveyClosing, type Closing } from '../../building/closing';
import { BUILD_SECONDS, isPaving, isSolid, type Blocker, type Blueprint } from '../../building/pieces';
import { isSupported } from '../../building/support';
import { centreOf } from '../../core/tiles';
import { isFor, type ItemType } from '../../items/items';
import { RAMP } from '../../nav/grid';
import { cellsTouchedFrom } from '../../people/playerShape';
import { has } from '../../town/modes';
import type { Crew, JobRules } from '../crew';
import { collect, haulingLabel, itemOf, toil, walkTo } from '../errands';
import type { JobOf, Worker } from '../worker';
import { makeWay } from './leave';

const WAIT_TICKS = 20;
/** A builder gives up after this many waits, so that no ring of waiters can last. */
const MOST_WAITS = 300;

export function touchesPlayer({ state, site }: Crew, cells: readonly number[]): boolean {
  return (
    has(state, 'town') &&
    cellsTouchedFrom(site.grid, state.player.position).some((cell) => cells.includes(site.grid.index(cell)))
  );
}

/** Why a blueprint should sleep rather than be built now, if it should. */
export function blockerOf(crew: Crew, { shutIn, stands, lost }: Closing): Blocker | null {
  if (shutIn) return shutIn.id;
  if (stands.length === 0) return 'trap';
  return lost.length > 0 && touchesPlayer(crew, lost) ? 'player' : null;
}

/** In a block of walls, builders stand on the outer side, so that none is on a cell that closes before their own. */
function outermost({ site: { outlook } }: Crew, stands: readonly number[]): number[] {
  const depth = Math.min(...stands.map((stand) => outlook.depthOf(stand)));
  return stands.filter((stand) => outlook.depthOf(stand) === depth);
}

/** Closing as soon as it is safe would turn a block into a maze, to be filled one dead end at a time. */
function isAheadOfInnerWall({ site }: Crew, index: number): boolean {
  return site.grid.sides.some((side) => {
    const inner =
      site.outlook.depthOf(index + side) > site.outlook.depthOf(index) && site.blueprints.at(index + side, 'upright');
    return inner && site.claims.has(inner.id);
  });
}

function giveUp(crew: Crew, worker: Worker, job: JobOf<'build'>, blocker: Blocker | null): void {
  crew.startJob(worker, { kind: 'clear', itemId: job.itemId });
  crew.site.blueprints.change(crew.site.blueprints.get(job.targetId)!, { blocker });
}

function finish(crew: Crew, worker: Worker, blueprint: Blueprint, itemType: ItemType): void {
  const { site } = crew;
  const index = site.grid.index(blueprint.at);
  // Only an item that nobody could walk to is still here; the builder hands it down.
  for (const item of isSolid(blueprint) ? site.items.at(index).toSorted((a, b) => a.id - b.id) : [])
    crew.moveItem(item, worker.at);
  site.build(blueprint, itemType, () => worker.at);
  worker.load = null;
  crew.endJob(worker);
  const footing = blueprint.kind === 'floor' ? index : index + site.grid.layer;
  const opensAWay =
    site.grid.has(index, RAMP) || (footing >= site.grid.layer && site.nav.connects(footing, crew.indexOf(worker)));
  // Upstairs, any new piece can change what would be shut in.
  if (opensAWay || (site.blueprints.aloft > 0 && !isPaving(blueprint))) site.blueprints.wake();
  crew.emit({ type: 'pieceBuilt', at: centreOf(blueprint.at), by: worker.id });
}

/** Going for the item, carrying it to the blueprint, working there, and waiting until the piece is safe to close. */
export function phaseOf(
  { load, effort }: Worker,
  { started }: JobOf<'build'>,
): 'fetching' | 'carrying' | 'working' | 'closing' {
  if (!started) return load ? 'carrying' : 'fetching';
  return effort > 0 ? 'working' : 'closing';
}

/** A builder waits only for what someone is seeing to: a claimed blueprint or item, or a worker on the move. */
function isWorthWaiting({ site }: Crew, job: JobOf<'build'>, { shutIn }: Closing, blocker: Blocker | null): boolean {
  const willClear = shutIn ? site.claims.has(shutIn.id) : blocker === null || !job.started;
  return willClear && job.waits < MOST_WAITS;
}

function close(crew: Crew, worker: Worker, job: JobOf<'build'>, closing: Closing, blocker: Blocker | null): void {
  const { site } = crew;
  const blueprint = site.blueprints.get(job.targetId)!;
  const region = crew.regionOf(worker);
  const item = blocker === null ? itemInTheWay(site, closing, region, job.itemId) : undefined;
  const isItemClaimed = item !== undefined && site.claims.has(item.id);
  if (item && !isItemClaimed && site.outlook.anchorOf(region) !== undefined) return giveUp(crew, worker, job, null);
  const isEarly = job.waits < MOST_WAITS - 1 && isAheadOfInnerWall(crew, site.grid.index(blueprint.at));
  if (blocker === null && !isItemClaimed && !isEarly && makeWay(crew, closing.lost))
    return finish(crew, worker, blueprint, itemOf(crew, worker, job.itemId)!.type);
  job.waits++;
  worker.wakeAt = crew.state.tick + WAIT_TICKS;
}

export const buildingPiece: JobRules<JobOf<'build'>> = {
  advance(crew, worker, job) {
    if (!collect(crew, worker, job.itemId)) return;
    const { site } = crew;
    const blueprint = site.blueprints.get(job.targetId)!;
    const closing = surveyClosing(site, blueprint, crew.regionOf(worker));
    if (closing.stands.length === 0 || !isSupported(site.grid, blueprint)) return giveUp(crew, worker, job, null);
    const blocker = blockerOf(crew, closing);
    if (!isWorthWaiting(crew, job, closing, blocker)) return giveUp(crew, worker, job, blocker);

    const stands = phaseOf(worker, job) === 'carrying' ? outermost(crew, closing.stands) : closing.stands;
    if (walkTo(crew, worker, site.grid.index(blueprint.at), stands) && toil(worker, job, BUILD_SECONDS))
      close(crew, worker, job, closing, blocker);
  },
  label: (crew, worker, job) => (job.started ? 'Building' : haulingLabel(crew, worker, job)),
  isSound(crew, worker, job) {
    const wanted = crew.site.blueprints.get(job.targetId)?.requiredItemType;
    const type = itemOf(crew, worker, job.itemId)?.type;
    const matches = type !== undefined && isFor('building', type) && (wanted === 'any' || wanted === type);
    return matches && (!job.started || worker.load !== null);
  },
};
