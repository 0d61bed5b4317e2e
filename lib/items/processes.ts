import { idsOf } from '../core/collections';
import type { BaseId, ShoppingList } from './goods';
import type { ItemType } from './items';

/** Where a process is done. A prop or a piece of one of these kinds is a station. */
export const STATIONS = {
  sawbench: { name: 'Sawbench' },
  kiln: { name: 'Kiln' },
  clayPit: { name: 'Clay Pit' },
  garden: { name: 'Garden' },
  kettle: { name: 'Kettle' },
  vat: { name: 'Vat' },
  bottler: { name: 'Bottler' },
  growBed: { name: 'Grow Bed' },
};
export type StationKind = keyof typeof STATIONS;
export const isStationKind = (kind: string): kind is StationKind => Object.hasOwn(STATIONS, kind);

export interface Process<Output = ItemType> {
  name: string;
  /** The label over whoever is at it. */
  doing: string;
  station: StationKind;
  /** The item that is carried to the station, if any. */
  input?: ItemType;
  /** What it takes from the pantry, or has delivered. */
  goods?: ShoppingList;
  seconds: number;
  output: Output;
  yields: number;
}

/** What the crew does. One that takes no input is done unasked, when another process lacks its output. */
// prettier-ignore
const WORK = {
  sawPlanks: { name: 'Saw Planks', doing: 'Sawing Planks', station: 'sawbench', input: 'log', seconds: 4, output: 'planks', yields: 2 },
  fireBricks: { name: 'Fire Bricks', doing: 'Firing Bricks', station: 'kiln', input: 'clay', seconds: 6, output: 'bricks', yields: 4 },
  fireTiles: { name: 'Fire Tiles', doing: 'Firing Tiles', station: 'kiln', input: 'clay', seconds: 6, output: 'tiles', yields: 4 },
  digClay: { name: 'Dig Clay', doing: 'Digging Clay', station: 'clayPit', seconds: 2, output: 'clay', yields: 1 },
} satisfies Record<string, Process>;

/** What the player starts and comes back to, by the good that starts it. */
// prettier-ignore
const BREWS = {
  seed_zoomhaze: { name: 'Plant', doing: 'Growing', station: 'garden', goods: { seed_zoomhaze: 1, nutrient: 1 }, seconds: 100, output: 'zoomhaze', yields: 3 },
  seed_snoozeroot: { name: 'Plant', doing: 'Growing', station: 'garden', goods: { seed_snoozeroot: 1, nutrient: 1 }, seconds: 80, output: 'snoozeroot', yields: 3 },
  reagent: { name: 'Cook', doing: 'Cooking', station: 'kettle', goods: { reagent: 1 }, seconds: 240, output: 'moonshine', yields: 4 },
} satisfies Record<string, Process<BaseId>>;

const AT_A_VAT = { name: 'Brew', doing: 'Brewing', station: 'vat', seconds: 5, output: 'keg', yields: 1 } as const;

/** What Brewers do, at stations that the player has built. A vat's goods are those of its recipe. */
// prettier-ignore
const LINE = {
  syrup: AT_A_VAT,
  zoomhaze: { ...AT_A_VAT, input: 'zoomhaze' },
  snoozeroot: { ...AT_A_VAT, input: 'snoozeroot' },
  moonshine: { ...AT_A_VAT, input: 'moonshine' },
  fillCrate: { name: 'Bottle', doing: 'Bottling', station: 'bottler', input: 'keg', seconds: 3, output: 'crate', yields: 1 },
  growZoomhaze: { ...BREWS.seed_zoomhaze, station: 'growBed', seconds: 14, yields: 1 },
  growSnoozeroot: { ...BREWS.seed_snoozeroot, station: 'growBed', seconds: 12, yields: 1 },
  cookMoonshine: { ...BREWS.reagent, seconds: 20, yields: 1 },
} satisfies Record<string, Process>;

export type LineId = keyof typeof LINE;
export type WorkId = keyof typeof WORK;
export type BrewId = keyof typeof BREWS;
export const PROCESSES: Record<WorkId | LineId, Process> & Record<BrewId, Process<BaseId>> = {
  ...WORK,
  ...LINE,
  ...BREWS,
};
export const LINE_IDS = idsOf(LINE);
export const BREWERY_RANK = 2;
const BREWING_STATIONS = new Set<string>(LINE_IDS.map((id) => PROCESSES[id].station));
export const isForBrewing = (kind: string): boolean => BREWING_STATIONS.has(kind);
export const WORK_IDS = idsOf(WORK);
export const BREW_IDS = idsOf(BREWS);

/** The process that makes an item from nothing, if there is one. */
export const gatheringOf = (type: ItemType): WorkId | undefined =>
  WORK_IDS.find((id) => PROCESSES[id].output === type && !PROCESSES[id].input);
