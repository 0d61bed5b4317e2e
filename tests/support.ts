import { expect } from 'vitest';
import { centreOf } from '../lib/core/tiles';
import { blueprintStatus } from '../lib/crew/reasons';
import { gameOf } from '../lib/game/game';
import { auditWorld, createWorld, dispatch, findPath, parseSave, serializeSave, step } from '../lib/index';
import { doorOf, placeOf } from '../lib/town/places';

export const cell = (x, z, level = 0) => ({ x, z, level });
export const story = (seed = 1) => createWorld({ seed, mode: 'story' });
export const sandbox = (seed = 1) => createWorld({ seed, mode: 'sandbox' });

/** Dispatches a command that must be accepted. */
export function must(world, command) {
  expect(dispatch(world, command), JSON.stringify(command)).toEqual({ ok: true });
}

/** Dispatches a command that must be refused and change nothing, and returns the reason. */
export function refusal(world, command) {
  const before = serializeSave(world);
  const result = dispatch(world, command);
  expect(result.ok, JSON.stringify(command)).toBe(false);
  expect(serializeSave(world)).toBe(before);
  return result.reason;
}

export function draw(world, blueprint, at, requiredItemType = 'any', facing = 'north') {
  must(world, { type: 'placeBlueprint', blueprint, at, requiredItemType, facing });
}

export function expectSound(world) {
  const problems = auditWorld(world);
  if (problems.length > 0) expect(problems).toEqual([]);
}

/** Runs for so many game seconds, with the audit after each. */
export function run(world, seconds) {
  for (let second = 0; second < seconds; second++) {
    step(world, 60);
    expectSound(world);
  }
  return world;
}

/** Steps tick by tick until the test passes, and returns the game seconds that took. */
export function until(world, test, limitSeconds = 600) {
  for (let tick = 0; tick <= limitSeconds * 60; tick++) {
    if (test()) return tick / 60;
    step(world, 1);
    if (tick % 60 === 0) expectSound(world);
  }
  throw new Error(`Not so after ${limitSeconds} s; still drawn: ${statuses(world).slice(0, 5).join('; ')}`);
}

export const untilBuilt = (world, limitSeconds = 600) =>
  until(world, () => world.building.blueprints.length === 0, limitSeconds);

export function reload(world) {
  const parsed = parseSave(serializeSave(world));
  if (!parsed.ok) throw new Error(parsed.reason);
  return parsed.world;
}

export const claims = (world) => gameOf(world).site.claims.count();
export const statuses = (world) =>
  world.building.blueprints.map((blueprint) => blueprintStatus(gameOf(world).crew, blueprint));
export const canWalk = (world, from, to) => findPath(world, from, to) !== null;
export const standOn = (world, tile) =>
  must(world, { type: 'movePlayer', position: centreOf({ x: tile.x, z: tile.z }) });
export const visit = (world, placeId) => standOn(world, doorOf(placeOf(placeId)));

/** Puts items on a cell without a recipe or a purchase. */
export function give(world, type, count, at) {
  for (let n = 0; n < count; n++) gameOf(world).site.items.add({ id: world.building.nextId++, type, at: { ...at } });
}

export function dismissAll(world, role) {
  for (const { id } of world.crew.workers.filter((worker) => !role || worker.role === role))
    must(world, { type: 'dismiss', workerId: id });
}

export function eventsOf(world) {
  const events = [];
  gameOf(world).listeners.add((event) => events.push(event));
  return events;
}
