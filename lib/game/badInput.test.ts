import { expect, it, vi } from 'vitest';
import { canWalk, cell, eventsOf, must, reload, sandbox, story, visit } from '../../tests/support';
import {
  auditWorld,
  createWorld,
  encodeDesign,
  hashWorld,
  mixOf,
  offerFor,
  parseSave,
  serializeSave,
  sketchOf,
} from '../index';

it('names what is wrong with the options of a new world', () => {
  expect(() => createWorld({ seed: '7', mode: 'story' })).toThrow('seed should be a number, not the text "7"');
  expect(() => createWorld({ seed: 1.5, mode: 'story' })).toThrow('seed should be a whole number, not 1.5');
  expect(() => createWorld({ seed: 1 })).toThrow('mode is missing');
  expect(() => createWorld()).toThrow(/needs \{seed, mode\}.*is missing/);
});

it('keeps the player on the map, in play and in a save', () => {
  const world = story();
  must(world, { type: 'movePlayer', position: { x: 900, y: 0, z: 0 } });
  expect(reload(world).player.position.x).toBe(88);
  world.player.position.x = 900;
  expect(parseSave(serializeSave(world)).reason).toBe('The save is damaged. The player is off the map.');
});

it.each(['[', '{"game":"cookgame","version":3,"world":['])(
  'refuses a heap of empty objects after %s without parsing it',
  (start) => {
    const parse = vi.spyOn(JSON, 'parse');
    expect(parseSave(`${start}${'{},'.repeat(1e7)}{}]`).reason).toMatch(/another program/);
    expect(parse).not.toHaveBeenCalled();
    parse.mockRestore();
  },
);

it('saves and sells any number of bottles', () => {
  const world = sandbox();
  world.trade.bottles.push({ effects: [], count: 5_000_000 });
  visit(world, 'doug');
  must(reload(world), { type: 'sell', buyerId: 'doug', effects: [], count: 5_000_000 });
});

it('changes nothing on a read, though a program has set the XP, and yet sees the gate open', () => {
  const world = Object.assign(story(), { xp: 300 });
  const [events, before] = [eventsOf(world), structuredClone(world)];
  expect(canWalk(world, cell(0, 0), cell(0, -14))).toBe(true);
  for (const read of [hashWorld, serializeSave, auditWorld, sketchOf]) read(world);
  expect([world, events]).toEqual([before, []]);
});

it('says what is wrong with an argument from another program', () => {
  expect(() => encodeDesign(story(), { x: 0, z: 0, width: 1e9, depth: 1 })).toThrow(/area is not right \(width/);
  expect(() => offerFor(story(), 'nobody', [])).toThrow(/buyer is not right/);
  expect(() => mixOf({ base: 'syrup', additives: ['soap'] })).toThrow(/recipe is not right/);
});
