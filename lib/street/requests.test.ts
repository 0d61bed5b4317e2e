import { describe, expect, it } from 'vitest';
import { dismissAll, must, refusal, reload, run, story, visit } from '../../tests/support';
import { mixOf, requestsOf, step } from '../index';
import { BASE_IDS } from '../items/goods';
import { dawnOf } from '../town/clock';
import { TOP_RANK, xpForRank } from '../town/ranks';
import { additivesOnSale, blendsOf } from '../trade/blends';
import { befriend } from '../trade/loyalty';
import { offerOf, takingsFor } from '../trade/offers';
import { suits } from '../trade/wants';
import { payFor } from './deals';
import { answerTo, liveRequests } from './requests';

function fill(world, request = liveRequests(world)[0]) {
  world.trade.bottles = [{ effects: [...request.needs], count: request.count }];
  visit(world, request.buyerId);
  must(world, { type: 'fillRequest', requestId: request.id });
}

describe('requests', () => {
  it.each([1, 2, 3, 4, 5, 6])('on seed %i are two or three, can be made now, and later take a rule', (seed) => {
    const world = story(seed);
    expect(requestsOf(world)).toEqual([]);
    for (let rank = 1; rank <= TOP_RANK; rank++) {
      Object.assign(world, { xp: xpForRank(rank), keys: rank > 3 ? ['docks_key'] : [] });
      world.tick = dawnOf(2 * rank) - 1;
      step(world, 1);
      const additives = additivesOnSale(world);
      expect([2, 3]).toContain(requestsOf(world).length);
      for (const request of requestsOf(world)) {
        const answers = (blends) => blends.some(({ recipe }) => suits(request, mixOf(recipe).effects));
        expect(answers(blendsOf(['syrup'], additives))).toBe(true);
        expect(answers(blendsOf(BASE_IDS, additives, false))).toBe(rank < 3);
      }
    }
  });

  it('pay double, and build loyalty that raises the price and teaches a rule', () => {
    const world = Object.assign(story(), { xp: 100 });
    const [request] = liveRequests(world);
    const { buyerId, needs, count } = request;
    const due = 2 * takingsFor(offerOf(world, buyerId, needs), count).cash;
    visit(world, buyerId);
    expect(refusal(world, { type: 'fillRequest', requestId: request.id })).toContain(`${count} of the right`);
    world.trade.loyalty[buyerId] = 0;
    expect(payFor(world, request)).toBeUndefined();
    world.trade.bottles = [{ effects: [...needs], count }];
    expect([payFor(world, request), payFor(world, request)]).toEqual([due, due]);
    fill(world, request);
    expect([world.cash, world.trade.bottles, requestsOf(world).length]).toEqual([150 + due, [], 2]);
    expect(offerOf(world, buyerId, needs).factors.loyalty).toBe(1.1);
    expect(world.trade.journal.rules).toEqual([]);
    befriend(world.trade, buyerId, 1, () => {});
    expect(world.trade.journal.rules).toHaveLength(1);
    fill(world);
    expect(requestsOf(world)).toHaveLength(2);
  });

  it.each([
    ['bring no glass while the floors are wood', 6, 0, 0],
    ['bring three panes each, four times for the first glass floor', 7, 0, 12],
    ['keep the pledges that an earlier floor left', 8, 0, 15],
    ['bring no more glass than the tower lacks', 9, 23, 27],
  ])('%s', (_, floorsBuilt, glass, after) => {
    const world = Object.assign(story(), { xp: 3000, keys: ['docks_key'] });
    Object.assign(world.tower, { floorsBuilt, stock: { concrete: 0, wood: 0, glass } });
    for (let filled = 0; filled < 5; filled++) fill(world);
    expect(reload(world).tower.stock.glass).toBe(after);
  });

  it('cost nothing when missed', () => {
    const world = Object.assign(story(), { xp: 100 });
    dismissAll(world);
    const before = run(world, 1).street.requests.map(({ id }) => id);
    run(world, 330);
    expect([before, world.street.requests.map(({ id }) => id), world.cash]).toEqual([[1, 2, 3], [4, 5, 6], 150]);
  });
});

it('sells the recipe for a live request, once, to a player who can pay', () => {
  const world = run(Object.assign(story(), { xp: 700, cash: 200 }), 1);
  const [request] = world.street.requests;
  refusal(world, { type: 'buyTip', requestId: 999 });
  must(world, { type: 'buyTip', requestId: request.id });
  expect([world.cash, suits(request, mixOf(answerTo(world, request)).effects)]).toEqual([20, true]);
  refusal(world, { type: 'buyTip', requestId: world.street.requests[1].id });
  const later = reload(world);
  must(later, { type: 'buyTip', requestId: request.id });
  expect(later.cash).toBe(20);
});
