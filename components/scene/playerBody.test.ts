import RAPIER from '@dimforge/rapier3d-compat';
import { beforeAll, describe, expect, it } from 'vitest';
import { randomFrom } from '../../lib/core/random';
import { cellAt, centreOf } from '../../lib/core/tiles';
import { gameOf } from '../../lib/game/game';
import { createWorld, dispatch, step } from '../../lib/index';
import { districtOwning } from '../../lib/town/districts';
import { cell, must, story } from '../../tests/support';
import { PlayerBody } from './playerBody';

beforeAll(() => RAPIER.init());

function playing(start, pieces = [], world = structuredClone(story())) {
  world.building.pieces = pieces.map(([kind, at, facing = 'north']) => ({
    id: world.building.nextId++,
    kind,
    at,
    facing,
    itemType: 'log',
  }));
  const body = new PlayerBody(RAPIER, new RAPIER.World({ x: 0, y: 0, z: 0 }), gameOf(world), (command) =>
    dispatch(world, command),
  );
  must(world, { type: 'movePlayer', position: start });
  const heights = [];
  const go = (x, z, ticks, { running = false, climb = 0, share = 1 } = {}) => {
    for (let tick = 0; tick < ticks; tick++) {
      body.move({ x, z, running, climb: tick === 0 ? climb : 0 }, share);
      heights.push(world.player.position.y);
    }
    return world.player.position;
  };
  return { world, go, heights };
}
const at = (x, z, y = 0) => ({ x, y, z });

describe('walking', () => {
  it('is 5 m/s, 8 running, doubled by Red Bull, and no faster on screen at 4x', () => {
    const { world, go } = playing(at(-18, 0));
    const metres = (...rest) => -world.player.position.x + go(1, 0, ...rest).x;
    expect(metres(60)).toBeCloseTo(5, 2);
    expect(metres(60, { running: true })).toBeCloseTo(8, 2);
    expect(metres(240, { share: 1 / 4 })).toBeCloseTo(5, 2);
    world.redBullBuff.expiresAt = 60;
    step(world, 1);
    expect(metres(60)).toBeCloseTo(10, 2);
  });

  it('is half as fast again on paving', () => {
    const { go } = playing(
      at(0.5, 1),
      [0, 1, 2, 3, 4].map((x) => ['floor', cell(x, 0)]),
    );
    expect(go(1, 0, 60).x).toBeCloseTo(8, 2);
  });

  it('holds its height across districts and corridors', () => {
    const { world, go, heights } = playing(at(0, 6));
    world.xp = 3000;
    step(world, 1);
    expect(go(0, -1, 510, { running: true }).z).toBeCloseTo(-62, 1);
    expect(Math.max(...heights.map(Math.abs))).toBeLessThan(0.01);
  });
});

describe('gates and boundaries', () => {
  it('stop the player at a locked gate, until the moment that it opens', () => {
    const { world, go } = playing(at(0, -10));
    expect(go(0, -1, 300, { running: true }).z).toBeGreaterThan(-21);
    world.xp = 300;
    step(world, 1);
    expect(go(0, -1, 60).z).toBeLessThan(-24);
  });

  it.each(['story', 'rush'])('hold against a running player on Red Bull, in %s', (mode) => {
    const random = randomFrom(4);
    const starts =
      mode === 'rush'
        ? [at(24, 3), at(26, 0)]
        : [at(3.4, -19), at(-3.4, -19), at(-19, 3.4), at(-19, -3.4), at(19, 3), at(24, 0)];
    for (const start of starts) {
      const world = Object.assign(structuredClone(createWorld({ seed: 2, mode })), {
        redBullBuff: { active: true, expiresAt: 60 },
      });
      const { go } = playing(start, [], world);
      const { grid } = gameOf(world).site;
      for (let dash = 0; dash < 120; dash++) {
        const angle = (random.below(16) * Math.PI) / 8;
        const position = go(Math.sin(angle), Math.cos(angle), 5 + random.below(40), { running: true });
        const feet = cellAt(position);
        const isAtAGate =
          !grid.isOpen(grid.index(feet)) &&
          ['downtown', 'docks', 'yard'].includes(districtOwning(feet)) &&
          Math.min(Math.abs(position.x), Math.abs(position.z)) < 4;
        expect(
          gameOf(world).site.regionOf(feet) === gameOf(world).site.regionOf(cell(13, 0)) || isAtAGate,
          JSON.stringify(position),
        ).toBe(true);
        expect(position.y).toBe(0);
      }
    }
  });

  it('reach higher than anything that can be built', () => {
    const { go } = playing(
      at(23, -17, 8),
      [0, 1, 2, 3].map((level) => ['wall', cell(11, -9, level)]),
    );
    expect(go(-1, 0, 120, { running: true })).toMatchObject({ y: 8, x: expect.closeTo(22.4, 0) });
  });
});

describe('built pieces', () => {
  it('stop the player, until they are demolished', () => {
    const { world, go } = playing(centreOf(cell(14, -6)), [['wall', cell(14, -8)]]);
    expect(go(0, -1, 90).z).toBeCloseTo(-14.38, 1);
    must(world, { type: 'demolish', at: cell(14, -8) });
    expect(go(0, -1, 60).z).toBeLessThan(-18);
  });

  it('seal a diagonal for the player as for the crew', () => {
    const { go } = playing(centreOf(cell(15, -7)), [
      ['wall', cell(14, -7)],
      ['wall', cell(15, -8)],
    ]);
    const { x, z } = go(-Math.SQRT1_2, -Math.SQRT1_2, 60);
    expect(x + z).toBeGreaterThan(centreOf(cell(14, -7)).x + centreOf(cell(14, -7)).z);
  });

  it.each([1, 1 / 4])(
    'carry the player up a ramp, along the top and down again (a tick is %d of real time)',
    (share) => {
      const { go } = playing(centreOf(cell(14, -5)), [
        ['ramp', cell(14, -6)],
        ['wall', cell(14, -7)],
        ['floor', cell(14, -8, 1)],
        ['wall', cell(14, -9)],
        ['wall', cell(14, -9, 1)],
      ]);
      expect(go(0, -1, 200 / share, { share })).toMatchObject({ y: 2, z: expect.closeTo(-16.38, 1) });
      expect(go(0, 1, 130 / share, { share }).y).toBe(0);
    },
  );

  it('let the player walk into a ladder to go up through a floor, and ask to come down', () => {
    const { go } = playing(centreOf(cell(14, -6)), [
      ['ladder', cell(14, -7)],
      ['floor', cell(14, -7, 1)],
    ]);
    go(0, -1, 25);
    expect(go(0, 0, 60).y).toBe(2);
    expect(go(0, 0, 60, { climb: -1 }).y).toBe(0);
  });

  it('carry a player who keeps pushing to the top of a stack of ladders, and let one who turns step off half-way', () => {
    const stack = [0, 1, 2].map((level) => ['ladder', cell(14, -7, level)]);
    const pieces = [...stack, ['wall', cell(15, -7)]];
    const onward = playing(centreOf(cell(14, -6)), pieces);
    expect(onward.go(0, -1, 128).y).toBe(6);

    const aside = playing(centreOf(cell(14, -6)), pieces);
    aside.go(0, -1, 30);
    expect(aside.go(1, 0, 48)).toMatchObject({ y: 2, x: expect.closeTo(31, 0) });
  });

  it('let the player down a ladder, and on their way, with a key still held', () => {
    const { go } = playing(at(29, -13.8, 2), [
      ['ladder', cell(14, -7)],
      ['wall', cell(14, -8)],
    ]);
    expect(go(0, 1, 70, { climb: -1 })).toMatchObject({ y: 0, z: expect.closeTo(-10, 0) });
  });

  it('drop a player whose ladder is demolished in mid-climb', () => {
    const { world, go } = playing(centreOf(cell(14, -7)), [
      ['wall', cell(13, -7)],
      ['ladder', cell(14, -7)],
      ['floor', cell(14, -7, 1)],
    ]);
    go(0, 0, 6, { climb: 1 });
    must(world, { type: 'demolish', at: cell(14, -7) });
    expect(go(0, 0, 90).y).toBe(0);
  });

  it('let the player pass under a floor, and fall from its edge', () => {
    const pieces = [
      ['wall', cell(13, -7)],
      ['floor', cell(14, -7, 1)],
    ];
    expect(playing(centreOf(cell(14, -6)), pieces).go(0, -1, 60).z).toBeCloseTo(-16, 1);
    expect(playing(centreOf(cell(14, -7, 1)), pieces).go(0, -1, 60).y).toBe(0);
  });
});
