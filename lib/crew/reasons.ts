import { surveyClosing } from '../building/closing';
import { BUILD_SECONDS, PIECES, standsOf, type Blocker, type Blueprint } from '../building/pieces';
import { isSupported } from '../building/support';
import { onGround } from '../core/tiles';
import { workIn } from '../core/time';
import { BUILDING_ITEMS, ITEMS, nameOf, type Requirement } from '../items/items';
import { gatheringOf, PROCESSES, STATIONS } from '../items/processes';
import type { Order } from '../items/supplies';
import { depotOf } from '../tower/depots';
import { MATERIALS } from '../tower/materials';
import { canStartFloor, isFinished, nextMaterial, unitsForFloor } from '../tower/tower';
import { districtAt, DISTRICTS, isOpenTo, requirementOf } from '../town/districts';
import { DORM_DOOR, MCS_DOOR } from '../town/places';
import { rulesOf } from './assignment';
import { staffOf, type Crew } from './crew';
import { canReach } from './errands';
import { blockerOf, phaseOf } from './jobs/build';
import { craftersOf, isDue, stationsFor } from './jobs/craft';
import { unitsToFetch } from './jobs/fetch';
import { canReachMark } from './jobs/harvest';
import { bedFor } from './jobs/rest';
import { whyBrewerIdle, whyRunnerIdle } from './lineReasons';
import { workerName, type Worker } from './worker';

// Sentences that say what the crew is doing, or exactly why it is not. They only read the world.

export const NO_FREE_BUILDER = 'Waiting for a free Builder';

const NO_BUILDER = 'There is no Builder: hire one';

export const labelOf = (crew: Crew, worker: Worker): string =>
  worker.job ? rulesOf(worker.job).label(crew, worker, worker.job) : 'Idle';

/** Which gate keeps the Fetchers from the current material, and what opens it. */
export function gateInTheWay({ state }: Crew): string | null {
  const material = nextMaterial(state.tower);
  const district = districtAt(depotOf(state.depots, material))!;
  if (isFinished(state.tower) || isOpenTo(state, district)) return null;
  return `${MATERIALS[material].name} is behind the gate to ${DISTRICTS[district].name}: ${requirementOf(state, district)}`;
}

/** Why a worker is idle, or resting on the ground. */
export function whyIdle(crew: Crew, worker: Worker): string | null {
  const { tower } = crew.state;
  if (worker.job?.kind === 'rest') return bedFor(crew, worker) ? null : 'Cannot reach a bed';
  if (worker.job) return null;
  if (!canReach(crew, worker, MCS_DOOR)) return 'Cut off from the Yard';
  if (worker.role === 'brewer') return whyBrewerIdle(crew);
  if (worker.role === 'runner') return whyRunnerIdle(crew);
  if (worker.role === 'fetcher') {
    if (isFinished(tower)) return 'The tower is finished';
    return unitsToFetch(crew) <= 0 ? `Enough ${nameOfMaterial(crew)} is stored or on its way` : gateInTheWay(crew);
  }
  const { blueprints, orders, marks } = crew.site.building;
  if (blueprints.length > 0) return 'No blueprint can be started; point at one to see why';
  const stalled = orders.find((order) => whyStalled(crew, order, crew.regionOf(worker)));
  if (stalled) return `${PROCESSES[stalled.recipe].name}: ${whyStalled(crew, stalled, crew.regionOf(worker))}`;
  if (marks.some((mark) => !canReachMark(crew, worker, mark))) return 'Cannot reach a tree or boulder that is marked';
  if (isFinished(tower) || canStartFloor(tower)) return 'Nothing is drawn for them to build';
  return `The next floor lacks ${unitsForFloor(tower, tower.floorsBuilt + 1) - tower.stock[nextMaterial(tower)]} ${nameOfMaterial(crew)}`;
}

const nameOfMaterial = ({ state }: Crew): string => MATERIALS[nextMaterial(state.tower)].name.toLowerCase();

function whyBlocked({ site }: Crew, blocker: Blocker): string {
  if (blocker === 'player') return 'Waiting for you to move: it would cover you or shut you in';
  if (blocker === 'trap') return 'Its builder would have no way out';
  const { kind, at } = site.blueprints.get(blocker)!;
  return `Waiting for the ${PIECES[kind].name.toLowerCase()} at ${at.x}, ${at.z}, level ${at.level}, which it would shut in`;
}

function whyNoItem({ site }: Crew, type: Requirement, regions: readonly number[]): string | null {
  const types = type === 'any' ? BUILDING_ITEMS : [type];
  const awaiting = `Awaiting: ${type === 'any' ? 'Any material' : nameOf(type)}`;
  const isNear = regions.some((region) => types.some((each) => site.ledger.count(region, 'free', each) > 0));
  if (isNear) {
    const canTake = type !== 'any' || regions.some((region) => site.ledger.surplusTypes(region).length > 0);
    return canTake ? null : `${awaiting} (the rest is kept for blueprints that name it)`;
  }
  const isFar = site.building.items.some(
    (item) => types.some((each) => each === item.type) && !site.claims.has(item.id),
  );
  return isFar ? `${awaiting} (none can be reached)` : awaiting;
}

export function blueprintStatus(crew: Crew, blueprint: Blueprint): string {
  const { site } = crew;

  const owner = crew.ownerOf(blueprint.id);
  if (owner?.job?.kind === 'build') {
    const phase = phaseOf(owner, owner.job);
    if (phase === 'closing') return 'Waiting for the way to clear';
    if (phase !== 'working') return `${workerName(owner.id)} is on the way`;
    return `${Math.floor(100 - (100 * owner.effort) / workIn(BUILD_SECONDS))}% built`;
  }
  if (blueprint.blocker !== null) return whyBlocked(crew, blueprint.blocker);
  const builders = staffOf(crew.state, 'builder');
  if (builders.length === 0) return NO_BUILDER;
  const manned = new Set(builders.map((builder) => crew.regionOf(builder)));
  const beside = new Set(standsOf(site.grid, blueprint).map((stand) => site.nav.region(stand)));
  const regions = [...beside].filter((region) => manned.has(region));
  if (!isSupported(site.grid, blueprint)) return 'Needs a built piece below or beside it';
  if (regions.length === 0)
    return blueprint.at.level > 1 ? 'Out of reach: needs a ladder or ramp' : 'No Builder can reach it';
  const noItem = whyNoItem(crew, blueprint.requiredItemType, regions);
  const blocker = noItem ? null : blockerOf(crew, surveyClosing(site, blueprint, regions[0]));
  return noItem ?? (blocker === null ? NO_FREE_BUILDER : whyBlocked(crew, blocker));
}

/** What keeps an order that is due from being worked on, other than busy Builders. */
function whyStalled(crew: Crew, order: Order, region: number): string | null {
  const { station, input } = PROCESSES[order.recipe];
  if (!isDue(crew, order, region)) return null;
  if (stationsFor(crew, order.recipe, region).length === 0)
    return `No ${STATIONS[station].name.toLowerCase()} can be reached`;
  if (!input || gatheringOf(input) || crew.site.ledger.canSpare(region, input)) return null;
  return `No ${nameOf(input).toLowerCase()} to spare. ${ITEMS[input].source}`;
}

export function orderStatus(crew: Crew, order: Order): string {
  const region = crew.site.regionOf(onGround(DORM_DOOR));
  const crafter = craftersOf(crew, order).at(0);
  if (crafter) return `${workerName(crafter.id)} is on it`;
  if (!isDue(crew, order, region)) return 'In stock';
  if (staffOf(crew.state, 'builder').length === 0) return NO_BUILDER;
  const isInUse = stationsFor(crew, order.recipe, region).every(({ id }) => crew.site.claims.has(id));
  const inUse = `The ${STATIONS[PROCESSES[order.recipe].station].name.toLowerCase()} is in use`;
  return whyStalled(crew, order, region) ?? (isInUse ? inUse : NO_FREE_BUILDER);
}

/** What to do about an item that is short: how its workshop order is going, or else where it comes from. */
export function remedyFor(crew: Crew, type: Requirement): string {
  const order = crew.site.building.orders.find(({ recipe }) => PROCESSES[recipe].output === type);
  if (order) return `${PROCESSES[order.recipe].name}: ${orderStatus(crew, order)}.`;
  return `${ITEMS[type === 'any' ? 'log' : type].source}.`;
}
