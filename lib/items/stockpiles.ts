import { takeId, type Stockpile } from '../building/building';
import { isHomeGround } from '../building/landing';
import type { Site } from '../building/site';
import { sum } from '../core/collections';
import { accept, refuse, type Result } from '../core/result';
import { inArea, onGround, type Area, type Tile } from '../core/tiles';
import { BUILDING_ITEM_IDS, type BuildingItem } from './items';

export const ITEMS_PER_TILE = 10;
const MAX_STOCKPILE_TILES = 400;

/** How many more of a type a stockpile tile can take. A tile holds one type, and only on ground that stays outside. */
export function roomAt(site: Site, index: number, type: BuildingItem): number {
  if (!site.stockpileAt.get(index)?.accepts.includes(type)) return 0;
  const items = site.itemsAt.get(index);
  if (items.length >= ITEMS_PER_TILE || items.some((item) => item.type !== type)) return 0;
  return site.outlook.isOutside(index) ? ITEMS_PER_TILE - items.length : 0;
}

export function addStockpile(site: Site, tiles: Tile[], accepts: readonly BuildingItem[] = BUILDING_ITEM_IDS): Result {
  const fresh = tiles.filter((tile) => !site.stockpileAt.has(site.grid.groundIndex(tile)));
  if (fresh.length === 0) return refuse('There is no free ground there for a stockpile.');
  if (site.stockpileAt.size + fresh.length > MAX_STOCKPILE_TILES) {
    return refuse(`Stockpiles can cover ${MAX_STOCKPILE_TILES} tiles in all.`);
  }
  site.building.stockpiles.push({ id: takeId(site.building), tiles: fresh, accepts: [...accepts] });
  site.stockpilesChanged();
  return accept();
}

/** Takes an area out of every stockpile, and removes those with no tiles left. */
export function eraseStockpiles(site: Site, erased: Area): Result {
  const { building } = site;
  const isErased = (tile: Tile): boolean => inArea(erased, tile);
  if (!building.stockpiles.some(({ tiles }) => tiles.some(isErased))) return refuse('There is no stockpile there.');
  for (const stockpile of building.stockpiles) stockpile.tiles = stockpile.tiles.filter((tile) => !isErased(tile));
  building.stockpiles = building.stockpiles.filter(({ tiles }) => tiles.length > 0);
  site.stockpilesChanged();
  return accept();
}

export function filterStockpile(site: Site, stockpile: Stockpile, accepts: readonly BuildingItem[]): Result {
  stockpile.accepts = BUILDING_ITEM_IDS.filter((type) => accepts.includes(type));
  site.stockpilesChanged();
  return accept();
}

const deliverable = (site: Site, { tiles }: Stockpile): Tile[] => tiles.filter((tile) => isHomeGround(site, tile));

/** The room for new items. There is none where the crew could not get at them. */
export function roomIn(site: Site, stockpile: Stockpile, type: BuildingItem): number {
  return sum(deliverable(site, stockpile).map((tile) => roomAt(site, site.grid.groundIndex(tile), type)));
}

/** Makes new items in a stockpile that has room for them. */
export function addToStockpile(site: Site, stockpile: Stockpile, type: BuildingItem, count: number): void {
  let left = count;
  for (const tile of deliverable(site, stockpile)) {
    const made = Math.min(left, roomAt(site, site.grid.groundIndex(tile), type));
    site.makeItems(type, made, onGround(tile));
    left -= made;
  }
}
