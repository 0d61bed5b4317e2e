import * as v from 'valibot';
import { addToStockpile } from '../building/storage';
import { describeIssue } from '../core/describeIssue';
import { tilesOf } from '../core/tiles';
import { enlist } from '../crew/hiring';
import type { Role } from '../crew/worker';
import { commit } from '../drawing/commit';
import { Draft } from '../drawing/draft';
import { draftStockpile } from '../drawing/groundwork';
import * as field from '../game/fields';
import { gameOf } from '../game/game';
import { emptyWorld, type World } from '../game/world';
import { ITEMS, STORED_ITEMS } from '../items/items';
import { setPatrols } from '../street/inspectors';
import { KEY_IDS } from '../town/keys';
import { has, MODES, type Mode } from '../town/modes';
import { DORM_DOOR, FIRST_STOCKPILE } from '../town/places';
import { TOP_RANK, xpForRank } from '../town/ranks';
import { layOut } from './layout';

const PAIR: Role[] = ['fetcher', 'builder'];
const STARTS: Record<Mode, Pick<World, 'cash' | 'xp' | 'keys'> & { crew: Role[] }> = {
  story: { cash: 150, xp: 0, keys: [], crew: PAIR },
  rush: { cash: 0, xp: 0, keys: [], crew: PAIR },
  sandbox: { cash: 0, xp: xpForRank(TOP_RANK), keys: KEY_IDS, crew: [...PAIR, ...PAIR, ...PAIR] },
};

const Options = v.object({
  seed: field.seed,
  mode: v.picklist(MODES),
  inspectors: v.optional(v.boolean(), false),
  winter: v.optional(v.boolean(), false),
});

export function createWorld(options: v.InferInput<typeof Options>): World {
  const parsed = v.safeParse(Options, options);
  if (!parsed.success) {
    const usage = `a whole number as its seed, and one of ${MODES.join(', ')} as its mode`;
    throw new RangeError(`createWorld needs {seed, mode}, with ${usage}: ${describeIssue(parsed.issues[0])}.`);
  }
  const { seed, mode, inspectors, winter } = parsed.output;
  const { crew: roles, cash, xp, keys } = STARTS[mode];
  const world = { ...emptyWorld(seed, mode), cash, xp, winter, keys: [...keys], ...layOut(seed, mode) };
  world.tower.plan = has(world, 'goals') ? 'story' : winter && has(world, 'race') ? 'winter' : 'classic';
  const { crew, site } = gameOf(world);
  roles.forEach((role, n) => enlist(crew, role, { x: DORM_DOOR.x - 2 + (n % 4), z: DORM_DOOR.z }));
  setPatrols(world, inspectors && has(world, 'trade'));
  if (!has(world, 'building')) return world;
  commit(draftStockpile(new Draft(crew), tilesOf(FIRST_STOCKPILE)));
  for (const type of STORED_ITEMS)
    addToStockpile(site, world.building.stockpiles[0], type, ITEMS[type].startsWith ?? 0);
  return world;
}
