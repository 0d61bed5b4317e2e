import type { Piece, PieceKind } from '../building/pieces';
import {
  area,
  cellAt,
  centreOf,
  grown,
  inArea,
  LEVEL_METRES,
  TILE_METRES,
  tilesOf,
  TOP_BUILD_LEVEL,
  type Area,
  type Facing,
  type Point,
} from '../core/tiles';
import type { Crew } from '../crew/crew';
import { depotArea } from '../tower/depots';
import { BOUNDARIES, spansX } from '../town/boundaries';
import { DISTRICT_IDS, isBarred, TOWN_AREAS } from '../town/districts';
import { OBSTACLES } from '../town/obstacles';
import { MCS, PROPS } from '../town/places';
import { PROP_HEIGHTS, TOWN_PLAN } from '../town/townPlan';

// What stops the player, as boxes for the physics. They come from the same data as the walk grid that stops the crew.

export interface Solid {
  /** The middle of its underside. */
  base: Point;
  size: Point;
  /** For a wedge, the side that it rises towards. */
  slope?: Facing;
}

/** Higher than anything that the player can climb or build. */
const SKY_METRES = 40;
export const SLAB_METRES = 0.14;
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
    over(MCS, SKY_METRES),
  ];
}

const slabUnder = (tile: Area, level: number): Solid => over(tile, SLAB_METRES, level * LEVEL_METRES - SLAB_METRES);

const PIECE_SOLIDS: Record<PieceKind, (tile: Area, piece: Piece) => Solid[]> = {
  wall: (tile, { at }) => [over(tile, LEVEL_METRES, at.level * LEVEL_METRES)],
  floor: (tile, { at }) => (at.level > 0 ? [slabUnder(tile, at.level)] : []),
  ladder: (tile, { at }) =>
    [at.level, at.level + 1].filter((level) => level > 0).map((level) => slabUnder(tile, level)),
  ramp: (tile, { at, facing }) => [{ ...over(tile, LEVEL_METRES, at.level * LEVEL_METRES), slope: facing }],
};

/** The locked gates, and the obstacles and pieces near the player. Farther ones would only cost time. */
export function changingSolids({ state: world, site }: Crew): Solid[] {
  const feet = cellAt(world.player.position);
  const near = grown(area(feet.x, feet.z), NEAR_TILES);
  const solids = DISTRICT_IDS.filter((id) => isBarred(world, id)).map((id): Solid => {
    const corridor = TOWN_PLAN[id].corridor!;
    const { base, size } = over(corridor, SKY_METRES);
    return { base, size: { ...size, [spansX(corridor) ? 'z' : 'x']: GATE_METRES } };
  });
  for (const { kind, x, z } of world.obstacles)
    if (inArea(near, { x, z })) solids.push(over(area(x, z), OBSTACLES[kind].metresHigh));
  for (const { x, z } of tilesOf(near).filter((tile) => inArea(site.grid.bounds, tile))) {
    for (let level = 0; level <= TOP_BUILD_LEVEL; level++) {
      for (const piece of site.pieces.inCell({ x, z, level }))
        solids.push(...PIECE_SOLIDS[piece.kind](area(x, z), piece));
    }
  }
  return solids;
}
