import type { Design } from '../building/designs';
import { drawingsOn, type Drawing, type PieceKind } from '../building/pieces';
import { area, grown, outlineOf, sameTile, tilesOf, type Tile } from '../core/tiles';

const put = (kind: PieceKind, level: number, tiles: Tile[]): Drawing[] =>
  drawingsOn(kind, 'any', level, tiles, 'south');

/** Stations in a row along the back of a shed with no windows. */
function shed(stations: PieceKind[], isRoofed: boolean): Design {
  const walls = area(0, 0, stations.length + 2, 4);
  const door = { x: 1, z: 3 };
  const drawings = [
    ...put(
      'wall',
      0,
      outlineOf(walls).filter((tile) => !sameTile(tile, door)),
    ),
    ...put('door', 0, [door]),
    ...stations.flatMap((kind, n) => put(kind, 0, [{ x: n + 1, z: 1 }])),
    ...(isRoofed ? [...put('floor', 0, tilesOf(grown(walls, -1))), ...put('roof', 1, tilesOf(walls))] : []),
  ];
  return { width: walls.width, depth: walls.depth, drawings };
}

/** The designs that every book starts with. */
export const STARTERS = {
  'First Brewery': shed(['vat', 'bottler'], false),
  Brewhouse: shed(['bottler', 'vat', 'vat', 'growBed', 'kettle'], true),
};
