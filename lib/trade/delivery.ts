import { idsOf } from '../core/collections';
import { refuse, type Refusal, type Result } from '../core/result';
import { GOODS, type GoodId, type ShoppingList } from '../items/goods';
import { charge, pay } from '../town/wallet';
import { priceNow, SHOP_IDS, SHOPS, unlessRanked } from './shops';
import { addToPantry, inPantry, type TradeState } from './trade';

// A shop that the player has bought from in person delivers to the bench, the garden and the kettle.

export type Quote = { ok: true; price: number } | Refusal;

/** The price of one of a good, delivered. */
export function quoteFor(state: TradeState, id: GoodId): Quote {
  for (const shopId of SHOP_IDS) {
    const { name, items } = SHOPS[shopId];
    const item = items.find(({ refId }) => refId === id);
    if (!item) continue;
    const hasAccount = state.trade.accounts.includes(shopId);
    return (
      unlessRanked(state, item) ??
      (hasAccount
        ? { ok: true, price: charge(state, priceNow(state.tick, shopId, item)) }
        : refuse(`${name} delivers ${GOODS[id].name} once you have bought something there in person.`))
    );
  }
  return refuse(`No shop sells ${GOODS[id].name}: grow it or cook it.`);
}

/** The part of a list that the pantry lacks. */
function lacking(state: TradeState, needs: ShoppingList): [GoodId, number][] {
  return idsOf(needs)
    .map((id): [GoodId, number] => [id, needs[id]! - inPantry(state.trade, id)])
    .filter(([, count]) => count > 0);
}

/** A sentence that names what the pantry lacks of a list, if it lacks anything. */
export function whatIsLacking(state: TradeState, needs: ShoppingList): string | null {
  const short = lacking(state, needs).map(([id, count]) => `${count} ${GOODS[id].name}`);
  return short.length > 0 ? `You lack ${short.join(', ')}.` : null;
}

/** What it would cost to have all that is lacking delivered. */
export function quoteLacking(state: TradeState, needs: ShoppingList): Quote {
  let price = 0;
  for (const [id, count] of lacking(state, needs)) {
    const quote = quoteFor(state, id);
    if (!quote.ok) return quote;
    price += quote.price * count;
  }
  return { ok: true, price };
}

export function buyLacking(state: TradeState, needs: ShoppingList): Result {
  const quote = quoteLacking(state, needs);
  const result = quote.ok ? pay(state, quote.price) : quote;
  if (result.ok) for (const [id, count] of lacking(state, needs)) addToPantry(state.trade, id, count);
  return result;
}
