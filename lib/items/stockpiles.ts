import type { Tile } from '../core/tiles';
import type { Grid } from '../nav/grid';
import { STORED_ITEMS, type Item, type ItemType } from './items';
import type { Stockpile, Supplies } from './supplies';

export const ITEMS_PER_TILE = 10;
export const MAX_STOCKPILE_TILES = 400;

/** The stockpiles, by the ground that they cover. */
export class Stockpiles {
  private readonly byCell = new Map<number, Stockpile>();

  /** `onChange` is told of the tiles that gained or lost a stockpile, or whose filter changed. */
  constructor(
    private readonly supplies: Supplies,
    private readonly grid: Grid,
    private readonly onChange: (tiles: readonly Tile[]) => void,
  ) {
    for (const stockpile of supplies.stockpiles) this.cover(stockpile, stockpile.tiles);
  }

  get tileCount(): number {
    return this.byCell.size;
  }

  get(id: number): Stockpile | undefined {
    return this.supplies.stockpiles.find((stockpile) => stockpile.id === id);
  }

  at(index: number): Stockpile | undefined {
    return this.byCell.get(index);
  }

  accepts(index: number, type: ItemType): boolean {
    return this.at(index)?.accepts.includes(type) ?? false;
  }

  holds({ type, at }: Item): boolean {
    return this.accepts(this.grid.index(at), type);
  }

  /** Adds free tiles to the stockpile with this id, or starts it. Sorting makes the outcome the same in whatever order that is done. */
  add({ id, tiles, accepts }: Stockpile): void {
    const stockpile = this.get(id) ?? { id, tiles: [], accepts: [...accepts] };
    if (stockpile.tiles.length === 0)
      this.supplies.stockpiles = [...this.supplies.stockpiles, stockpile].sort((a, b) => a.id - b.id);
    stockpile.tiles = [...stockpile.tiles, ...tiles.map(({ x, z }) => ({ x, z }))].sort(
      (a, b) => a.z - b.z || a.x - b.x,
    );
    this.cover(stockpile, tiles);
    this.onChange(tiles);
  }

  /** Takes tiles out of their stockpiles, and removes those with none left. */
  erase(tiles: readonly Tile[]): void {
    for (const tile of tiles) this.byCell.delete(this.grid.groundIndex(tile));
    for (const stockpile of this.supplies.stockpiles)
      stockpile.tiles = stockpile.tiles.filter((tile) => this.at(this.grid.groundIndex(tile)));
    this.supplies.stockpiles = this.supplies.stockpiles.filter((stockpile) => stockpile.tiles.length > 0);
    this.onChange(tiles);
  }

  filter(stockpile: Stockpile, accepts: readonly ItemType[]): void {
    stockpile.accepts = STORED_ITEMS.filter((type) => accepts.includes(type));
    this.onChange(stockpile.tiles);
  }

  private cover(stockpile: Stockpile, tiles: readonly Tile[]): void {
    for (const tile of tiles) this.byCell.set(this.grid.groundIndex(tile), stockpile);
  }
}
