import { idsOf } from '../core/collections';
import { randomFrom, STREAMS } from '../core/random';
import { accept, refuse, type Result } from '../core/result';
import type { Crew, CrewState } from '../crew/crew';
import { enlist } from '../crew/hiring';
import { recallFetchers } from '../crew/jobs/fetch';
import { MATERIAL_IDS } from '../tower/materials';
import { drinkCan } from '../tower/redBull';
import { isFinished, nextMaterial, unitsLacking } from '../tower/tower';
import { has } from '../town/modes';
import { PERKS, type PerkId } from '../town/perks';
import { DORM_DOOR } from '../town/places';

interface Boon {
  name: string;
  words: string;
  grant: (crew: Crew) => void;
}

const CHUTE_UNITS = 2;
const lasting = (id: PerkId): Boon => ({ ...PERKS[id], grant: ({ state }) => void state.perks.push(id) });

const ROWS = {
  fetcher: {
    name: 'Another Fetcher',
    words: 'Starts from the dorm',
    grant: (crew) => enlist(crew, 'fetcher', DORM_DOOR),
  },
  can: { name: 'A can now', words: 'A minute of Red Bull', grant: ({ state, emit }) => drinkCan(state, emit) },
  chute: {
    name: 'A chute',
    words: `${CHUTE_UNITS} units slide straight in`,
    grant(crew) {
      const { tower } = crew.state;
      tower.stock[MATERIAL_IDS.find((each) => unitsLacking(tower, each) > 0) ?? nextMaterial(tower)] += CHUTE_UNITS;
      recallFetchers(crew);
    },
  },
  grit: lasting('grit'),
  snowshoes: lasting('snowshoes'),
  sledges: lasting('sledges'),
  brazier: lasting('brazier'),
} satisfies Record<string, Boon>;

export type BoonId = keyof typeof ROWS;
export const BOONS: Record<BoonId, Boon> = ROWS;
export const BOONS_OFFERED = 3;

type Rushing = CrewState & { boonsTaken: number };

/** In a Winter Rush each floor earns a pick, which waits while the clock runs. */
export function boonsOnOffer(state: Rushing): BoonId[] {
  const { winter, tower, boonsTaken, seed, perks } = state;
  if (!winter || !has(state, 'race') || boonsTaken >= tower.floorsBuilt || isFinished(tower)) return [];
  const random = randomFrom(seed, STREAMS.boons, boonsTaken);
  const left = idsOf(BOONS).filter((id) => !perks.includes(id as PerkId));
  return Array.from({ length: BOONS_OFFERED }, () => left.splice(random.below(left.length), 1)[0]);
}

export function takeBoon(state: Rushing, crew: Crew, choice: number): Result {
  const id = boonsOnOffer(state).at(choice);
  if (!id) return refuse('No boon is on offer. Each floor of a Winter Rush earns one.');
  state.boonsTaken++;
  BOONS[id].grant(crew);
  return accept();
}
