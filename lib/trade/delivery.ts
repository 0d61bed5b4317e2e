import { idsOf } from '../core/collections';
import { refuse, type Refusal, type Result } from '../core/result';
import { GOODS, type GoodId, type ShoppingList } from '../items/goods';
import { has } from '../town/modes';
import { factorOf } from '../town/perks';
import { charge, dollars, pay } from '../town/wallet';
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
        ? { ok: true, price: charge(state, priceNow(state.tick, shopId, item) * factorOf(state, 'deliveryPrice')) }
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
export const quoteLacking = (state: TradeState, needs: ShoppingList): Quote => quoteAll(state, lacking(state, needs));

/** A standing order never takes the player's cash below this. */
const CASH_KEPT = 50;

/** What the brewery pays for goods. It leaves the player's own pantry alone. */
export function quoteStanding(state: TradeState, needs: ShoppingList): Quote {
  if (!has(state, 'prices')) return { ok: true, price: 0 };
  const quote = quoteAll(
    state,
    idsOf(needs).map((id) => [id, needs[id]!]),
  );
  const isTooDear = quote.ok && quote.price > 0 && state.cash - quote.price < CASH_KEPT;
  return isTooDear ? refuse(`Waiting for cash: supplies never take your last ${dollars(CASH_KEPT)}.`) : quote;
}

function quoteAll(state: TradeState, list: [GoodId, number][]): Quote {
  let price = 0;
  for (const [id, count] of list) {
    const quote = quoteFor(state, id);
    if (!quote.ok) return quote;
    price += quote.price * count;
  }
  return { ok: true, price: Math.round(price) };
}

export function buyLacking(state: TradeState, needs: ShoppingList): Result {
  const quote = quoteLacking(state, needs);
  const result = quote.ok ? pay(state, quote.price) : quote;
  if (result.ok) for (const [id, count] of lacking(state, needs)) addToPantry(state.trade, id, count);
  return result;
}
