import { clamp, least } from '../core/collections';
import { area, grown, inArea, onGround, outlineOf, tilesOf, type Area, type Cell, type Tile } from '../core/tiles';
import type { Site } from './site';

/** Whether a tile is outside, and on the dorm's side of every wall: a sealed pocket has an outside of its own. */
export function isHomeGround({ grid, nav, home, outlook }: Site, tile: Tile): boolean {
  const index = grid.groundIndex(tile);
  return outlook.isOutside(index) && (!home || nav.connects(index, grid.groundIndex(home)));
}

export const homeGroundIn = (site: Site, within: Area): Tile[] =>
  tilesOf(within).filter((tile) => isHomeGround(site, tile));

/** The nearest home ground to a tile, or ground outside in a region that passes the test: where fallen things land. */
export function landingNear(site: Site, from: Tile, isRightRegion?: (region: number) => boolean): Cell {
  const { grid, nav, outlook } = site;
  const { x: west, z: north, width, depth } = grid.bounds;
  const tile = { x: clamp(from.x, west, west + width - 1), z: clamp(from.z, north, north + depth - 1) };
  const right = nearestTile(grid.bounds, tile, (near) => {
    const index = grid.groundIndex(near);
    return isRightRegion ? outlook.isOutside(index) && isRightRegion(nav.region(index)) : isHomeGround(site, near);
  });
  return onGround(right ?? nearestTile(grid.bounds, tile, (near) => grid.isStandable(grid.groundIndex(near))) ?? tile);
}

function nearestTile(bounds: Area, tile: Tile, test: (near: Tile) => boolean): Tile | undefined {
  for (let ring = 0; ring < Math.max(bounds.width, bounds.depth); ring++) {
    const fitting = outlineOf(grown(area(tile.x, tile.z), ring)).filter((near) => inArea(bounds, near) && test(near));
    if (fitting.length > 0) return least(fitting, ({ x, z }) => Math.abs(x - tile.x) + Math.abs(z - tile.z));
  }
  return undefined;
}
