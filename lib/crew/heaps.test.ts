import { expect, it } from 'vitest';
import { cell, dismissAll, draw, must, refusal, run, sandbox, story, untilBuilt } from '../../tests/support';
import { area, inArea, onGround, tilesOf } from '../core/tiles';
import { gameOf } from '../game/game';
import { dispatch } from '../index';
import { ROOM_SPOT } from '../story/goalList';
import { heapWanted } from './heaps';

const DELIVER = { type: 'deliverHeap' };

function withRoom(world = story(), requiredItemType = 'any') {
  must(Object.assign(world, { cash: 500 }), { type: 'drawRoom', area: ROOM_SPOT, level: 0, requiredItemType });
  return world;
}

it('puts a log for each piece in a room, which is then built in a third of the time', () => {
  const world = withRoom();
  must(world, DELIVER);
  const inside = world.building.items.filter(({ type, at }) => type === 'log' && inArea(ROOM_SPOT, at));
  expect([world.cash, inside.length]).toEqual([500 - 32 * 4, 32]);
  expect(untilBuilt(world)).toBeLessThan(untilBuilt(withRoom(), 1200) / 3);
});

it('is offered once for a building, however far on that is', () => {
  const world = withRoom();
  must(world, DELIVER);
  while (world.building.blueprints.length > 0) expect(heapWanted(gameOf(run(world, 2)).crew)).toBeUndefined();
  expect(world.building.pieces).toHaveLength(32);
});

it('covers all of a large building, whatever stray piece is drawn afterwards', () => {
  const world = story();
  must(world, { type: 'drawRoom', area: area(11, -11, 7, 7), level: 0, requiredItemType: 'any' });
  const pieces = world.building.blueprints.length;
  draw(world, 'fence', cell(24, -1));
  expect(heapWanted(gameOf(world).crew)).toMatchObject({ logs: pieces, at: { x: 14, z: -8 } });
});

it('counts the items at hand, if they would do', () => {
  const logsFor = (requirement) => {
    const { crew, site } = gameOf(withRoom(story(), requirement));
    site.items.make('stone', 10, cell(ROOM_SPOT.x + 1, ROOM_SPOT.z + 4));
    return heapWanted(crew).logs;
  };
  expect(['any', 'log'].map(logsFor)).toEqual([22, 32]);
});

it('is not offered for a road, for what cannot be begun, or with no Builder', () => {
  const offerFor = (kind, level) => {
    const world = story();
    for (const { x, z } of tilesOf(area(20, -2, 5, 2))) draw(world, kind, { x, z, level }, 'log');
    return heapWanted(gameOf(world).crew)?.logs;
  };
  expect([offerFor('fence', 0), offerFor('floor', 0), offerFor('wall', 3)]).toEqual([10, undefined, undefined]);
  const world = withRoom();
  dismissAll(world);
  expect(refusal(world, DELIVER)).toMatch(/No building/);
});

it('is offered among 300 blueprints, and not among more', () => {
  const world = withRoom();
  const { crew } = gameOf(world);
  const tiles = tilesOf(area(11, -2, 30, 14));
  const offerAmong = (count) => {
    while (world.building.blueprints.length < count)
      dispatch(world, { type: 'placeBlueprint', blueprint: 'floor', at: onGround(tiles.shift()) });
    return heapWanted(crew)?.logs;
  };
  expect([300, 301].map(offerAmong)).toEqual([32, undefined]);
});

it('is refused without the cash, for another material, and outside the story', () => {
  expect(refusal(Object.assign(withRoom(), { cash: 100 }), DELIVER)).toMatch(/costs \$128/);
  expect(refusal(withRoom(story(), 'bricks'), DELIVER)).toMatch(/No building/);
  expect(refusal(withRoom(sandbox()), DELIVER)).toMatch(/No building/);
});

it('serves the building that goes first, and otherwise the newest', () => {
  const world = withRoom();
  for (const x of [20, 21, 22, 23, 24]) for (const z of [-2, -1]) draw(world, 'fence', cell(x, z), 'log');
  const logs = () => heapWanted(gameOf(world).crew).logs;
  expect(logs()).toBe(10);
  must(world, { type: 'setBlueprintUrgent', at: { x: ROOM_SPOT.x + 3, z: ROOM_SPOT.z, level: 0 }, urgent: true });
  expect(logs()).toBe(32);
});
