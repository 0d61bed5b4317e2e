import { canReplace, flagsOf, isPaving, PIECES, type Placement } from '../building/pieces';
import { slotKey } from '../building/placed';
import { isSupported } from '../building/support';
import { inArea, sameTile, tilesOf, TOP_BUILD_LEVEL, type Cell, type Tile } from '../core/tiles';
import { rulesOf } from '../crew/assignment';
import { carriedItems } from '../crew/crew';
import { claimsOf } from '../crew/worker';
import { blendOf } from '../items/effects';
import { isFor } from '../items/items';
import { BLOCKED, RAMP } from '../nav/grid';
import { stepLength } from '../nav/route';
import { STRIDE_SCALE } from '../people/walker';
import { isGuest } from '../story/campaign';
import { DOORS } from '../street/haunts';
import { depotArea } from '../tower/depots';
import { MATERIAL_IDS, TOP_FLOOR } from '../tower/materials';
import { APPLICANTS } from '../tower/tenants';
import { districtAt, isOnMap } from '../town/districts';
import { has } from '../town/modes';
import { DORM_DOOR, MCS_DOOR } from '../town/places';
import { boundsOf, settled, type Game } from './game';

import type { World } from './world';

/** An invariant: what to say if it is broken, and whether it holds. */
type Check = [problem: string, holds: boolean];

const areDistinct = (values: readonly unknown[]): boolean => new Set(values).size === values.length;
const isAmount = (value: number): boolean => Number.isFinite(value) && value >= 0;
const tileKey = ({ x, z }: Tile): number => x * 2048 + z;
const cellKey = (cell: Cell): number => tileKey(cell) * 8 + cell.level;
const placeKey = ({ at, kind }: Placement): number => slotKey(cellKey(at), PIECES[kind].slot);
const allClaims = ({ crew }: World): number[] => crew.workers.flatMap(({ job }) => (job ? claimsOf(job) : []));
const broken = (checks: Check[]): string[] => checks.flatMap(([problem, holds]) => (holds ? [] : [problem]));

/** The invariants that a world breaks; none when it is sound. */
export function auditWorld(world: World): string[] {
  // The indexes can be built only from data that is in range, so that is checked first.
  const problems = broken(dataChecks(world));
  return problems.length > 0 ? problems : broken(siteChecks(settled(world)));
}

function dataChecks(world: World): Check[] {
  const { building, crew, tower, trade, street, depots, sketch } = world;
  const { items, blueprints, pieces, stockpiles, orders, marks } = building;
  const numbered = [
    items,
    carriedItems(world),
    blueprints,
    pieces,
    stockpiles,
    orders,
    marks,
    crew.workers,
    tower.dropped,
  ];
  const ids = numbered.flatMap((rows) => rows.map(({ id }) => id));
  const stockpileTiles = stockpiles.flatMap(({ tiles }) => tiles);
  const tiles: Tile[] = [
    ...[...items, ...blueprints, ...pieces, ...crew.workers, ...tower.dropped].map(({ at }) => at),
    ...depots.flatMap((depot) => [depot.pickup, ...tilesOf(depotArea(depot))]),
    ...[...street.townsfolk, ...street.inspectors].map(({ at }) => at),
    ...(street.chase ? [street.chase.lastSeen] : []),
    ...world.obstacles,
    ...stockpileTiles,
    ...(world.redBullTile ? [world.redBullTile] : []),
  ];
  const bounds = boundsOf(world);
  const things = [...items, ...carriedItems(world)];
  const townOnly =
    depots.length +
    orders.length +
    Number(crew.workers.some(({ role, stamina }) => role !== 'builder' || stamina === 0));
  return [
    [
      'Cash, XP or stock is not an amount',
      [world.cash, world.xp, world.tick, ...Object.values(tower.stock)].every(isAmount),
    ],
    ['The player is off the map', isOnMap(world.player.position)],
    ['Only the sandbox builds at once', !world.buildsAtOnce || has(world, 'tour')],
    ['A sketch has a winter', !sketch || !world.winter],
    ['A key is owned twice', areDistinct(world.keys)],
    [
      'The tower has an impossible height',
      Number.isInteger(tower.floorsBuilt) && tower.floorsBuilt >= 0 && tower.floorsBuilt <= TOP_FLOOR,
    ],
    ['The mode does not match the map', (world.mode === 'sketch') === (sketch !== null)],
    ['A sketch holds things of the town', !sketch || townOnly === 0],
    [
      'A material lacks its one depot',
      !!sketch || depots.map(({ material }) => material).join() === MATERIAL_IDS.join(),
    ],
    ['A depot is outside every district', depots.every((depot) => districtAt(depot) !== undefined)],
    ['One blend is in two stacks', areDistinct(trade.bottles.map(({ effects }) => blendOf(effects)))],
    ['Demand dates from the future', trade.appetites.every(({ tick }) => tick <= world.tick)],
    ['Some of the townsfolk are missing', [0, DOORS.length].includes(street.townsfolk.length)],
    ['A peaceful town has inspectors', street.patrols === 'on' || (street.inspectors.length === 0 && !street.chase)],
    [
      'A keg or crate is empty, or something else holds soda',
      things.every(({ type, soda }) => isFor('soda', type) === !!soda),
    ],
    [
      'A keg or crate was lost or doubled',
      things.filter(({ soda }) => soda).length === trade.kegs.filled - trade.kegs.sold - trade.kegs.taken,
    ],
    [
      'A perk is had twice, or a floor is let twice',
      areDistinct(world.perks) && APPLICANTS.every((pair) => !pair.every((id) => world.perks.includes(id))),
    ],
    ['A guest has no rally', street.rally !== null || !street.townsfolk.some(isGuest)],
    ['A buyer has two requests', areDistinct(street.requests.map(({ buyerId }) => buyerId))],
    ['Something is off the map', tiles.every((tile) => inArea(bounds, tile))],
    ['A piece is above the top level', [...blueprints, ...pieces].every(({ at }) => at.level <= TOP_BUILD_LEVEL)],
    ['Two things share an id, or an id is not issued yet', areDistinct(ids) && ids.every((id) => id < building.nextId)],
    [
      'Two obstacles or marks share a tile',
      areDistinct(world.obstacles.map(tileKey)) && areDistinct(marks.map(tileKey)),
    ],
    ['Stockpiles overlap', areDistinct(stockpileTiles.map(tileKey))],
    ['Two blueprints share a place', areDistinct(blueprints.map(placeKey))],
    ['Two pieces share a place', areDistinct(pieces.map(placeKey))],
    ['A mark has no obstacle', marks.every((mark) => world.obstacles.some((obstacle) => sameTile(obstacle, mark)))],
    ['Something is claimed twice', areDistinct(allClaims(world))],
    ['It is the turn of a worker who does not exist', crew.turn <= Math.max(0, crew.workers.length - 1)],
  ];
}

function siteChecks({ world, site, crew }: Game): Check[] {
  const { grid } = site;
  const { items, blueprints, pieces } = world.building;
  const { workers } = world.crew;
  const isStandable = ({ at }: { at: Cell }): boolean => grid.isStandable(grid.index(at));
  const hasRoom = (placement: Placement): boolean => {
    const below = { ...placement.at, level: placement.at.level - 1 };
    const isOverRamp = [...site.pieces.inCell(below), ...site.blueprints.inCell(below)].some(
      (each) => flagsOf(each) & RAMP,
    );
    // Paving may lie under a gate that has locked again.
    const isGateway = isPaving(placement) && !world.sketch && !districtAt(placement.at);
    return !isOverRamp && (isGateway || !grid.has(grid.groundIndex(placement.at), BLOCKED));
  };
  const isUnbuilt = (blueprint: Placement): boolean => {
    const built = site.pieces.inPlaceOf(blueprint);
    return !built || canReplace(blueprint, built);
  };
  const doors = world.sketch ? [] : [DORM_DOOR, MCS_DOOR, ...world.depots.map(({ pickup }) => pickup)];
  return [
    ['A worker stands in a solid or on air', workers.every(isStandable)],
    ['An item lies in a solid or on air', items.every(isStandable)],
    ['A piece or blueprint has no room', pieces.every(hasRoom) && blueprints.every(hasRoom)],
    ['A piece floats', pieces.every((piece) => isSupported(grid, piece))],
    ['A blueprint is built already', blueprints.every(isUnbuilt)],
    [
      'A blueprint waits for itself, or for one that is gone',
      blueprints.every(
        ({ id, blocker }) => typeof blocker !== 'number' || (blocker !== id && !!site.blueprints.get(blocker)),
      ),
    ],
    ['A door or pickup tile is blocked', doors.every((door) => grid.isOpen(grid.groundIndex(door)))],
    [
      'A job refers to something that is gone',
      workers.every((worker) => !worker.job || rulesOf(worker.job).isSound(crew, worker, worker.job)),
    ],
    ['A worker without a job has a load', workers.every(({ job, load }) => job !== null || load === null)],
    [
      'A stride is longer than its step',
      workers.every(({ step, stride }) => stride <= stepLength(step) * STRIDE_SCALE),
    ],
    ['A worker sleeps too long', workers.every(({ wakeAt }) => wakeAt <= world.tick + 60)],
    ['A claim has no owner', site.claims.count() === allClaims(world).length],
  ];
}
