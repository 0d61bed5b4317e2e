import { readDesign } from '../building/designs';
import { area, cellAt, inArea, tilesApart, tilesOf, type Tile } from '../core/tiles';
import type { Crew } from '../crew/crew';
import { COMMISSION_PLOTS } from '../town/places';
import { TOWN_PLAN } from '../town/townPlan';
import { Draft } from './draft';
import { cornerFor, draftDesign } from './houseTools';

/** Clear ground seldom refuses a design, and one that is refused this often would be refused anywhere. */
const MOST_TRIES = 5;

/** The nearest tile of the Yard to paste a design on, unturned, with clear ground under it and before its front. */
export function vacancyFor(crew: Crew, text: string): Tile | undefined {
  const read = readDesign(text);
  if (!read.ok) return undefined;
  const { design } = read;
  const { grid, blueprints, stockpiles } = crew.site;
  const { bounds } = TOWN_PLAN.yard;
  const isClear = (tile: Tile): boolean => {
    const index = grid.groundIndex(tile);
    const isSpokenFor = stockpiles.at(index) || COMMISSION_PLOTS.some((plot) => inArea(plot, tile));
    return inArea(bounds, tile) && grid.isOpen(index) && !blueprints.at(index, 'upright') && !isSpokenFor;
  };
  const hasRoom = (tile: Tile): boolean => {
    const { x, z } = cornerFor(design, tile);
    return tilesOf(area(x, z, design.width, design.depth + 1)).every(isClear);
  };
  const feet = cellAt(crew.state.player.position);
  return tilesOf(bounds)
    .filter(hasRoom)
    .sort((a, b) => tilesApart(a, feet) - tilesApart(b, feet))
    .slice(0, MOST_TRIES)
    .find((tile) => draftDesign(new Draft(crew), text, () => cornerFor(design, tile), 0).refused.length === 0);
}
