import { describe, expect, it } from 'vitest';
import {
  cell,
  dismissAll,
  draw,
  give,
  must,
  refusal,
  run,
  sandbox,
  story,
  until,
  untilBuilt,
} from '../../tests/support';
import { BUILDING_ITEM_IDS } from '../building/items';
import { PIECE_KINDS } from '../building/pieces';
import { inArea } from '../core/tiles';
import { countItems } from '../index';
import { COMMISSIONS } from './commissions';
import { currentGoal, GOAL_IDS } from './goals';

describe('commissions', () => {
  it('use every piece and every item, each within its plot', () => {
    const pieces = COMMISSIONS.flatMap((commission) => commission.pieces);
    expect(new Set(pieces.map(({ kind }) => kind))).toEqual(new Set(PIECE_KINDS));
    expect(new Set(pieces.map(({ itemType }) => itemType))).toEqual(new Set(BUILDING_ITEM_IDS));
    for (const { plot, pieces: own } of COMMISSIONS) expect(own.every(({ at }) => inArea(plot, at))).toBe(true);
  });

  it.each(COMMISSIONS)('$name can be built, and pays once', ({ id, pieces, xp, plot }) => {
    const world = sandbox();
    dismissAll(world, 'fetcher');
    for (const { itemType } of pieces) give(world, itemType, 1, cell(plot.x - 1, plot.z));
    must(world, { type: 'drawCommission', commissionId: id });
    untilBuilt(world, 900);
    expect(run(world, 1).xp).toBe(6000 + xp);
    const top = pieces.at(-1);
    must(world, { type: 'demolish', at: top.at });
    draw(world, top.kind, top.at, top.itemType, top.facing);
    untilBuilt(world);
    expect(run(world, 1).xp).toBe(6000 + xp);
  });

  it('are not paid for in another material, or offered early', () => {
    const world = story();
    const [{ id, pieces, opensAtXp }] = COMMISSIONS;
    expect(refusal(world, { type: 'drawCommission', commissionId: id })).toMatch(/not on offer/);
    world.xp = opensAtXp;
    for (const { kind, at } of pieces) draw(world, kind, at, 'log');
    untilBuilt(world);
    expect(run(world, 1).story.commissionsDone).toEqual([]);
  });
});

describe('goals', () => {
  it('count in any order, and can all be skipped but the last', () => {
    const world = story();
    draw(world, 'wall', cell(14, -8), 'bricks');
    run(world, 1);
    const shown = [currentGoal(world).id];
    while (shown.at(-1) !== 'top') {
      must(world, { type: 'skipGoal' });
      expect(currentGoal(world).target(world).width).toBeGreaterThan(0);
      shown.push(currentGoal(world).id);
    }
    expect(shown).toEqual(GOAL_IDS.filter((id) => id !== 'wall'));
    refusal(world, { type: 'skipGoal' });
  });
});

it('makes no money, XP or items from drawing, cancelling and demolishing', () => {
  const world = story();
  dismissAll(world, 'fetcher');
  const wealth = () => [world.cash, world.xp, countItems(world)];
  const before = wealth();
  for (let round = 0; round < 3; round++) {
    draw(world, 'wall', cell(14, -8));
    until(world, () => world.crew.workers[0].load);
    must(world, { type: 'cancelBlueprint', at: cell(14, -8) });
    draw(world, 'wall', cell(14, -8));
    untilBuilt(world);
    must(world, { type: 'demolish', at: cell(14, -8) });
  }
  expect(wealth()).toEqual(before);
});
