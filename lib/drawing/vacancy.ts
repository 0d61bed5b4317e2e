import { readDesign } from '../building/designs';
import { least } from '../core/collections';
import { area, cellAt, inArea, tilesApart, tilesOf, type Area, type Tile } from '../core/tiles';
import type { Crew } from '../crew/crew';
import { COMMISSION_PLOTS, YARD_TRACK } from '../town/places';
import { TOWN_PLAN } from '../town/townPlan';

const KEPT_CLEAR = [YARD_TRACK, ...COMMISSION_PLOTS];
/** How much further the player would rather walk than have a tree or boulder cleared. */
const TILES_PER_OBSTACLE = 8;

/** The handiest ground in the Yard for a design, unturned, with a free row before its front; and what must be harvested there. */
export function vacancyFor({ state, site }: Crew, design: string): { ground: Area; obstacles: number } | undefined {
  const read = readDesign(design);
  if (!read.ok) return undefined;
  const { width, depth } = read.design;
  const { grid, blueprints, stockpiles } = site;
  const { bounds } = TOWN_PLAN.yard;
  const overgrown = new Set(state.obstacles.map((tile) => grid.groundIndex(tile)));
  const isFree = (tile: Tile): boolean => {
    const index = grid.groundIndex(tile);
    return inArea(bounds, tile) && (grid.isOpen(index) || overgrown.has(index)) && !blueprints.at(index, 'upright');
  };
  const isSpare = (tile: Tile): boolean =>
    !stockpiles.at(grid.groundIndex(tile)) && !KEPT_CLEAR.some((ground) => inArea(ground, tile));
  const vacancies = tilesOf(bounds).flatMap(({ x, z }) => {
    const [ground, withFront] = [area(x, z, width, depth), tilesOf(area(x, z, width, depth + 1))];
    if (!withFront.every(isFree) || !tilesOf(ground).every(isSpare)) return [];
    return { ground, obstacles: withFront.filter((tile) => overgrown.has(grid.groundIndex(tile))).length };
  });
  const feet = cellAt(state.player.position);
  return least(vacancies, ({ ground, obstacles }) => tilesApart(ground, feet) + obstacles * TILES_PER_OBSTACLE);
}
