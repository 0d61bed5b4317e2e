import { inArea, onGround, sameTile, type Tile } from '../core/tiles';
import { BUILDING_ITEMS, type ItemType } from '../items/items';
import { MAX_STOCKPILE_TILES } from '../items/stockpiles';
import type { Draft } from './draft';
import { canStockpile } from './ground';

// Drafting stockpiles and harvest marks.

export function draftStockpile(
  draft: Draft,
  tiles: readonly Tile[],
  accepts: readonly ItemType[] = BUILDING_ITEMS,
  id = draft.site.building.nextId,
): Draft {
  const free = tiles.filter((tile) => canStockpile(draft.crew, tile));
  if (draft.site.stockpiles.tileCount + free.length > MAX_STOCKPILE_TILES)
    return draft.refuse(onGround(tiles[0]), `Stockpiles can cover ${MAX_STOCKPILE_TILES} tiles in all.`);
  for (const tile of tiles)
    if (!canStockpile(draft.crew, tile))
      draft.refuse(onGround(tile), 'A stockpile needs free ground in an open district.');
  if (free.length > 0)
    draft.edits.push({
      does: 'stock',
      stockpile: { id, tiles: free.map(({ x, z }) => ({ x, z })), accepts: [...accepts] },
    });
  return draft;
}

export function eraseStockpiles(draft: Draft, tiles: readonly Tile[]): Draft {
  const { grid, building } = draft.site;
  const erased = new Set(tiles.filter((tile) => inArea(grid.bounds, tile)).map((tile) => grid.groundIndex(tile)));
  for (const stockpile of building.stockpiles) {
    const lost = stockpile.tiles.filter((tile) => erased.has(grid.groundIndex(tile)));
    if (lost.length > 0)
      draft.edits.push({ does: 'unstock', stockpile: structuredClone({ ...stockpile, tiles: lost }) });
  }
  return draft;
}

export function setMarks(draft: Draft, tiles: readonly Tile[], marked: boolean): Draft {
  for (const { x, z } of draft.crew.state.obstacles) {
    const isHere = (tile: Tile): boolean => sameTile(tile, { x, z });
    if (tiles.some(isHere) && draft.site.building.marks.some(isHere) !== marked)
      draft.edits.push({ does: marked ? 'mark' : 'unmark', at: { x, z } });
  }
  return draft;
}
