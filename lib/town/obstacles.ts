import { idsOf } from '../core/collections';
import type { Random } from '../core/random';
import { besideTile, inArea, tilesOf, type Area, type Tile } from '../core/tiles';
import { Floods } from '../nav/floods';
import { BLOCKED, type Grid } from '../nav/grid';
import { TOWN_PLAN } from './townPlan';

export const OBSTACLES = {
  stone: { name: 'boulder', baseDensity: 0.1, cut: 0.2, metresHigh: 1.6 },
  wooden: { name: 'tree', baseDensity: 0.06, cut: 0.25, metresHigh: 4.5 },
};
type ObstacleKind = keyof typeof OBSTACLES;

export interface Obstacle extends Tile {
  kind: ObstacleKind;
}

/** How often an obstacle joins the last one's clump rather than starting its own. */
const CLUMPING = 0.74;

/** Scatters the Yard's obstacles and blocks their tiles. None cuts any ground off, so every seed's Yard is whole. */
export function scatterObstacles(grid: Grid, random: Random, keepClear: readonly Area[]): Obstacle[] {
  const yard = TOWN_PLAN.yard.bounds;
  const floods = new Floods(grid);
  const allowed = (tile: Tile): boolean => inArea(yard, tile) && !keepClear.some((clear) => inArea(clear, tile));
  const candidates = tilesOf(yard).filter(allowed);
  const obstacles: Obstacle[] = [];

  for (const kind of idsOf(OBSTACLES)) {
    const { baseDensity, cut } = OBSTACLES[kind];
    let clump: Tile[] = [];
    for (let left = Math.round(yard.width * yard.depth * baseDensity * (1 - cut)); left > 0;) {
      if (random.fraction() > CLUMPING) clump = [];
      const tile = random.pick(clump.length > 0 ? clump.flatMap(besideTile) : candidates);
      const index = grid.groundIndex(tile);
      if (!allowed(tile) || !grid.isOpen(index) || floods.pocketOf(index, BLOCKED, undefined).length > 0) continue;
      grid.set(index, BLOCKED, true);
      obstacles.push({ kind, ...tile });
      clump.push(tile);
      left--;
    }
  }
  return obstacles;
}
