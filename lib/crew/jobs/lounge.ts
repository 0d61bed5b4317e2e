import { perRevision } from '../../building/perRevision';
import { PIECES, type Piece, type Placement } from '../../building/pieces';
import { least } from '../../core/collections';
import { tilesApart } from '../../core/tiles';
import type { Crew, JobRules } from '../crew';
import { walkTo } from '../errands';
import type { JobOf, Worker } from '../worker';

/** Near enough that the walk keeps nobody from work for long. */
const NEAR_TILES = 8;

export const isSeat = (piece: Placement | undefined): boolean => !!piece && PIECES[piece.kind].use === 'sit';

const seatsOf = perRevision((site) => site.building.pieces.filter(isSeat).sort((a, b) => a.id - b.id));

/** Sends a worker who has nothing to do to a free seat, if there is one close by. */
export function findSeat(crew: Crew, worker: Worker): void {
  const { site, occupants } = crew;
  // While anything is being built, a sitter could be in its way again and again.
  if (site.building.blueprints.length > 0) return;
  const seats = seatsOf(site);
  if (seats.length === 0 || isSeat(site.pieces.at(crew.indexOf(worker), 'upright'))) return;
  const isFree = ({ id, at }: Piece): boolean =>
    tilesApart(at, worker.at) <= NEAR_TILES &&
    !site.claims.has(id) &&
    occupants.get(site.grid.index(at)).length === 0 &&
    site.regionOf(at) === crew.regionOf(worker);
  const seat = least(seats.filter(isFree), ({ at }) => tilesApart(at, worker.at));
  if (seat) crew.startJob(worker, { kind: 'lounge', targetId: seat.id });
}

export const lounging: JobRules<JobOf<'lounge'>> = {
  advance(crew, worker, { targetId }) {
    if (walkTo(crew, worker, crew.site.grid.index(crew.site.pieces.get(targetId)!.at))) crew.endJob(worker);
  },
  label: () => 'Idle',
  isSound: (crew, worker, { targetId }) => isSeat(crew.site.pieces.get(targetId)) && !worker.load,
};
