import { sum } from '../core/collections';
import { refuse, type Result } from '../core/result';
import { onGround, type Tile } from '../core/tiles';
import { ITEMS, type ItemType } from '../items/items';
import { ITEMS_PER_TILE } from '../items/stockpiles';
import type { Stockpile } from '../items/supplies';
import { has } from '../town/modes';
import { pay, type Wallet } from '../town/wallet';
import { isHomeGround } from './landing';
import type { Site } from './site';

// Where there is room in the stockpiles, given what is built and drawn round them.

/** How many more of a type a stockpile tile can take. A tile holds one type, and only on ground that stays outside. */
export function roomAt(site: Site, index: number, type: ItemType): number {
  const items = site.items.at(index);
  if (
    items.length >= ITEMS_PER_TILE ||
    !site.stockpiles.accepts(index, type) ||
    items.some((item) => item.type !== type)
  )
    return 0;
  return site.outlook.isOutside(index) ? ITEMS_PER_TILE - items.length : 0;
}

const deliverable = (site: Site, { tiles }: Stockpile): Tile[] => tiles.filter((tile) => isHomeGround(site, tile));

/** The room for new items. There is none where the crew could not get at them. */
export function roomIn(site: Site, stockpile: Stockpile, type: ItemType): number {
  return sum(deliverable(site, stockpile).map((tile) => roomAt(site, site.grid.groundIndex(tile), type)));
}

/** Makes new items in a stockpile that has room for them. */
export function addToStockpile(site: Site, stockpile: Stockpile, type: ItemType, count: number): void {
  let left = count;
  for (const tile of deliverable(site, stockpile)) {
    const made = Math.min(left, roomAt(site, site.grid.groundIndex(tile), type));
    site.items.make(type, made, onGround(tile));
    left -= made;
  }
}

/** Buys items, which arrive in a stockpile at once. */
export function deliverItems(wallet: Wallet, site: Site, stockpile: Stockpile, type: ItemType, count: number): Result {
  const { name, price, source } = ITEMS[type];
  if (price === undefined && has(wallet, 'prices')) return refuse(`${name} cannot be ordered. ${source}.`);
  const room = roomIn(site, stockpile, type);
  if (room < count)
    return refuse(
      `That stockpile has room for ${room || 'no'} more ${name.toLowerCase()}. Draw a larger one, where the crew can reach it.`,
    );
  const paid = pay(wallet, (price ?? 0) * count);
  if (paid.ok) addToStockpile(site, stockpile, type, count);
  return paid;
}
