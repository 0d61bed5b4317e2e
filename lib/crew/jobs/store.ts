import { perRevision } from '../../building/perRevision';
import { roomAt } from '../../building/storage';
import { least, NOTHING } from '../../core/collections';
import { onGround, tilesApart, type Tile } from '../../core/tiles';
import { ITEM_TYPES, type ItemType } from '../../items/items';
import { ITEMS_PER_TILE } from '../../items/stockpiles';
import type { Crew, JobRules } from '../crew';
import { collect, haulingLabel, itemOf, nearestItem, walkToTile } from '../errands';
import type { JobOf, Worker } from '../worker';

/** Whether a stockpile tile has room for one more of a type, once the others on their way there have arrived. */
function hasRoom(crew: Crew, worker: Worker, tile: Tile, type: ItemType): boolean {
  const index = crew.site.grid.groundIndex(tile);
  const room = roomAt(crew.site, index, type);
  if (room === 0 || crew.site.nav.region(index) !== crew.regionOf(worker)) return false;
  const coming = crew.underWay.get(index).filter((other) => other !== worker);
  const isSameType = (other: Worker): boolean =>
    itemOf(crew, other, (other.job as JobOf<'store'>).itemId)?.type === type;
  return room > coming.length && coming.every(isSameType);
}

/** The tiles that have room for each type, leaving aside what is on its way. */
const withRoomFor = perRevision(
  (site) => {
    const tiles = site.building.stockpiles.flatMap((stockpile) => stockpile.tiles);
    const roomy = tiles.filter((tile) => site.items.at(site.grid.groundIndex(tile)).length < ITEMS_PER_TILE);
    return new Map(
      ITEM_TYPES.map((type) => [type, roomy.filter((tile) => roomAt(site, site.grid.groundIndex(tile), type) > 0)]),
    );
  },
  ({ items, blueprints }) => items.revision + blueprints.revision,
);

/** The nearest tile with room, a begun pile before an empty tile so that piles do not thin out. */
function tileFor(crew: Crew, worker: Worker, type: ItemType, from: Tile): Tile | undefined {
  const { items, grid } = crew.site;
  const tiles = withRoomFor(crew.site)
    .get(type)!
    .filter((tile) => hasRoom(crew, worker, tile, type));
  return least(tiles, (tile) => tilesApart(tile, from) + (items.at(grid.groundIndex(tile)).length > 0 ? 0 : 6));
}

export function findStoring(crew: Crew, worker: Worker): void {
  const { site } = crew;
  const region = crew.regionOf(worker);
  const types = (site.stockpiles.tileCount > 0 ? site.ledger.types(region, 'stray') : NOTHING).filter((type) => {
    const isWantedNow = site.ledger.count(region, 'ready', type) + site.ledger.count(region, 'ready', 'any') > 0;
    if (isWantedNow && !site.ledger.canSpare(region, type)) return false;
    return withRoomFor(site)
      .get(type)!
      .some((tile) => hasRoom(crew, worker, tile, type));
  });
  if (types.length === 0) return;
  const { item, route } = nearestItem(crew, worker, types, (each) => !site.stockpiles.holds(each))!;
  crew.startJob(worker, {
    kind: 'store',
    itemId: item.id,
    to: { ...tileFor(crew, worker, item.type, item.at)! },
  });
  worker.route = route;
}

/** How many of a type are claimed only to be put in a stockpile, and will be free again. */
export function beingStored(crew: Crew, type: ItemType): number {
  return crew.underWay
    .all()
    .filter((worker) => worker.job?.kind === 'store' && itemOf(crew, worker, worker.job.itemId)?.type === type).length;
}

/** Has the carriers look again at where they are going, after stockpiles changed. */
export function rerouteCarriers(crew: Crew): void {
  for (const worker of crew.state.crew.workers) if (worker.job?.kind === 'store') worker.route = [];
}

export const storing: JobRules<JobOf<'store'>> = {
  advance(crew, worker, job) {
    const type = itemOf(crew, worker, job.itemId)!.type;
    if (!hasRoom(crew, worker, job.to, type)) {
      const to = worker.load && tileFor(crew, worker, type, worker.at);
      if (to) crew.startJob(worker, { ...job, to: { ...to } });
      else if (worker.load) crew.startJob(worker, { kind: 'clear', itemId: job.itemId });
      else crew.endJob(worker);
    } else if (collect(crew, worker, job.itemId) && walkToTile(crew, worker, job.to)) {
      crew.endJob(worker);
    }
  },
  label: haulingLabel,
  isSound: (crew, worker, job) =>
    itemOf(crew, worker, job.itemId) !== undefined && crew.site.grid.contains(onGround(job.to)),
};
