import { homeGroundIn } from '../building/landing';
import { perRevision } from '../building/perRevision';
import { roomsOf } from '../building/rooms';
import type { Site } from '../building/site';
import { breweryStations, type Station } from '../building/stations';
import type { Emit } from '../core/events';
import { area, centreOf, grown, onGround, sameCell, tilesApart, type Cell, type Tile } from '../core/tiles';
import { ticksIn, workIn } from '../core/time';
import type { Crew } from '../crew/crew';
import { sealTicksLeft } from '../crew/jobs/brew';
import type { Worker } from '../crew/worker';
import { STATIONS } from '../items/processes';
import { detourFrom } from '../nav/detour';
import { WALL } from '../nav/grid';
import { cellsAlong } from '../nav/route';
import { isInSight } from '../nav/sight';
import { isRaidOn } from '../story/plot';
import { districtAt } from '../town/districts';
import { HOT } from '../town/heat';
import { factorOf } from '../town/perks';
import type { Inspector, StreetState } from './street';
import { isWithin, SIGHT_TILES, witnesses } from './watch';

// The building firm is a front: what inspectors do about a brewery that they can see.

const BETWEEN_VISITS_TICKS = ticksIn(240);
/** The Chief Inspector closes in as the plot goes on. */
const SOONER_PER_LINE_TICKS = ticksIn(6);
export const VISIT_NOTICE_TICKS = ticksIn(45);
const VISIT_TICKS = ticksIn(70);
const SEAL_TICKS = ticksIn(120);
const LOOK_TICKS = 10;
/** Whoever carries a crate goes round, or else hangs back, rather than walk into sight within so many steps. */
const WARY_STEPS = 3;
/** In the street, a crate is only taken from this close. */
const PASSING_TILES = 1;
const HANGING_BACK_SECONDS = 0.5;

export const isVisiting = ({ street: { visit }, tick }: StreetState): boolean =>
  visit !== null && tick >= visit.arrivesAt;

const indoorsOf = perRevision(
  (site) =>
    new Set(
      roomsOf(site).flatMap(({ cells, isWalled }) => (isWalled ? cells.map((cell) => site.grid.index(cell)) : [])),
    ),
);

/** The ground round a cell that an inspector can walk to without going indoors. */
export function groundAround(site: Site, at: Tile, tiles: number): Cell[] {
  return homeGroundIn(site, grown(area(at.x, at.z), tiles))
    .map(onGround)
    .filter((cell) => !site.grid.has(site.grid.index(cell), WALL) && !indoorsOf(site).has(site.grid.index(cell)));
}

export const cellOfStation = ({ footprint: { x, z }, stand }: Station): Cell => ({ x, z, level: stand.level });

/** The stations that could be seen from outside, by day. */
export const exposedStations = perRevision((site): readonly Station[] =>
  breweryStations(site).filter((station) => {
    const cell = cellOfStation(station);
    const isSeenFrom = (from: Cell): boolean =>
      isWithin(from, cell, SIGHT_TILES.day) && isInSight(site.grid, from, cell);
    return cell.level === 0 && groundAround(site, cell, SIGHT_TILES.day).some(isSeenFrom);
  }),
);

function keepAppointments(state: StreetState, site: Site, emit: Emit): void {
  const { street, tick, story } = state;
  const { visit } = street;
  if (street.warnedAt === null) street.visit = null;
  else if (!visit && breweryStations(site).length > 0)
    street.visit = { arrivesAt: tick + BETWEEN_VISITS_TICKS - story.linesTold * SOONER_PER_LINE_TICKS, findings: 0 };
  else if (visit && isRaidOn(state) && visit.arrivesAt > tick + VISIT_NOTICE_TICKS + 1)
    visit.arrivesAt = tick + VISIT_NOTICE_TICKS + 1;
  else if (visit && tick === visit.arrivesAt - VISIT_NOTICE_TICKS)
    emit({ type: 'visitAnnounced', isAnyExposed: exposedStations(site).length > 0, by: null });
  else if (visit && tick >= visit.arrivesAt + VISIT_TICKS) {
    emit({ type: 'visitEnded', findings: visit.findings, by: null });
    street.visit = null;
  }
}

function sealStations(state: StreetState, crew: Crew): number {
  const { trade, tick } = state;
  const found = breweryStations(crew.site).filter(
    (station) =>
      sealTicksLeft(state, station.id) === 0 && witnesses(state, crew.site.grid, cellOfStation(station)).length > 0,
  );
  for (const { id, kind, footprint } of found) {
    crew.revoke(id);
    trade.seals = [
      ...trade.seals.filter(({ until }) => until > tick),
      { id, until: tick + SEAL_TICKS * factorOf(state, 'penalty') },
    ];
    crew.emit({ type: 'stationSealed', name: STATIONS[kind].name, at: centreOf(footprint), by: null });
  }
  return found.length;
}

function keepOutOfSight({ grid }: Site, worker: Worker, isSeen: (cell: Cell) => boolean): void {
  if (!cellsAlong(worker.at, worker.route.slice(-WARY_STEPS)).some(isSeen)) return;
  const detour = detourFrom(grid, worker.at, worker.route, isSeen);
  if (detour) worker.route = detour;
  else worker.effort = workIn(HANGING_BACK_SECONDS);
}

/** In the Yard on a visit, and in a hot district at any time. */
function takeCrates(state: StreetState, crew: Crew): number {
  const { site } = crew;
  const watchersOf = (at: Cell): Inspector[] => {
    const district = districtAt(at);
    const isWatched = district === 'yard' ? isVisiting(state) : !!district && state.heat[district] >= HOT;
    return isWatched ? witnesses(state, site.grid, at) : [];
  };
  const isForfeit = (at: Cell): boolean =>
    watchersOf(at).some((each) => each.district === 'yard' || tilesApart(each.at, at) <= PASSING_TILES);
  for (const worker of state.crew.workers) {
    if (worker.load?.kind !== 'item' || worker.load.type !== 'crate') continue;
    if (isForfeit(worker.at)) crew.endJob(worker);
    else if (worker.effort === 0)
      keepOutOfSight(site, worker, (at) => !sameCell(at, worker.at) && watchersOf(at).length > 0);
  }
  const crates = site.building.items
    .filter(({ type, at }) => type === 'crate' && isForfeit(at))
    .sort((a, b) => a.id - b.id);
  for (const crate of crates) {
    crew.revoke(crate.id);
    site.items.remove(crate);
    state.trade.kegs.taken++;
    crew.emit({ type: 'crateTaken', at: centreOf(crate.at), by: null });
  }
  return crates.length;
}

export function runFront(state: StreetState, crew: Crew): void {
  keepAppointments(state, crew.site, crew.emit);
  if (state.tick % LOOK_TICKS !== 0 || state.street.inspectors.length === 0) return;
  const isOnVisit = isVisiting(state);
  const findings = takeCrates(state, crew) + (isOnVisit ? sealStations(state, crew) : 0);
  if (isOnVisit) state.street.visit!.findings += findings;
}
