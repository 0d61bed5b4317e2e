import type { Site } from '../building/site';
import { randomFrom, STREAMS } from '../core/random';
import { besideTile, cellAt, centreOf, copyCell, grown, inArea, tilesOf, type Cell } from '../core/tiles';
import { TICKS_PER_SECOND, workIn } from '../core/time';
import type { Crew, CrewState } from '../crew/crew';
import type { Load } from '../crew/worker';
import { thingOf } from '../items/items';
import { takeId } from '../items/supplies';
import { FLOOR } from '../nav/grid';
import { depotArea } from '../tower/depots';
import { districtAt, TOWN_AREAS } from '../town/districts';
import { factorOf } from '../town/perks';
import { MCS } from '../town/places';

const PATCHES = 40;
/** One loaded worker in so many falls, for each second on ice. */
const SLIP_ODDS = 6;
const SPRAWL_SECONDS = 2;

/** A patch lies across the straight way to each depot, and more are scattered by the seed. */
function layIce({ seed, depots }: CrewState, { grid }: Site): Set<number> {
  const random = randomFrom(seed, STREAMS.ice);
  const between = depots.map(({ x, z }) => ({ x: (x + MCS.x + 2) >> 1, z: (z + MCS.z + 2) >> 1 }));
  const ground = TOWN_AREAS.flatMap(tilesOf);
  const middles = [...between.flatMap(besideTile), ...Array.from({ length: PATCHES }, () => random.pick(ground))];
  const dry = [MCS, ...depots.map(depotArea)].map((place) => grown(place, 1));
  const tiles = middles.flatMap((middle) => [middle, ...besideTile(middle)]);
  return new Set(
    tiles
      .filter((tile) => districtAt(tile) && !dry.some((place) => inArea(place, tile)))
      .map((tile) => grid.groundIndex(tile)),
  );
}

const laid = new WeakMap<Site, Set<number>>();
const patchesOf = ({ state, site }: Crew): Set<number> =>
  laid.get(site) ?? laid.set(site, layIce(state, site)).get(site)!;

export function isIce(crew: Crew, index: number): boolean {
  const { grid } = crew.site;
  return crew.state.winter && patchesOf(crew).has(index) && grid.isOpen(index) && !grid.has(index, FLOOR);
}

export const iceCells = (crew: Crew): Cell[] =>
  crew.state.winter
    ? [...patchesOf(crew)].filter((index) => isIce(crew, index)).map((index) => crew.site.grid.cell(index))
    : [];

const isSlippery = (crew: Crew, at: Cell): boolean =>
  crew.site.grid.contains(at) && isIce(crew, crew.site.grid.index(at)) && factorOf(crew.state, 'slips') > 0;

function drop({ state, site, emit }: Crew, carrier: { load: Load | null }, at: Cell, by: 'player' | number): void {
  const { load } = carrier;
  carrier.load = null;
  if (load?.kind === 'item') site.items.add({ ...thingOf(load), at: copyCell(at) });
  if (load?.kind === 'unit')
    state.tower.dropped.push({ id: takeId(site.building), material: load.material, at: { x: at.x, z: at.z } });
  emit({ type: 'slipped', at: centreOf(at), by });
}

/** For a player who is running: there is no dice in it. */
export function slipIfOnIce(crew: Crew): void {
  const { player } = crew.state;
  const feet = cellAt(player.position);
  if (player.load && isSlippery(crew, feet)) drop(crew, player, feet, 'player');
}

export function runSlips(crew: Crew): void {
  const { winter, tick, seed } = crew.state;
  if (!winter || tick % TICKS_PER_SECOND !== 0) return;
  for (const worker of crew.state.crew.workers) {
    const isAtRisk = worker.load && worker.stride > 0 && isSlippery(crew, worker.at);
    if (!isAtRisk || randomFrom(seed, STREAMS.slips, tick, worker.id).below(SLIP_ODDS) > 0) continue;
    drop(crew, worker, worker.at, worker.id);
    crew.endJob(worker);
    worker.effort = workIn(SPRAWL_SECONDS);
  }
}
