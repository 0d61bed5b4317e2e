import type { PieceKind } from '../../lib/building/pieces';
import { addToStockpile } from '../../lib/building/storage';
import { area, centreOf, LEVELS, tilesOf, type Area, type Tile } from '../../lib/core/tiles';
import { ticksIn } from '../../lib/core/time';
import { SANDBOX_CREW_LIMIT } from '../../lib/crew/hiring';
import { ROLES, type Role } from '../../lib/crew/worker';
import type { Drag } from '../../lib/drawing/drags';
import type { ToolId } from '../../lib/drawing/tools';
import { gameOf } from '../../lib/game/game';
import { createWorld, dispatch, step, type Command, type World } from '../../lib/index';
import { BUILDING_ITEMS } from '../../lib/items/items';
import { TOWN_PLAN } from '../../lib/town/townPlan';

// Towns for the benchmark, made with the player's own commands.

const YARD = TOWN_PLAN.yard.bounds;
const NORTH_WEST = { x: YARD.x, z: YARD.z };
const SOUTH_EAST = { x: YARD.x + YARD.width - 1, z: YARD.z + YARD.depth - 1 };

export function order(world: World, ...commands: Command[]): World {
  for (const command of commands) {
    const result = dispatch(world, command);
    if (!result.ok) throw new Error(`${command.type}: ${result.reason}`);
  }
  return world;
}

/** A sandbox whose Yard has been cleared of trees and boulders. */
export function bareSandbox(inspectors = false): World {
  return structuredClone({ ...createWorld({ seed: 1, mode: 'sandbox', inspectors }), obstacles: [] });
}

export function acrossTheYard(tool: ToolId, level = 0, from: Tile = NORTH_WEST): Drag & { tool: ToolId } {
  return { tool, from, to: SOUTH_EAST, level, shape: 'area', requiredItemType: 'any', facing: 'south' };
}

const hires = (world: World, roles: readonly Role[]): Command[] =>
  roles.map((role) => ({
    type: 'hire',
    role,
    count: Math.floor((SANDBOX_CREW_LIMIT - world.crew.workers.length) / roles.length),
  }));

/** Three-storey houses wherever one fits, with their roofs on the fourth level. */
function drawHouses(world: World, within: Area): void {
  for (const { x, z } of tilesOf(within).filter((tile) => tile.x % 6 === 0 && (tile.z + 14) % 7 === 0))
    for (const level of [0, 1, 2]) dispatch(world, { type: 'drawRoom', area: area(x, z, 5, 6), level });
}

/** A thousand workers of every role, with breweries at work and inspectors about, in a Yard that is half built and half drawn. */
export function busyTown(): World {
  const world = order(bareSandbox(true), { type: 'showBrewery' }, { type: 'buildAtOnce', on: true });
  for (const { x, z } of tilesOf(area(12, -13, 10, 1)))
    dispatch(world, { type: 'placeBlueprint', blueprint: x % 2 ? 'vat' : 'bottler', at: { x, z }, facing: 'south' });
  drawHouses(world, area(YARD.x, YARD.z, 20, YARD.depth));
  order(world, { type: 'buildAtOnce', on: false });
  drawHouses(world, area(YARD.x + 20, YARD.z, YARD.width - 20, YARD.depth));
  return order(
    world,
    { type: 'stroke', stroke: acrossTheYard('floor') },
    { type: 'supplyShortages' },
    ...hires(world, ROLES),
  );
}

/** That town in mid-haul, with the player in the middle of the Yard. */
export function busyYard(): World {
  const world = order(busyTown(), { type: 'movePlayer', position: centreOf({ x: 23, z: 0 }) });
  step(world, ticksIn(15));
  return world;
}

/** The same crew on one building that fills the north-east of the Yard, four levels high. */
export function oneGreatHall(): World {
  const world = bareSandbox(true);
  for (const level of [0, 1, 2]) order(world, { type: 'drawRoom', area: area(30, -13, 12, 12), level });
  return order(world, { type: 'supplyShortages' }, ...hires(world, ROLES));
}

export const HEAP = { x: 14, z: -8, level: 0 };

export function withHeap(count: number, world = bareSandbox()): World {
  gameOf(world).site.items.make('bricks', count, HEAP);
  return world;
}

/** Builders with nothing to do, beside the largest stockpile allowed, which is full. */
export function idleBesideFullStockpiles(): World {
  const world = order(bareSandbox(), { type: 'drawStockpile', area: area(30, -14, 13, 28) });
  const { site } = gameOf(world);
  for (const stockpile of world.building.stockpiles)
    for (const type of BUILDING_ITEMS) addToStockpile(site, stockpile, type, 9999);
  for (const type of BUILDING_ITEMS) site.items.make(type, 100, HEAP);
  return order(world, ...hires(world, ['builder']));
}

/** One kind of piece on every level of the Yard that will take it. */
export function yardFullOf(tool: PieceKind): World {
  const world = order(bareSandbox(true), { type: 'buildAtOnce', on: true });
  for (const level of LEVELS)
    for (const each of ['floor', tool] as const)
      dispatch(world, { type: 'stroke', stroke: acrossTheYard(each, level) });
  return world;
}
