import { recordOf } from '../core/collections';
import { ticksIn, workIn } from '../core/time';
import type { Crew } from '../crew/crew';
import { paceOf } from '../people/modifiers';
import { depotOf } from '../tower/depots';
import { MATERIAL_IDS, materialForFloor, TOP_FLOOR, type Material } from '../tower/materials';
import { BUFF_TICKS } from '../tower/redBull';
import { unitsForFloor, workForFloor } from '../tower/tower';
import type { PerkId } from '../town/perks';
import { bestBoon, BOONS, boonsFor } from './boons';
import { PAGE_SECONDS } from './pages';
import { secondsPerPage, tripTo, type Trip } from './trips';

export const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

type Trips = Record<Material, Trip>;

/** Every unit is hauled without a pause, and each floor is built as soon as it can be. */
function classicSeconds({ state: { tower } }: Crew, trips: Trips): number {
  let [hauled, built] = [0, 0];
  for (let floor = 1; floor <= TOP_FLOOR; floor++) {
    const { fetcher, player } = trips[materialForFloor(floor)];
    hauled += unitsForFloor(tower, floor) / (1 / fetcher + 1 / player);
    built = Math.max(built, hauled) + workForFloor(tower, floor) / workIn(1);
  }
  return built;
}

/** Second by second, through the map's squalls and its best boons: the player hauls a floor ahead, then gathers pages. */
function winterSeconds(crew: Crew, trips: Trips): number {
  const { seed, tower } = crew.state;
  const pagesPerSecond = 1 / secondsPerPage(crew);
  const perks: PerkId[] = [];
  let [seconds, stock, fetchers, canEndsAt] = [0, 0, 1, 0];
  for (let floor = 1; floor <= TOP_FLOOR; floor++) {
    const next = Math.min(floor + 1, TOP_FLOOR);
    const units = unitsForFloor(tower, floor);
    const wanted = next > floor ? units + unitsForFloor(tower, next) : units;
    for (let work = 0; work < workForFloor(tower, floor); seconds++) {
      const tick = ticksIn(seconds);
      const redBullBuff = { active: tick < canEndsAt, expiresAt: 0 };
      const pace = paceOf({ seed, tick, winter: true, perks, redBullBuff }, false);
      const { player, ice } = trips[materialForFloor(stock < units ? floor : next)];
      const isHauling = stock < wanted;
      if (stock >= units) work += workIn(1) / pace.workTime;
      if (!isHauling) work += pace.playerSpeed * pagesPerSecond * workIn(PAGE_SECONDS);
      if (isHauling) stock += pace.playerSpeed / (player + (perks.includes('grit') ? 0 : ice));
      if (stock < units || materialForFloor(next) === materialForFloor(floor))
        stock += (fetchers * pace.workerSpeed) / trips[materialForFloor(floor)].fetcher;
    }
    const boon = BOONS[bestBoon(boonsFor(seed, floor - 1, perks))!];
    stock += (boon.units ?? 0) - units;
    if (boon.perk) perks.push(boon.perk);
    if (boon.isFetcher) fetchers++;
    if (boon.isCan) canEndsAt = ticksIn(seconds) + BUFF_TICKS;
  }
  return seconds;
}

/** How a time is reckoned, and how much longer than that each medal may take. */
const RUSHES = {
  classic: { reckon: classicSeconds, gold: 1.1, silver: 1.3, bronze: 1.6 },
  winter: { reckon: winterSeconds, gold: 1.04, silver: 1.25, bronze: 1.55 },
};

/** The ticks that each medal allows on a map. */
export function medalTimes(crew: Crew): Record<Medal, number> {
  const { state } = crew;
  const trips = recordOf(MATERIAL_IDS, (material) => tripTo(crew, depotOf(state.depots, material)));
  const rush = RUSHES[state.tower.plan === 'winter' ? 'winter' : 'classic'];
  const seconds = rush.reckon(crew, trips);
  return recordOf(MEDALS, (medal) => ticksIn(Math.ceil(seconds * rush[medal])));
}
