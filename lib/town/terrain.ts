import { inArea, LEVEL_METRES, tilesOf, TOP_BUILD_LEVEL, type Tile } from '../core/tiles';
import { BLOCKED, Grid, OPAQUE } from '../nav/grid';
import { TOWN_AREAS, TOWN_BOUNDS } from './districts';
import { MCS, PROPS } from './places';
import { PROP_HEIGHTS, type PropKind } from './townPlan';

/** Blocks ground to walking, and to sight as high as what stands on it. */
export function blockTiles(grid: Grid, tiles: readonly Tile[], metresHigh = LEVEL_METRES): void {
  const levels = Math.min(TOP_BUILD_LEVEL + 2, Math.round(metresHigh / LEVEL_METRES));
  for (const tile of tiles) {
    grid.set(grid.groundIndex(tile), BLOCKED, true);
    for (let level = 0; level < levels; level++) grid.flags[grid.index({ ...tile, level })] |= OPAQUE;
  }
}

/** Too low, thin or open to hide anyone. */
// prettier-ignore
const SEEN_PAST: readonly PropKind[] = ['garden', 'flowerbed', 'pond', 'seat', 'lamp', 'floodlight', 'craneBase', 'clayPit', 'sawbench', 'barbecue', 'flowerCart', 'deckchair', 'desk', 'fishCrates', 'newsstand', 'cafe'];

const BARE_TOWN = new Grid(TOWN_BOUNDS);
blockTiles(
  BARE_TOWN,
  tilesOf(TOWN_BOUNDS).filter((tile) => !TOWN_AREAS.some((each) => inArea(each, tile))),
);
blockTiles(BARE_TOWN, tilesOf(MCS), Infinity);
for (const prop of PROPS)
  blockTiles(BARE_TOWN, tilesOf(prop), SEEN_PAST.includes(prop.kind) ? 0 : PROP_HEIGHTS[prop.kind]);

/** The walk grid of the town with its gates open, before anything that a seed or a player adds. */
export function townGrid(): Grid {
  const grid = new Grid(TOWN_BOUNDS);
  grid.flags.set(BARE_TOWN.flags);
  return grid;
}
