import { breweryStations, type Station } from '../building/stations';
import { PROCESSES, STATIONS } from '../items/processes';
import { DISTRICTS } from '../town/districts';
import { HOT } from '../town/heat';
import { openOutlets, takesCrate } from '../trade/outlets';
import type { OutletId } from '../trade/trade';
import { staffOf, type Crew } from './crew';
import { nextBatch } from './jobs/brew';
import { freeCrates, isLyingLow, outletsWithRoom } from './jobs/run';
import { workerName } from './worker';

// Sentences that say what a brewery waits for. They only read the world.

const NO_BREWER = 'There is no Brewer: hire one';
const NO_FREE_BREWER = 'Waiting for a free Brewer';

const isReached = (crew: Crew, { stand }: Station): boolean =>
  staffOf(crew.state, 'brewer').some((brewer) => crew.regionOf(brewer) === crew.site.regionOf(stand));

export function stationStatus(crew: Crew, station: Station): string {
  const owner = crew.ownerOf(station.id);
  if (owner?.job?.kind === 'craft')
    return `${workerName(owner.id)} is ${owner.job.started ? PROCESSES[owner.job.process].doing.toLowerCase() : 'on the way'}`;
  const batch = nextBatch(crew, station);
  if (typeof batch === 'string') return batch;
  if (staffOf(crew.state, 'brewer').length === 0) return NO_BREWER;
  return isReached(crew, station) ? NO_FREE_BREWER : 'No Brewer can reach its front';
}

function whatIsWalledOff(crew: Crew): string | undefined {
  const station = breweryStations(crew.site).find((each) => !isReached(crew, each));
  return station && `No Brewer can reach the front of a ${STATIONS[station.kind].name.toLowerCase()}: give it a way in`;
}

function whatLineLacks({ site }: Crew): string | undefined {
  const kind = (['vat', 'bottler'] as const).find(
    (each) => !breweryStations(site).some((station) => station.kind === each),
  );
  if (site.building.blueprints.some((blueprint) => blueprint.kind === kind))
    return `The ${kind} is drawn, and waits for a Builder`;
  return kind && `There is no ${kind}: draw one in build mode, or paste a brewery from the book`;
}

/** What stops the first vat that is stopped. */
function whyNoSoda(crew: Crew): string | undefined {
  const vats = breweryStations(crew.site).filter(({ id, kind }) => kind === 'vat' && !crew.site.claims.has(id));
  return whatLineLacks(crew) ?? (vats.length > 0 ? `Vat: ${stationStatus(crew, vats[0])}` : undefined);
}

function whyNoRun(crew: Crew): string | undefined {
  const { state } = crew;
  const [open, crates] = [openOutlets(state), freeCrates(crew)];
  const isTakenBy = (outlets: OutletId[]): boolean =>
    crates.some(({ soda }) => outlets.some((id) => takesCrate(state, id, soda!)));
  if (open.length === 0) return 'No outlet is open: ask Doug, Marcus, Vera or Silas';
  if (crates.length === 0) return undefined;
  if (isLyingLow(state)) return 'The Runners are lying low until the inspector’s visit is over';
  if (!isTakenBy(open)) return 'No outlet takes these crates: change a recipe, or open another outlet';
  return isTakenBy(outletsWithRoom(crew)) ? undefined : 'The outlets are full: open another';
}

export const whyBrewerIdle = (crew: Crew): string => whyNoSoda(crew) ?? 'Every vat is in use';
export const whyRunnerIdle = (crew: Crew): string =>
  whyNoRun(crew) ?? (freeCrates(crew).length > 0 ? 'Cannot reach the crates' : 'Waiting for a crate');

/** What most holds the brewery's income back. */
export function bottleneckOf(crew: Crew): string {
  const unhired = (['brewer', 'runner'] as const).find((role) => staffOf(crew.state, role).length === 0);
  const hindrance =
    whatLineLacks(crew) ?? (unhired && `There is no ${unhired}: hire one`) ?? whatIsWalledOff(crew) ?? whyNoRun(crew);
  if (hindrance) return hindrance;
  const hot = openOutlets(crew.state).find((id) => crew.state.heat[id] >= HOT);
  if (freeCrates(crew).length > 1)
    return hot
      ? `Crates are waiting: ${DISTRICTS[hot].name} is hot, and inspectors take crates there. Sell fewer bottles in it`
      : 'Crates are waiting: hire another Runner, or pave their way';
  const isBrewerFree = staffOf(crew.state, 'brewer').some(({ job }) => !job);
  return isBrewerFree ? whyBrewerIdle(crew) : 'The Brewers are flat out: hire another, or shorten their walks';
}
