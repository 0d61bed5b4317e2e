import { describe, expect, it } from 'vitest';
import { must, refusal, story, visit } from '../../tests/support';
import { BUYERS, DISTRICTS, EFFECTS, shopItemPrice, SHOPS, step } from '../index';
import { bottleValue } from '../items/effects';
import { ADDITIVE_IDS, ADDITIVES, GOOD_IDS } from '../items/goods';
import { BREW_IDS, PROCESSES } from '../items/processes';
import { lineOf, VOICE_IDS } from '../story/voices';
import { mixOf, suggestName } from './mixing';
import { bestFirst, demandOf } from './offers';
import { tastesOf } from './tastes';

const syrup = (...additives) => ({ base: 'syrup', additives });
const NIGHT = 240 * 60;

function withAccounts(xp = 6000) {
  const world = Object.assign(story(), { xp, cash: 1000, keys: ['docks_key'] });
  world.trade.accounts = Object.keys(SHOPS);
  return world;
}

function selling(buyerId, effects, count, tick = 0) {
  const world = Object.assign(story(), { cash: 0, tick });
  world.trade.bottles = [{ effects, count }];
  visit(world, buyerId);
  must(world, { type: 'sell', buyerId, effects, count });
  return world;
}

describe('the catalogue', () => {
  it('stocks the Hardware Store and the stall as the rules say', () => {
    const stock = (id) => SHOPS[id].items.map(({ kind, refId, rankReq }) => `${kind} ${refId} ${rankReq}`);
    expect(stock('hardware')).toEqual([
      'key docks_key 2',
      'input reagent 2',
      'input nutrient 2',
      'input seed_zoomhaze 2',
    ]);
    expect(stock('afterhours')).toEqual(['additive battery 3', 'additive energydrink 3', 'additive donut 4']);
    expect(BUYERS.slice(3).map((buyer) => Object.values(buyer).slice(2))).toEqual([
      ['focused', 0.35, 1.2],
      ['glowing', 0.4, 1.3],
      ['euphoric', 0.45, 1.45],
    ]);
  });

  it('has one source for every good, and a price and a use for everything on sale', () => {
    const items = Object.values(SHOPS).flatMap((shop) => shop.items);
    const goods = items.filter(({ kind }) => kind !== 'key').map(({ refId }) => refId);
    expect([...goods, ...BREW_IDS.map((id) => PROCESSES[id]).map(({ output }) => output)].sort()).toEqual(
      GOOD_IDS.toSorted(),
    );
    for (const item of items) expect(shopItemPrice(item)).toBeGreaterThan(0);
    const used = BREW_IDS.map((id) => PROCESSES[id]).flatMap((brew) => Object.keys(brew.goods));
    expect(items.filter(({ kind, refId }) => kind === 'input' && !used.includes(refId))).toEqual([]);
  });

  it('gives every buyer and shop a place and a voice that changes with rank and the tower', () => {
    const placed = Object.values(DISTRICTS)
      .flatMap(({ shops, buyers }) => [...shops, ...buyers])
      .sort();
    expect([...BUYERS.map(({ id }) => id), ...Object.keys(SHOPS)].sort()).toEqual(placed);
    expect(VOICE_IDS.toSorted()).toEqual(placed);
    const early = story();
    const late = Object.assign(story(), { xp: 6000, tick: 45 * 60 });
    late.tower.floorsBuilt = 10;
    for (const id of placed)
      expect(new Set([lineOf(early, id), lineOf({ ...late, tick: 0 }, id), lineOf(late, id)]).size).toBe(3);
  });
});

describe('shops', () => {
  const battery = { type: 'buy', shopId: 'afterhours', refId: 'battery', count: 2 };

  it('check rank, reach and cash', () => {
    const world = withAccounts(699);
    expect(refusal(world, battery)).toMatch(/rank 3/);
    world.xp = 700;
    expect(refusal(world, battery)).toMatch(/Walk up/);
    visit(world, 'afterhours');
    expect(refusal(Object.assign(world, { cash: 9 }), battery)).toMatch(/\$10/);
    must(Object.assign(world, { cash: 10 }), battery);
    expect([world.cash, world.trade.pantry.battery]).toEqual([0, 2]);
  });

  it('are cheaper at the stall at night', () => {
    const world = Object.assign(withAccounts(), { tick: NIGHT });
    visit(world, 'afterhours');
    must(world, battery);
    expect(world.cash).toBe(994);
  });

  it('deliver what a recipe lacks, once the player has bought there in person', () => {
    const world = story();
    const order = { type: 'buyLacking', recipe: syrup('chili', 'chili'), batches: 2 };
    expect(refusal(world, order)).toMatch(/in person/);
    visit(world, 'supplier');
    must(world, { type: 'buy', shopId: 'supplier', refId: 'chili', count: 1 });
    must(world, order);
    expect([world.cash, world.trade.pantry]).toEqual([118, { syrup: 2, chili: 4 }]);
    expect(refusal(world, { ...order, recipe: syrup('mint') })).toMatch(/Mint needs rank 1/);
  });

  it('give a syrup only to a player with nothing, who can then earn again', () => {
    const world = story();
    visit(world, 'supplier');
    refusal(world, { type: 'begForSyrup' });
    must(Object.assign(world, { cash: 0 }), { type: 'begForSyrup' });
    refusal(world, { type: 'begForSyrup' });
    visit(world, 'bench');
    must(world, { type: 'mix', recipe: syrup(), batches: 1 });
    visit(world, 'kim');
    must(world, { type: 'sell', buyerId: 'kim', effects: [], count: 5 });
    expect(world.cash).toBeGreaterThan(10);
  });
});

describe('mixing', () => {
  it('changes what is there before adding its own, so order matters', () => {
    expect(mixOf(syrup('cucumber', 'battery')).effects).toEqual(['glowing', 'euphoric']);
    expect(mixOf(syrup('battery', 'cucumber')).effects).toEqual(['euphoric', 'energizing']);
    expect(bottleValue(['glowing', 'euphoric'])).toBe(24);
  });

  it('has rules that all name real effects', () => {
    const rules = ADDITIVE_IDS.flatMap((id) => Object.entries(ADDITIVES[id].turns));
    expect(rules).toHaveLength(15);
    for (const effect of rules.flat()) expect(EFFECTS).toHaveProperty(effect);
  });

  it('stops at eight effects, whatever goes in', () => {
    const recipes = new Map([['', syrup()]]);
    for (const { additives } of recipes.values()) {
      for (const longer of ADDITIVE_IDS.map((id) => syrup(...additives, id))) {
        const flavour = mixOf(longer).effects.toSorted().join();
        if (!recipes.has(flavour)) recipes.set(flavour, longer);
      }
    }
    expect(Math.max(...[...recipes.values()].map((recipe) => mixOf(recipe).effects.length))).toBe(8);
  });

  it('fills five bottles a batch, writes the journal, and caps the XP for new recipes', () => {
    const world = withAccounts();
    visit(world, 'bench');
    expect(refusal(world, { type: 'mix', recipe: syrup('chili'), batches: 1 })).toBe('You lack 1 Syrup, 1 Chili.');
    for (const recipe of ADDITIVE_IDS.flatMap((first) =>
      ['battery', 'chili', 'chili'].map((second) => syrup(first, second)),
    )) {
      must(world, { type: 'buyLacking', recipe, batches: 2 });
      must(world, { type: 'mix', recipe, batches: 2 });
    }
    expect([world.story.figures.bottlesMixed, world.xp]).toEqual([240, 6060]);
    expect(world.trade.journal.rules).toContainEqual({ additive: 'battery', from: 'energizing' });
  });

  it('suggests names that tell like recipes apart, and its own name for one that is saved', () => {
    const world = story();
    const { journal } = world.trade;
    for (const recipe of [syrup('chili'), syrup('chili', 'chili'), syrup(), syrup('chili')])
      must(world, { type: 'nameRecipe', name: suggestName(journal.recipes, recipe), recipe });
    expect(journal.recipes.map(({ name }) => name)).toEqual(['Spicy Pop', 'Plain Cola', 'Spicy Fizz']);
  });

  it('keeps a recipe under any name, as text', () => {
    const world = story();
    for (const name of ['<b>x</b>', '__proto__', '<b>x</b>'])
      must(world, { type: 'nameRecipe', name, recipe: syrup('chili') });
    expect(world.trade.journal.recipes.map(({ name }) => name)).toEqual(['__proto__', '<b>x</b>']);
    expect(refusal(world, { type: 'nameRecipe', name: 'x'.repeat(33), recipe: syrup() })).toMatch(/at most 32/);
  });
});

describe('selling', () => {
  it('lists first the bottles that the buyer pays most for', () => {
    const world = story();
    const disliked = ['focused', tastesOf(1, 'marcus', 0).dislike];
    world.trade.bottles = [[], disliked, ['focused']].map((effects) => ({ effects, count: 1 }));
    expect(bestFirst(world, 'marcus').map(({ effects }) => effects)).toEqual([['focused'], disliked, []]);
  });

  it('pays value x factor x taste x demand, and gives XP', () => {
    expect(selling('marcus', ['focused'], 1).cash).toBe(Math.round(15 * 1.2 * 1.35));
    const world = selling('marcus', ['euphoric', 'sedating'], 3);
    expect(world.cash).toBe(25 + 22 + 20);
    expect(world.xp).toBeCloseTo(67 / 4.8);
    expect(selling('marcus', ['euphoric', tastesOf(1, 'marcus', 0).dislike], 1).cash).toBe(24 / 2);
  });

  it('has demand fall 10% a bottle and recover fully in 300 s', () => {
    const world = selling('kim', [], 2);
    expect(demandOf(world, 'kim')).toBeCloseTo(0.81);
    step(world, 299 * 60);
    expect(demandOf(world, 'kim')).toBeLessThan(1);
    step(world, 60);
    expect(demandOf(world, 'kim')).toBe(1);
  });

  it('refuses more bottles than there are', () => {
    const world = selling('kim', [], 1);
    world.trade.bottles = [{ effects: [], count: 2 }];
    expect(refusal(world, { type: 'sell', buyerId: 'kim', effects: [], count: 3 })).toMatch(/that many/);
  });

  it('has Vera alone pay more at night', () => {
    expect([0, NIGHT].flatMap((tick) => ['vera', 'silas'].map((id) => selling(id, [], 1, tick).cash))).toEqual([
      13, 15, 16, 15,
    ]);
  });
});

it.each(BREW_IDS)('brews %s into its base, when its time is up', (input) => {
  const { station: at, seconds, output: base, yields: count } = PROCESSES[input];
  const world = withAccounts();
  visit(world, at);
  must(world, { type: 'startBrew', input, slots: 1 });
  step(world, seconds * 60 - 1);
  expect(refusal(world, { type: 'collectBrews', at })).toMatch(/Nothing is ready/);
  step(world, 1);
  must(world, { type: 'collectBrews', at });
  expect(world.trade.pantry[base]).toBe(count);
});

it('gives the same XP for bottles sold one at a time as in a lot', () => {
  const [singly, inLots] = [1, 12].map((count) => {
    const world = story();
    world.trade.bottles.push({ effects: ['glowing', 'spicy'], count: 36 });
    for (const buyerId of ['doug', 'kim', 'pablo']) {
      visit(world, buyerId);
      for (let sold = 0; sold < 12; sold += count)
        must(world, { type: 'sell', buyerId, effects: ['glowing', 'spicy'], count });
    }
    return world;
  });
  expect([singly.xp, inLots.xp]).toEqual(Array(2).fill(((singly.cash - 150) * 5) / 24));
});
