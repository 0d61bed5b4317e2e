import { itemInTheWay, surveyClosing, type Closing } from '../../building/closing';
import { BUILD_SECONDS, isSolid, type Blocker, type Blueprint } from '../../building/pieces';
import { isSupported } from '../../building/support';
import type { BuildingItem } from '../../items/items';
import { cellsTouchedFrom } from '../../people/playerShape';
import { has } from '../../town/modes';
import type { Crew, JobRules } from '../crew';
import { collect, haulingLabel, itemOf, toil, walkTo } from '../errands';
import type { JobOf, Worker } from '../worker';
import { makeWay } from './leave';

const WAIT_TICKS = 20;
/** A builder gives up after this many waits, so that no ring of waiters can last. */
const MOST_WAITS = 300;

function touchesPlayer({ state, site }: Crew, cells: readonly number[]): boolean {
  return (
    has(state, 'town') && cellsTouchedFrom(state.player.position).some((cell) => cells.includes(site.grid.index(cell)))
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
    const inner = site.outlook.depthOf(index + side) > site.outlook.depthOf(index) && site.blueprintAt(index + side);
    return inner && site.claims.has(inner.id);
  });
}

function giveUp(crew: Crew, worker: Worker, job: JobOf<'build'>, blocker: Blocker | null): void {
  crew.startJob(worker, { kind: 'clear', itemId: job.itemId });
  crew.site.changeBlueprint(crew.site.blueprints.get(job.targetId)!, { blocker });
}

function finish(crew: Crew, worker: Worker, blueprint: Blueprint, itemType: BuildingItem): void {
  const { site } = crew;
  const { kind, at, facing } = blueprint;
  const index = site.grid.index(at);
  // Only an item that nobody could walk to is still here; the builder hands it down.
  for (const item of isSolid(blueprint) ? site.itemsAt.get(index).toSorted((a, b) => a.id - b.id) : [])
    crew.moveItem(item, worker.at);
  site.buildPiece(blueprint, { kind, at, facing, itemType });
  worker.load = null;
  crew.endJob(worker);
  const footing = kind === 'floor' ? index : index + site.grid.layer;
  const opensAWay = kind === 'ramp' || (footing >= site.grid.layer && site.nav.connects(footing, crew.indexOf(worker)));
  // Upstairs, any new piece can change what would be shut in.
  if (opensAWay || site.blueprintsAloft > 0) site.wake();
  crew.emit({ type: 'pieceBuilt', at });
}

export const buildingPiece: JobRules<JobOf<'build'>> = {
  advance(crew, worker, job) {
    if (!collect(crew, worker, job.itemId)) return;
    const { site } = crew;
    const blueprint = site.blueprints.get(job.targetId)!;
    const index = site.grid.index(blueprint.at);
    const region = crew.regionOf(worker);
    const closing = surveyClosing(site, blueprint, region);
    if (closing.stands.length === 0 || !isSupported(site.grid, index, blueprint.kind))
      return giveUp(crew, worker, job, null);

    // It waits only for what someone is seeing to: a claimed blueprint or item, or a worker on the move.
    const blocker = blockerOf(crew, closing);
    const willClear = closing.shutIn ? site.claims.has(closing.shutIn.id) : blocker === null || !job.started;
    if (!willClear || job.waits >= MOST_WAITS) return giveUp(crew, worker, job, blocker);
    if (!walkTo(crew, worker, index, job.started ? closing.stands : outermost(crew, closing.stands))) return;
    if (!toil(worker, job, BUILD_SECONDS)) return;

    const item = blocker === null ? itemInTheWay(site, closing, region, job.itemId) : undefined;
    if (item && !site.claims.has(item.id) && site.outlook.anchorOf(region) !== undefined)
      return giveUp(crew, worker, job, null);
    const mustWait =
      blocker !== null ||
      (item && site.claims.has(item.id)) ||
      (job.waits < MOST_WAITS - 1 && isAheadOfInnerWall(crew, index));
    if (!mustWait && makeWay(crew, closing.lost)) {
      return finish(crew, worker, blueprint, itemOf(crew, worker, job.itemId)!.type as BuildingItem);
    }
    job.waits++;
    worker.wakeAt = crew.state.tick + WAIT_TICKS;
  },
  label: (crew, worker, job) => (job.started ? 'Building' : haulingLabel(crew, worker, job)),
  isSound(crew, worker, job) {
    const wanted = crew.site.blueprints.get(job.targetId)?.requiredItemType;
    const type = itemOf(crew, worker, job.itemId)?.type;
    const matches = type !== undefined && type !== 'clay' && (wanted === 'any' || wanted === type);
    return matches && (!job.started || worker.load !== null);
  },
};
