import type { Site } from '../../building/site';
import { breweryStations, stationOf, type Station } from '../../building/stations';
import { least } from '../../core/collections';
import { accept, refuse, type Result } from '../../core/result';
import { tilesApart } from '../../core/tiles';
import { secondsIn } from '../../core/time';
import type { BaseId, Recipe } from '../../items/goods';
import { ITEMS, nameOf, type ItemType } from '../../items/items';
import { LINE_IDS, PROCESSES, type LineId, type StationKind } from '../../items/processes';
import { quoteStanding } from '../../trade/delivery';
import { blendOfRecipe } from '../../trade/outlets';
import type { TradeState } from '../../trade/trade';
import type { Crew } from '../crew';
import { nearestItem } from '../errands';
import type { Worker } from '../worker';
import { goodsFor } from './craft';

// What a Brewer does next. The work itself is a `craft` job like any other.

/** A vat waits once so many kegs and crates of its soda are about. */
const MOST_UNSOLD = 4;
const BASES_KEPT = 2;

export interface Batch {
  process: LineId;
  soda?: Recipe;
}

/** The station that a vat would need for its base, if there is none. */
export function sourceLacking(site: Site, base: BaseId): StationKind | undefined {
  const process = LINE_IDS.find((id) => PROCESSES[id].output === base);
  const source = process && PROCESSES[process].station;
  return breweryStations(site).some(({ kind }) => kind === source) ? undefined : source;
}

/** A vat that was given no recipe takes over from an older one that is gone, as when it is moved, or else brews the journal's newest that it can get the base for. */
export function recipeOf({ state: { trade }, site }: Crew, vatId: number): Recipe | undefined {
  const { recipes } = trade.journal;
  const given =
    trade.vats.find(({ id }) => id === vatId) ?? trade.vats.findLast(({ id }) => id < vatId && !site.pieces.get(id));
  const recipe = given?.recipe ?? recipes.findLast(({ base }) => !sourceLacking(site, base)) ?? recipes.at(-1);
  return recipe && { base: recipe.base, additives: [...recipe.additives] };
}

export function giveRecipe({ state: { trade }, site }: Crew, vatId: number, recipe: Recipe): Result {
  if (stationOf(site, vatId)?.kind !== 'vat') return refuse('There is no such vat.');
  trade.vats = [...trade.vats.filter(({ id }) => id !== vatId), { id: vatId, recipe }];
  return accept();
}

export const sealTicksLeft = ({ trade, tick }: TradeState, stationId: number): number =>
  Math.max(0, (trade.seals.find(({ id }) => id === stationId)?.until ?? 0) - tick);

/** The blend of each keg and crate that lies about, is carried, or is being filled at a vat. */
function unsoldBlends({ state, site }: Crew): string[] {
  const blends: string[] = [];
  for (const { soda } of site.building.items) if (soda) blends.push(blendOfRecipe(soda));
  for (const { job, load } of state.crew.workers) {
    const soda = job?.kind === 'craft' && job.itemId === null ? job.soda : load?.kind === 'item' && load.soda;
    if (soda) blends.push(blendOfRecipe(soda));
  }
  return blends;
}

/** The batch that a free station is ready for, or what it waits for. */
export function nextBatch(crew: Crew, { id, kind, stand }: Station, unsold = unsoldBlends(crew)): Batch | string {
  const { state, site } = crew;
  const sealed = sealTicksLeft(state, id);
  if (sealed > 0) return `Sealed by an inspector for ${Math.ceil(secondsIn(sealed))} s`;
  const free = (type: ItemType): number => site.ledger.count(site.regionOf(stand), 'free', type);
  const ifSupplied = (batch: Batch): Batch | string => {
    const quote = quoteStanding(state, goodsFor(batch.process, batch.soda));
    return quote.ok ? batch : quote.reason;
  };
  if (kind === 'bottler') return free('keg') > 0 ? { process: 'fillCrate' } : 'Waiting for a keg from a vat';
  if (kind === 'vat') {
    const soda = recipeOf(crew, id);
    if (!soda) return 'Waiting for a recipe: save one at the mixing bench';
    const blend = blendOfRecipe(soda);
    if (unsold.filter((each) => each === blend).length >= MOST_UNSOLD)
      return 'Waiting for its kegs to be bottled and its crates sold';
    const { input } = PROCESSES[soda.base];
    return input && free(input) === 0
      ? `Waiting for ${nameOf(input)}. ${ITEMS[input].source}`
      : ifSupplied({ process: soda.base, soda });
  }
  const wanted = breweryStations(site).flatMap((vat): string[] =>
    vat.kind === 'vat' ? [recipeOf(crew, vat.id)?.base ?? ''] : [],
  );
  const process = LINE_IDS.find((each) => {
    const { station, output } = PROCESSES[each];
    return station === kind && wanted.includes(output) && free(output) < BASES_KEPT;
  });
  return process ? ifSupplied({ process }) : 'No vat is short of what it makes';
}

/** The end of the line comes first, so that nothing piles up half done. */
const URGENCY: Partial<Record<StationKind, number>> = { bottler: 0, vat: 1 };
const TILES_PER_URGENCY = 1000;

export function findBrewing(crew: Crew, worker: Worker): void {
  const { site } = crew;
  if (breweryStations(site).length === 0) return;
  const unsold = unsoldBlends(crew);
  const ready = breweryStations(site).flatMap((station) => {
    const isFree = !site.claims.has(station.id) && site.regionOf(station.stand) === crew.regionOf(worker);
    const batch = isFree && nextBatch(crew, station, unsold);
    return typeof batch === 'object' ? [{ ...batch, station }] : [];
  });
  const best = least(
    ready,
    ({ station }) => (URGENCY[station.kind] ?? 2) * TILES_PER_URGENCY + tilesApart(station.stand, worker.at),
  );
  if (!best) return;
  const { input } = PROCESSES[best.process];
  const found = input && nearestItem(crew, worker, [input]);
  const soda = best.soda ?? found?.item.soda;
  crew.startJob(worker, {
    kind: 'craft',
    targetId: best.station.id,
    process: best.process,
    ...(soda && { soda }),
    itemId: found?.item.id ?? null,
    orderId: null,
    started: false,
  });
  worker.route = found?.route ?? [];
}
