import { least } from '../core/collections';
import { area, grown, inArea, onGround, outlineOf, type Cell, type Tile } from '../core/tiles';
import type { Site } from './site';

/** The nearest ground to a tile that the crew can reach and no blueprint will cover: where fallen things land. */
export function landingNear(site: Site, from: Tile): Cell {
  const { grid, nav, home } = site;
  const clamp = (value: number, first: number, count: number): number =>
    Math.min(first + count - 1, Math.max(first, value));
  const tile = {
    x: clamp(from.x, grid.bounds.x, grid.bounds.width),
    z: clamp(from.z, grid.bounds.z, grid.bounds.depth),
  };
  const isSafe = (index: number): boolean =>
    site.outlook.isOutside(index) && (!home || nav.connects(index, grid.groundIndex(home)));
  const nearest = (test: (index: number) => boolean): Tile | undefined => {
    for (let ring = 0; ring < Math.max(grid.bounds.width, grid.bounds.depth); ring++) {
      const tiles = outlineOf(grown(area(tile.x, tile.z), ring));
      const fitting = tiles.filter((near) => inArea(grid.bounds, near) && test(grid.groundIndex(near)));
      if (fitting.length > 0) return least(fitting, ({ x, z }) => Math.abs(x - tile.x) + Math.abs(z - tile.z));
    }
    return undefined;
  };
  return onGround(nearest(isSafe) ?? nearest((index) => grid.isStandable(index)) ?? tile);
}
