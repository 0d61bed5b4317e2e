import type { Random } from '../core/random';
import { area, centreOf, grown, inArea, metresFrom, tilesOf, type Area, type Tile } from '../core/tiles';
import type { Grid } from '../nav/grid';
import { MCS, MCS_DOOR } from '../town/places';
import { blockTiles } from '../town/terrain';
import { TOWN_PLAN } from '../town/townPlan';
import { MATERIAL_IDS, MATERIALS, type Material } from './materials';

/** Given by its north-west tile. */
export interface Depot extends Tile {
  material: Material;
  pickup: Tile;
}

/** How far a depot in the Yard is from the MCS, on foot. */
export const YARD_WALK_METRES = { least: 15, most: 30 };

export const depotArea = ({ x, z }: Tile): Area => area(x, z, 2, 2);
export const depotOf = (depots: readonly Depot[], material: Material): Depot =>
  depots.find((depot) => depot.material === material)!;

/** Its pickup tile is on the south side, where the camera sees it. */
function depotAt(material: Material, { x, z }: Tile): Depot {
  return { material, x, z, pickup: { x, z: z + 2 } };
}

function isFairlyFarFromMcs({ pickup }: Depot): boolean {
  const { least, most } = YARD_WALK_METRES;
  const spot = centreOf(pickup);
  return metresFrom(spot, MCS) >= least && metresFrom(spot, area(MCS_DOOR.x, MCS_DOOR.z)) <= most - 4;
}

/** Places the three depots and blocks their tiles. Each has a ring of open ground, so it cuts nothing off. */
export function placeDepots(grid: Grid, random: Random, allInYard: boolean, keepClear: readonly Area[]): Depot[] {
  const taken = [...keepClear];
  return MATERIAL_IDS.map((material) => {
    const district = allInYard ? 'yard' : MATERIALS[material].district;
    const candidates = tilesOf(grown(TOWN_PLAN[district].bounds, -2)).map((tile) => depotAt(material, tile));
    const fits = (depot: Depot): boolean =>
      (district !== 'yard' || isFairlyFarFromMcs(depot)) &&
      tilesOf(grown(depotArea(depot), 1)).every((tile) => grid.isOpen(grid.groundIndex(tile))) &&
      [depot.pickup, ...tilesOf(depotArea(depot))].every((tile) => !taken.some((clear) => inArea(clear, tile)));
    const depot = random.pick(candidates.filter(fits));
    blockTiles(grid, tilesOf(depotArea(depot)));
    taken.push(grown(depotArea(depot), 2));
    return depot;
  });
}
