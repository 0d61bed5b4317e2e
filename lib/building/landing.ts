import { least } from '../core/collections';
import { area, grown, inArea, onGround, outlineOf, tilesOf, type Area, type Cell, type Tile } from '../core/tiles';
import type { Site } from './site';

/** Whether a tile is outside, and on the dorm's side of every wall: a sealed pocket has an outside of its own. */
export function isHomeGround({ grid, nav, home, outlook }: Site, tile: Tile): boolean {
  const index = grid.groundIndex(tile);
  return outlook.isOutside(index) && (!home || nav.connects(index, grid.groundIndex(home)));
}

export const homeGroundIn = (site: Site, within: Area): Tile[] =>
  tilesOf(within).filter((tile) => isHomeGround(site, tile));

/** The nearest home ground to a tile: where fallen things land. */
export function landingNear(site: Site, from: Tile): Cell {
  const { grid } = site;
  const clamp = (value: number, first: number, count: number): number =>
    Math.min(first + count - 1, Math.max(first, value));
  const tile = {
    x: clamp(from.x, grid.bounds.x, grid.bounds.width),
    z: clamp(from.z, grid.bounds.z, grid.bounds.depth),
  };
  const nearest = (test: (near: Tile) => boolean): Tile | undefined => {
    for (let ring = 0; ring < Math.max(grid.bounds.width, grid.bounds.depth); ring++) {
      const tiles = outlineOf(grown(area(tile.x, tile.z), ring));
      const fitting = tiles.filter((near) => inArea(grid.bounds, near) && test(near));
      if (fitting.length > 0) return least(fitting, ({ x, z }) => Math.abs(x - tile.x) + Math.abs(z - tile.z));
    }
    return undefined;
  };
  return onGround(
    nearest((near) => isHomeGround(site, near)) ?? nearest((near) => grid.isStandable(grid.groundIndex(near))) ?? tile,
  );
}
