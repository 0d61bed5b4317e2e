import { tilesOf, type Area, type Tile } from '../core/tiles';
import { BLOCKED, Grid } from '../nav/grid';
import { TOWN_AREAS, TOWN_BOUNDS } from './districts';
import { MCS, PROPS } from './places';

export function blockTiles(grid: Grid, tiles: readonly Tile[], blocked = true): void {
  for (const tile of tiles) grid.set(grid.groundIndex(tile), BLOCKED, blocked);
}

const BARE_TOWN = new Grid(TOWN_BOUNDS);
blockTiles(BARE_TOWN, tilesOf(TOWN_BOUNDS));
blockTiles(BARE_TOWN, TOWN_AREAS.flatMap(tilesOf), false);
blockTiles(
  BARE_TOWN,
  [MCS, ...PROPS].flatMap<Tile>((solid: Area) => tilesOf(solid)),
);

/** The walk grid of the town with its gates open, before anything that a seed or a player adds. */
export function townGrid(): Grid {
  const grid = new Grid(TOWN_BOUNDS);
  grid.flags.set(BARE_TOWN.flags);
  return grid;
}
