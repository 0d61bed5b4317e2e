import { armsOf, floorQuartersOf, solidQuartersOf, WALL_METRES, type Arm, type Uprights } from '../building/joins';
import { isFurniture, isSolid, PIECES, type Piece } from '../building/pieces';
import type { Site } from '../building/site';
import {
  area,
  cellAt,
  centreOf,
  grown,
  inArea,
  LEVEL_METRES,
  SIDES,
  TILE_METRES,
  tilesOf,
  TOP_BUILD_LEVEL,
  type Area,
  type Cell,
  type Facing,
  type Point,
  type Tile,
} from '../core/tiles';
import type { Crew, CrewState } from '../crew/crew';
import { depotArea } from '../tower/depots';
import { deckOf, TOWER_SIDE } from '../tower/shape';
import { BOUNDARIES, spansX } from '../town/boundaries';
import { DISTRICT_IDS, isBarred, TOWN_AREAS } from '../town/districts';
import { OBSTACLES } from '../town/obstacles';
import { MCS, PROPS } from '../town/places';
import { PROP_HEIGHTS, TOWN_PLAN } from '../town/townPlan';
import { isOnTower } from './lift';

// What stops the player, as boxes for the physics. They come from the same data as the walk grid that stops the crew.

export interface Solid {
  /** The middle of its underside. */
  base: Point;
  size: Point;
  /** For a wedge, the side that it rises towards. */
  slope?: Facing;
  /** For a box that is turned, the way that its length, along x, points. */
  along?: Tile;
}

/** Higher than anything that the player can climb or build. */
const SKY_METRES = 40;
export const SLAB_METRES = 0.14;
export const FENCE = { height: 1.1, thickness: 0.2 };
/** A door's opening, from its middle and from the floor. */
export const DOORWAY = { half: 0.62, height: 1.8 };
const FURNITURE_SIZE = { x: 1.4, y: 1.2, z: 1.4 };
const GATE_METRES = 0.5;
const DEPOT_METRES = 2.4;
/** More than the player can cross in a tick. */
const NEAR_TILES = 2;

function over(ground: Area, height: number, bottom = 0): Solid {
  return {
    base: { ...centreOf(ground), y: bottom },
    size: { x: ground.width * TILE_METRES, y: height, z: ground.depth * TILE_METRES },
  };
}

/** What never changes in a game. Each district has a floor of its own: on a very wide one the character sinks. */
export function fixedSolids({ state: world }: Crew): Solid[] {
  return [
    ...TOWN_AREAS.map((ground) => over(ground, 2, -2)),
    ...BOUNDARIES.map((run) => over(run, SKY_METRES)),
    ...PROPS.map((prop) => over(prop, PROP_HEIGHTS[prop.kind])),
    ...world.depots.map((depot) => over(depotArea(depot), DEPOT_METRES)),
  ];
}

const slabUnder = (tile: Area, level: number): Solid => over(tile, SLAB_METRES, level * LEVEL_METRES - SLAB_METRES);

function quarterOf(at: Cell, corner: Tile, height: number, lift = 0): Solid {
  const { x, y, z } = centreOf(at);
  return { base: { x: x + corner.x / 2, y: y + lift, z: z + corner.z / 2 }, size: { x: 1, y: height, z: 1 } };
}

/** The part of an arm from so many metres out. */
function armSolid(at: Cell, { x, z }: Arm, from: number, height: number, thickness: number, lift = 0): Solid {
  const middle = centreOf(at);
  const length = Math.sqrt(x * x + z * z);
  const out = (from + length) / 2 / length;
  return {
    base: { x: middle.x + x * out, y: middle.y + lift, z: middle.z + z * out },
    size: { x: length - from, y: height, z: thickness },
    along: { x: x / length, z: z / length },
  };
}

function runSolids({ grid, pieces }: Site, piece: Piece): Solid[] {
  const uprights: Uprights = (index) => pieces.at(index, 'upright');
  const { at, kind } = piece;
  const arms = armsOf(grid, uprights, piece).flatMap((arm) => {
    if (kind === 'fence' || arm.meets !== 'run')
      return [armSolid(at, arm, kind === 'door' ? DOORWAY.half : 0, FENCE.height, FENCE.thickness)];
    if (kind !== 'door') return [armSolid(at, arm, -WALL_METRES / 2, LEVEL_METRES, WALL_METRES)];
    const lintel = armSolid(at, arm, 0, LEVEL_METRES - DOORWAY.height, WALL_METRES, DOORWAY.height);
    return [armSolid(at, arm, DOORWAY.half, LEVEL_METRES, WALL_METRES), lintel];
  });
  return [...arms, ...solidQuartersOf(grid, uprights, piece).map((corner) => quarterOf(at, corner, LEVEL_METRES))];
}

function pieceSolids(site: Site, piece: Piece): Solid[] {
  const { at, kind, facing } = piece;
  const [tile, bottom] = [area(at.x, at.z), at.level * LEVEL_METRES];
  if (PIECES[kind].run) return runSolids(site, piece);
  if (kind === 'floor') return at.level > 0 ? [slabUnder(tile, at.level)] : [];
  if (kind === 'ladder')
    return [at.level, at.level + 1].filter((level) => level > 0).map((level) => slabUnder(tile, level));
  if (isFurniture(piece)) return isSolid(piece) ? [{ base: centreOf(at), size: FURNITURE_SIZE }] : [];
  return [{ ...over(tile, LEVEL_METRES, bottom), ...(kind === 'ramp' && { slope: facing }) }];
}

function solidsIn(site: Site, cell: Cell): Solid[] {
  if (!site.grid.contains(cell)) return [];
  const floored = cell.level > 0 ? floorQuartersOf(site.grid, site.grid.index(cell)) : [];
  return [
    ...site.pieces.inCell(cell).flatMap((piece) => pieceSolids(site, piece)),
    ...floored.map((corner) => quarterOf(cell, corner, SLAB_METRES, -SLAB_METRES)),
  ];
}

/** Whether there is something level right under a point, at the height of its cell's floor. */
export function isUnderfoot(site: Site, point: Point): boolean {
  const cell = cellAt(point);
  return [...solidsIn(site, cell), ...solidsIn(site, { ...cell, level: cell.level - 1 })].some(
    ({ base, size, slope, along = SIDES[1] }) => {
      const [dx, dz] = [point.x - base.x, point.z - base.z];
      const isOver =
        Math.abs(dx * along.x + dz * along.z) <= size.x / 2 && Math.abs(dz * along.x - dx * along.z) <= size.z / 2;
      return !slope && isOver && Math.abs(base.y + size.y - cell.level * LEVEL_METRES) < 0.01;
    },
  );
}

/** From below, the tower's ground is closed to the sky. On top, it is a deck with a rail that cannot be crossed. */
function towerSolids(state: CrewState): Solid[] {
  if (!isOnTower(state)) return [over(MCS, SKY_METRES)];
  const deck = deckOf(state.tower);
  const rails = SIDES.map(({ x, z }) => ({
    base: { ...deck, x: deck.x + x * TOWER_SIDE, z: deck.z + z * TOWER_SIDE },
    size: { x: TOWER_SIDE, y: SKY_METRES, z: TOWER_SIDE },
  }));
  return [over(MCS, deck.y), ...rails];
}

/** The tower, the locked gates, and the obstacles and pieces near the player. Farther ones would only cost time. */
export function changingSolids({ state: world, site }: Crew): Solid[] {
  const feet = cellAt(world.player.position);
  const near = grown(area(feet.x, feet.z), NEAR_TILES);
  const solids = DISTRICT_IDS.filter((id) => isBarred(world, id)).map((id): Solid => {
    const corridor = TOWN_PLAN[id].corridor!;
    const { base, size } = over(corridor, SKY_METRES);
    return { base, size: { ...size, [spansX(corridor) ? 'z' : 'x']: GATE_METRES } };
  });
  solids.push(...towerSolids(world));
  for (const { kind, x, z } of world.obstacles)
    if (inArea(near, { x, z })) solids.push(over(area(x, z), OBSTACLES[kind].metresHigh));
  for (const tile of tilesOf(near))
    for (let level = 0; level <= TOP_BUILD_LEVEL + 1; level++) solids.push(...solidsIn(site, { ...tile, level }));
  return solids;
}
