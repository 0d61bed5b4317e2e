import type { Site } from '../building/site';
import { breweryStations } from '../building/stations';
import { least, removeFrom } from '../core/collections';
import type { Emit } from '../core/events';
import { randomFrom, STREAMS, type Random } from '../core/random';
import { cellAt, onGround, sameTile, tilesApart, type Cell, type Tile } from '../core/tiles';
import { TICKS_PER_SECOND, ticksIn } from '../core/time';
import { hasArrived, headFor, newWalker, strideAt, walk } from '../people/walker';
import { crowdOf, isRallying } from '../story/campaign';
import { isRaidOn, isRepealed } from '../story/plot';
import { DISTRICT_IDS, isOpenTo } from '../town/districts';
import { coolDown, HOT, noHeat } from '../town/heat';
import { rankOf } from '../town/ranks';
import type { DistrictId } from '../town/townPlan';
import { isChasing, pursue, runChase, turnRight } from './chase';
import { groundAround, isVisiting } from './front';
import { hauntsIn, officesIn, rallyHaunts } from './haunts';
import type { Inspector, Street, StreetState } from './street';
import { SIGHT_TILES } from './watch';

export const PACING_STRIDE = strideAt(2.2);
const FIRST_RANK = 1;
const NOTICE_TICKS = ticksIn(30);
const PAUSE_TICKS = ticksIn(3);
/** How far from a station a visitor looks about. */
const SNOOPING_TILES = 4;
const RAIDERS = 3;

export function setPatrols(state: StreetState, on: boolean): void {
  const { street } = state;
  street.patrols = on ? 'on' : 'off';
  if (!on) standDown(state);
}

function standDown(state: StreetState): void {
  Object.assign(state.street, { warnedAt: null, inspectors: [], chase: null, visit: null });
  state.heat = noHeat();
}

/** Puts the Suburbs' inspector on a cell at once, with no notice. */
export function sendInspector({ street }: StreetState, at: Cell): void {
  Object.assign(street, { patrols: 'on', warnedAt: -NOTICE_TICKS, sparedUntil: 0 });
  street.inspectors = [{ ...newWalker(at), district: 'suburbs', waitsUntil: 0 }];
}

const isRallyIn = (state: StreetState, id: DistrictId): boolean =>
  isRallying(state) && state.street.rally!.outletId === id;

function wantedIn(state: StreetState, id: DistrictId): number {
  const { warnedAt } = state.street;
  const isDue = warnedAt !== null && state.tick >= warnedAt + NOTICE_TICKS;
  if (id === 'yard') return isVisiting(state) ? (isRaidOn(state) ? RAIDERS : 1) : 0;
  const { moreInspectors = 0 } = isRallyIn(state, id) ? crowdOf(state) : {};
  return isDue && isOpenTo(state, id) ? 1 + Math.floor(state.heat[id] / HOT) + moreInspectors : 0;
}

const postedIn = ({ inspectors }: Street, id: DistrictId): Inspector[] =>
  inspectors.filter(({ district }) => district === id);

/** They come out of the door furthest from the player. One who is built over or locked in is replaced. */
function muster(state: StreetState, { grid, nav }: Site, emit: Emit): void {
  const { street, tick } = state;
  if (rankOf(state) < FIRST_RANK) street.warnedAt = null;
  else if (street.warnedAt === null) {
    street.warnedAt = tick;
    emit({ type: 'inspectorsAnnounced', by: null });
  }
  street.inspectors = street.inspectors.filter(
    ({ at, district }) =>
      wantedIn(state, district) > 0 && nav.connects(grid.index(at), grid.groundIndex(officesIn(district)[0])),
  );
  for (const district of DISTRICT_IDS) {
    if (postedIn(street, district).length >= wantedIn(state, district)) continue;
    const tilesOff = (tile: Tile): number => tilesApart(tile, cellAt(state.player.position));
    const door = least(officesIn(district), (tile) => -tilesOff(tile))!;
    // Nobody steps out already looking at the player. A visit to the Yard was announced.
    if (district !== 'yard' && tilesOff(door) <= SIGHT_TILES.day) continue;
    street.inspectors.push({ ...newWalker(onGround(door)), district, waitsUntil: tick });
  }
}

function nextStop(state: StreetState, site: Site, district: DistrictId, random: Random): Tile {
  const square = isRallyIn(state, district) ? rallyHaunts(site, state.street.rally!.outletId) : [];
  if (square.length > 0) return random.pick(square).stand;
  const suspects = district === 'yard' ? breweryStations(site) : [];
  const near = suspects.length > 0 ? groundAround(site, random.pick(suspects).footprint, SNOOPING_TILES) : [];
  return near.length > 0 ? random.pick(near) : random.pick(hauntsIn(district)).stand;
}

/** A beat leads from one of the district's haunts to another, with a look round at each. One too many goes back indoors. */
function walkBeat(state: StreetState, site: Site, inspector: Inspector): void {
  const { nav } = site;
  const { street, tick } = state;
  const { district } = inspector;
  if (!hasArrived(inspector)) {
    walk(nav, inspector, PACING_STRIDE);
    inspector.waitsUntil = tick + PAUSE_TICKS;
  } else if (tick < inspector.waitsUntil) {
    if ((inspector.waitsUntil - tick) % TICKS_PER_SECOND === 0) turnRight(inspector);
  } else {
    const [office] = officesIn(district);
    const isRelieved = postedIn(street, district).indexOf(inspector) >= wantedIn(state, district);
    if (isRelieved && sameTile(inspector.at, office)) return removeFrom(street.inspectors, inspector);
    const random = randomFrom(state.seed, STREAMS.beats, tick, street.inspectors.indexOf(inspector));
    headFor(nav, inspector, onGround(isRelieved ? office : nextStop(state, site, district, random)));
    inspector.waitsUntil = tick + PAUSE_TICKS;
  }
}

export function runInspectors(state: StreetState, site: Site, emit: Emit): void {
  const { street, tick } = state;
  if (street.patrols !== 'on') return;
  if (isRepealed(state)) return street.warnedAt === null ? undefined : standDown(state);
  coolDown(state);
  if (tick % TICKS_PER_SECOND === 0) muster(state, site, emit);
  for (const inspector of street.inspectors.slice())
    (isChasing(street, inspector) ? pursue : walkBeat)(state, site, inspector);
  runChase(state, site, emit);
}
