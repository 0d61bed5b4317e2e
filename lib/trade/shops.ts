import { addOnce, idsOf } from '../core/collections';
import { accept, refuse, type Refusal, type Result } from '../core/result';
import { BASE_IDS, GOODS, type GoodId } from '../items/goods';
import { isNight } from '../town/clock';
import { buyKey, KEY_NAMES, KEY_PRICES, type KeyId } from '../town/keys';
import { has } from '../town/modes';
import { rankOf } from '../town/ranks';
import { pay } from '../town/wallet';
import { addToPantry, inPantry, unlessAt, type TradeState } from './trade';

export type ShopItem =
  | { kind: 'additive' | 'base' | 'input'; refId: GoodId; rankReq: number }
  | { kind: 'key'; refId: KeyId; rankReq: number };

export interface Shop {
  id: string;
  name: string;
  items: ShopItem[];
}

const ROWS = {
  supplier: {
    id: 'supplier',
    name: 'The Supplier',
    items: [
      { kind: 'base', refId: 'syrup', rankReq: 0 },
      { kind: 'additive', refId: 'cucumber', rankReq: 0 },
      { kind: 'additive', refId: 'banana', rankReq: 0 },
      { kind: 'additive', refId: 'liquorice', rankReq: 0 },
      { kind: 'additive', refId: 'chili', rankReq: 0 },
      { kind: 'additive', refId: 'mint', rankReq: 1 },
      { kind: 'input', refId: 'seed_snoozeroot', rankReq: 2 },
    ],
  },
  hardware: {
    id: 'hardware',
    name: 'Hardware Store',
    items: [
      { kind: 'key', refId: 'docks_key', rankReq: 2 },
      { kind: 'input', refId: 'reagent', rankReq: 2 },
      { kind: 'input', refId: 'nutrient', rankReq: 2 },
      { kind: 'input', refId: 'seed_zoomhaze', rankReq: 2 },
    ],
  },
  afterhours: {
    id: 'afterhours',
    name: 'After-Hours Stall',
    items: [
      { kind: 'additive', refId: 'battery', rankReq: 3 },
      { kind: 'additive', refId: 'energydrink', rankReq: 3 },
      { kind: 'additive', refId: 'donut', rankReq: 4 },
    ],
  },
} satisfies Record<string, Shop>;

export type ShopId = keyof typeof ROWS;
export const SHOPS: Record<ShopId, Shop> = ROWS;
export const SHOP_IDS = idsOf(SHOPS);
export const NIGHT_PRICE_FACTORS: Partial<Record<ShopId, number>> = { afterhours: 0.6 };

export const shopItemPrice = (item: ShopItem): number =>
  item.kind === 'key' ? KEY_PRICES[item.refId] : GOODS[item.refId].price!;
export const shopItemName = (item: ShopItem): string =>
  item.kind === 'key' ? KEY_NAMES[item.refId] : GOODS[item.refId].name;

export function priceNow(tick: number, shopId: ShopId, item: ShopItem): number {
  return Math.round(shopItemPrice(item) * (isNight(tick) ? (NIGHT_PRICE_FACTORS[shopId] ?? 1) : 1));
}

/** A refusal if an item is above the player's rank. */
export function unlessRanked(state: TradeState, item: ShopItem): Refusal | null {
  return rankOf(state) < item.rankReq ? refuse(`${shopItemName(item)} needs rank ${item.rankReq}.`) : null;
}

export function buy(state: TradeState, shopId: ShopId, refId: string, count: number): Result {
  const shop = SHOPS[shopId];
  const item = shop.items.find((stocked) => stocked.refId === refId);
  if (!item) return refuse(`${shop.name} does not sell that.`);
  const result =
    unlessRanked(state, item) ??
    unlessAt(state, shopId, shop.name) ??
    (item.kind === 'key' ? buyKey(state, item.refId) : pay(state, priceNow(state.tick, shopId, item) * count));
  if (!result.ok) return result;
  if (item.kind !== 'key') addToPantry(state.trade, item.refId, count);
  addOnce(state.trade.accounts, shopId);
  return result;
}

/** Whether the player has nothing to sell, nothing to brew from and too little to buy syrup. */
export function isBroke(state: TradeState): boolean {
  const { cash, trade } = state;
  const noBase = BASE_IDS.every((id) => inPantry(trade, id) === 0);
  return has(state, 'prices') && noBase && cash < GOODS.syrup.price! && trade.bottles.length === 0;
}

export function begForSyrup(state: TradeState): Result {
  if (!isBroke(state)) return refuse('Free syrup is for those with nothing left.');
  const away = unlessAt(state, 'supplier', SHOPS.supplier.name);
  if (away) return away;
  addToPantry(state.trade, 'syrup', 1);
  return accept();
}
