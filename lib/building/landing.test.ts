import { expect, it } from 'vitest';
import { canWalk, cell, draw, must, refusal, sandbox, untilBuilt } from '../../tests/support';
import { area, cellAt, grown, onGround, outlineOf } from '../core/tiles';
import { DORM_DOOR } from '../town/places';

function withSealedTile({ x, z }) {
  const world = sandbox();
  for (const tile of outlineOf(grown(area(x, z), 1))) {
    if (canWalk(world, onGround(tile), onGround(DORM_DOOR))) draw(world, 'wall', onGround(tile));
  }
  untilBuilt(world);
  expect(canWalk(world, cell(x, z), onGround(DORM_DOOR))).toBe(false);
  return world;
}

it.each([{ type: 'hire', role: 'builder', count: 150 }, { type: 'demonstrate' }])(
  'spreads new workers about, and seals none in: $type',
  (command) => {
    const world = withSealedTile({ x: 19, z: 0 });
    must(world, command);
    const { workers } = world.crew;
    expect(new Set(workers.map(({ at }) => `${at.x},${at.z}`)).size).toBeGreaterThan(100);
    expect(workers.filter(({ at }) => !canWalk(world, at, onGround(DORM_DOOR)))).toEqual([]);
  },
);

it('does not take the player into a sealed pocket', () => {
  const world = withSealedTile({ x: 25, z: 2 });
  must(world, { type: 'goTo', district: 'yard' });
  expect(canWalk(world, cellAt(world.player.position), onGround(DORM_DOOR))).toBe(true);
});

it('delivers no order to a stockpile that is sealed in', () => {
  const world = withSealedTile({ x: 14, z: -8 });
  must(world, { type: 'drawStockpile', area: area(14, -8) });
  const stockpileId = world.building.stockpiles.at(-1).id;
  expect(refusal(world, { type: 'orderItems', stockpileId, itemType: 'log', count: 1 })).toMatch(/crew can reach/);
});
