import { least } from '../../core/collections';
import { tilesApart } from '../../core/tiles';
import { ticksIn } from '../../core/time';
import type { Item } from '../../items/items';
import { HOT } from '../../town/heat';
import { cratePrice, openOutlets, OUTLETS, roomAtOutlet, sellCrate, takesCrate } from '../../trade/outlets';
import type { OutletId } from '../../trade/trade';
import type { Crew, CrewState, JobRules } from '../crew';
import { canReach, collect, itemOf, walkToTile } from '../errands';
import type { JobOf, Worker } from '../worker';

/** A Runner goes to a hot district only if it pays this many times better. */
const HEAT_SHYNESS = 4;
/** Roughly the walk, in tiles, that every run takes before it reaches the streets. */
const LEAST_RUN_TILES = 20;

const CAUTION_TICKS = ticksIn(15);

/** No crate is carried out from just before an inspector visits the Yard until they have gone. */
export const isLyingLow = ({ street: { visit }, tick }: CrewState): boolean =>
  !!visit && tick >= visit.arrivesAt - CAUTION_TICKS;

export const freeCrates = ({ site }: Crew): Item[] =>
  site.building.items.filter(({ id, type }) => type === 'crate' && !site.claims.has(id));

/** The open outlets that have room, once those who are on their way have arrived. */
export function outletsWithRoom({ state }: Crew): OutletId[] {
  const coming = (id: OutletId): number =>
    state.crew.workers.filter(({ job }) => job?.kind === 'run' && job.outlet === id).length;
  return openOutlets(state).filter((id) => roomAtOutlet(state, id) > coming(id));
}

/** Takes the crate and the outlet that pay best for the walk. */
export function findRunning(crew: Crew, worker: Worker): void {
  const { state, site } = crew;
  const region = crew.regionOf(worker);
  if (site.ledger.count(region, 'free', 'crate') === 0 || isLyingLow(state)) return;
  const outlets = outletsWithRoom(crew).filter((id) => canReach(crew, worker, OUTLETS[id].door));
  const runs = freeCrates(crew)
    .filter(({ at }) => site.regionOf(at) === region)
    .sort((a, b) => a.id - b.id)
    .flatMap((crate) =>
      outlets.filter((id) => takesCrate(state, id, crate.soda!)).map((outlet) => ({ crate, outlet })),
    );
  const best = least(runs, ({ crate, outlet }) => {
    const tiles = LEAST_RUN_TILES + tilesApart(worker.at, crate.at) + tilesApart(crate.at, OUTLETS[outlet].door);
    return (tiles * (state.heat[outlet] >= HOT ? HEAT_SHYNESS : 1)) / cratePrice(state, outlet, crate.soda!);
  });
  if (best) crew.startJob(worker, { kind: 'run', itemId: best.crate.id, outlet: best.outlet });
}

export const running: JobRules<JobOf<'run'>> = {
  advance(crew, worker, { itemId, outlet }) {
    if (!collect(crew, worker, itemId) || !walkToTile(crew, worker, OUTLETS[outlet].door)) return;
    const { soda } = itemOf(crew, worker, itemId)!;
    worker.load = null;
    crew.endJob(worker);
    sellCrate(crew.state, outlet, soda!, worker.id, crew.emit);
  },
  label: (_crew, { load }, { outlet }) => (load ? `Running to ${OUTLETS[outlet].name}` : 'Fetching a Crate'),
  isSound: (crew, worker, { itemId, outlet }) =>
    itemOf(crew, worker, itemId)?.type === 'crate' && crew.state.trade.outlets[outlet] !== undefined,
};
