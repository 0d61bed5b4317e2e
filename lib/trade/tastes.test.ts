import { expect, it } from 'vitest';
import { sum } from '../core/collections';
import { emptyWorld } from '../game/world';
import { offerFor } from './offers';
import { blendOf, bottleValue } from '../items/effects';
import { BASE_IDS } from '../items/goods';
import { dawnOf } from '../town/clock';
import { rankForXp, TOP_RANK, xpForRank } from '../town/ranks';
import { additivesOnSale, blendsOf } from './blends';
import { BUYER_IDS, buyersInReach } from './buyers';
import { MAX_ADDITIVES, mixOf } from './mixing';
import { CRAVING_DAYS, DISLIKES, tastesOf } from './tastes';

const highest = (values) => values.reduce((most, value) => Math.max(most, value), 0);
const dislikesOn = (seed) => BUYER_IDS.map((id) => tastesOf(seed, id, 0).dislike).join();
/** A seed for each row of dislikes. */
const SEEDS = DISLIKES.map((row) => [...Array(200).keys()].find((seed) => dislikesOn(seed) === row.join()));

function* standings(seed) {
  for (let rank = 1; rank <= TOP_RANK; rank++)
    for (const keys of rank >= 2 ? [[], ['docks_key']] : [[]])
      yield { ...emptyWorld(seed, 'story'), xp: xpForRank(rank), keys };
}
const basesFor = (world) => (rankForXp(world.xp).rank >= 2 ? [['syrup'], BASE_IDS] : [['syrup']]);

it.each(SEEDS)(
  'on seed %i, no one recipe earns over 80%% of the best for each buyer, at any rank, day or night',
  (seed) => {
    const hours = [...Array(CRAVING_DAYS).keys()].flatMap((day) => [dawnOf(day + 1), dawnOf(day + 1) - 1]);
    for (const world of standings(seed))
      for (const bases of basesFor(world))
        for (const tick of hours) {
          world.tick = tick;
          const blends = blendsOf(bases, additivesOnSale(world));
          const offers = buyersInReach(world).map(({ id }) =>
            blends.map(({ effects }) => offerFor(world, id, effects)),
          );
          const single = highest(blends.map((_, n) => sum(offers.map((row) => row[n]))));
          expect(single / sum(offers.map(highest))).toBeLessThanOrEqual(0.8);
        }
  },
  30_000,
);

it('has each grown or cooked base make a bottle a fifth better than syrup can', () => {
  for (const world of standings(1)) {
    const [syrup, ...others] = BASE_IDS.map((base) =>
      highest(blendsOf([base], additivesOnSale(world)).map(({ effects }) => bottleValue(effects))),
    );
    for (const best of others) expect(best / syrup).toBeGreaterThanOrEqual(1.2);
  }
});

it('finds every blend that trying each recipe in turn finds', () => {
  const additives = ['cucumber', 'chili', 'mint'];
  let recipes = [[]];
  const found = new Set(['']);
  for (let length = 0; length < MAX_ADDITIVES; length++) {
    recipes = recipes.flatMap((recipe) => additives.map((additive) => [...recipe, additive]));
    for (const each of recipes) found.add(blendOf(mixOf({ base: 'syrup', additives: each }).effects));
  }
  expect(new Set(blendsOf(['syrup'], additives).map(({ effects }) => blendOf(effects)))).toEqual(found);
});

it('gives each buyer a new craving each day', () => {
  for (const id of BUYER_IDS)
    for (let day = 0; day < 8; day++) expect(tastesOf(3, id, day).craving).not.toBe(tastesOf(3, id, day + 1).craving);
});
