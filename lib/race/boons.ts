import { idsOf } from '../core/collections';
import { randomFrom, STREAMS } from '../core/random';
import { accept, refuse, type Result } from '../core/result';
import type { Crew, CrewState } from '../crew/crew';
import { enlist } from '../crew/hiring';
import { recallFetchers } from '../crew/jobs/fetch';
import { drinkCan } from '../tower/redBull';
import { isFinished, materialLacking, nextMaterial } from '../tower/tower';
import { has } from '../town/modes';
import { PERKS, type PerkId } from '../town/perks';
import { DORM_DOOR } from '../town/places';

/** What a boon gives: a perk that lasts, or something at once. */
interface Boon {
  name: string;
  words: string;
  perk?: PerkId;
  isFetcher?: boolean;
  isCan?: boolean;
  units?: number;
}

const CHUTE_UNITS = 2;
const lasting = (perk: PerkId): Boon => ({ name: PERKS[perk].name, words: PERKS[perk].words, perk });

const ROWS = {
  fetcher: { name: 'Another Fetcher', words: 'Starts from the dorm', isFetcher: true },
  can: { name: 'A can now', words: 'Red Bull: double speed for a minute', isCan: true },
  chute: { name: 'A chute', words: `${CHUTE_UNITS} units slide straight in`, units: CHUTE_UNITS },
  grit: lasting('grit'),
  snowshoes: lasting('snowshoes'),
  sledges: lasting('sledges'),
  brazier: lasting('brazier'),
} satisfies Record<string, Boon>;

export type BoonId = keyof typeof ROWS;
export const BOONS: Record<BoonId, Boon> = ROWS;
export const BOONS_OFFERED = 3;

const BEST_FIRST: readonly BoonId[] = ['brazier', 'can', 'grit', 'fetcher', 'chute', 'sledges', 'snowshoes'];
/** The pick that a medal's time counts on. */
export const bestBoon = (offered: readonly BoonId[]): BoonId | undefined =>
  BEST_FIRST.find((id) => offered.includes(id));

/** The choice for a pick on a map, counting from 0. A perk is not offered twice. */
export function boonsFor(seed: number, pick: number, perks: readonly PerkId[]): BoonId[] {
  const random = randomFrom(seed, STREAMS.boons, pick);
  const left = idsOf(BOONS).filter((id) => !perks.some((perk) => perk === BOONS[id].perk));
  return Array.from({ length: BOONS_OFFERED }, () => left.splice(random.below(left.length), 1)[0]);
}

type Rushing = CrewState & { boonsTaken: number };

/** In a Winter Rush each floor earns a pick, which waits while the clock runs. */
export function boonsOnOffer(state: Rushing): BoonId[] {
  const { winter, tower, boonsTaken, seed, perks } = state;
  if (!winter || !has(state, 'race') || boonsTaken >= tower.floorsBuilt || isFinished(tower)) return [];
  return boonsFor(seed, boonsTaken, perks);
}

export function takeBoon(state: Rushing, crew: Crew, choice: number): Result {
  const id = boonsOnOffer(state).at(choice);
  if (!id) return refuse('No boon is on offer. Each floor of a Winter Rush earns one.');
  const { perk, isFetcher, isCan, units } = BOONS[id];
  const { tower } = state;
  state.boonsTaken++;
  if (perk) state.perks.push(perk);
  if (isFetcher) enlist(crew, 'fetcher', DORM_DOOR);
  if (isCan) drinkCan(state, crew.emit);
  if (units) {
    tower.stock[materialLacking(tower) ?? nextMaterial(tower)] += units;
    recallFetchers(crew);
  }
  return accept();
}
