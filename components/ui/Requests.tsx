import { Check, Lightbulb, Pin, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { secondsIn } from '../../lib/core/time';
import type { EffectId } from '../../lib/items/effects';
import { GOODS } from '../../lib/items/goods';
import { panesPledged } from '../../lib/story/pledges';
import { answerTo, tipPrice } from '../../lib/street/requests';
import { dollars } from '../../lib/town/wallet';
import { buyerOf } from '../../lib/trade/buyers';
import { BOTTLES_PER_BATCH } from '../../lib/trade/mixing';
import { bottlesFor, suits, xpForRequest, type BuyerRequest } from '../../lib/trade/wants';
import { putOnBench, useBench } from '../state/bench';
import { act, currentGame, useView } from '../state/game';
import { toast } from '../state/toasts';
import { Button } from './controls';
import { Effects } from './icons';

export function Wish({
  effect,
  isForbidden = false,
  mix,
}: {
  effect: EffectId;
  isForbidden?: boolean;
  mix?: readonly EffectId[];
}): ReactNode {
  const isMet = mix?.includes(effect) !== isForbidden;
  return (
    <>
      <span className="wish">
        {mix && (isMet ? <Check className="gain" aria-label="Met" /> : <X className="warning" aria-label="Not met" />)}
        {isForbidden && ' not '}
        <Effects effects={[effect]} />
      </span>{' '}
    </>
  );
}

/** Who wants what. Given a mix, it ticks off what that meets. */
function Wishes({ request, mix }: { request: BuyerRequest; mix?: readonly EffectId[] }): ReactNode {
  const { buyerId, count, needs, forbids } = request;
  return (
    <div>
      <b>
        {buyerOf(buyerId).name}: {count} bottles
      </b>{' '}
      {[...needs, ...forbids].map((effect) => (
        <Wish key={effect} effect={effect} isForbidden={forbids.includes(effect)} mix={mix} />
      ))}
    </div>
  );
}

export function PinnedWishes({ mix }: { mix: readonly EffectId[] }): ReactNode {
  const request = useView(({ world: { street } }) => street.requests.find(({ id }) => id === street.pinned));
  return request && <Wishes request={request} mix={mix} />;
}

export function RequestRow({
  request,
  mix,
  children,
}: {
  request: BuyerRequest;
  mix?: readonly EffectId[];
  children?: ReactNode;
}): ReactNode {
  const { id, buyerId, count, dueAt } = request;
  const { held, minutes, isPinned, price, panes } = useView(({ world }) => ({
    panes: panesPledged(world),
    price: tipPrice(world),
    held: Math.min(count, bottlesFor(world.trade, request)),
    minutes: Math.ceil(secondsIn(dueAt - world.tick) / 60),
    isPinned: world.street.pinned === id,
  }));
  const { name } = buyerOf(buyerId);
  const askForRecipe = (): void => {
    const recipe = answerTo(currentGame().world, request);
    if (!recipe || !act({ type: 'buyTip', requestId: id })) return;
    putOnBench(recipe);
    useBench.setState({ batches: Math.ceil(count / BOTTLES_PER_BATCH) });
    toast(`The Supplier’s tip is on the bench: ${recipe.additives.map((each) => GOODS[each].name).join(', then ')}`);
  };
  return (
    <li className="block">
      {mix && isPinned ? <b>{name}’s request, pinned below</b> : <Wishes request={request} mix={mix} />}
      <small>
        Double pay{panes > 0 && <b>, {panes} Glass for the tower</b>} and {xpForRequest(request)} XP, by dawn in{' '}
        {minutes} min. You have {held} of {count}.
      </small>
      <div className="cluster">
        {children}
        <Button
          icon={Pin}
          about={`${name}'s request`}
          aria-pressed={isPinned}
          onClick={() => act({ type: 'pinRequest', requestId: isPinned ? null : id })}
        >
          {isPinned && mix ? 'Unpin, and see the others' : 'Pin to the bench'}
        </Button>
        {mix && !suits(request, mix) && held < count && (
          <Button icon={Lightbulb} about={`${name}'s request`} onClick={askForRecipe}>
            {request.isTipped ? 'Use the recipe again' : `Buy the recipe: ${dollars(price)}`}
          </Button>
        )}
      </div>
    </li>
  );
}

/** The live requests. At the bench, a pinned one stands alone. */
export function Requests({ mix }: { mix?: readonly EffectId[] }): ReactNode {
  const { requests, pinned } = useView(({ world: { street } }) => ({
    requests: street.requests,
    pinned: street.pinned,
  }));
  const chosen = requests.filter(({ id }) => mix && id === pinned);
  if (requests.length === 0) return null;
  return (
    <ul aria-label="Requests">
      {(chosen.length > 0 ? chosen : requests).map((request) => (
        <RequestRow key={request.id} request={request} mix={mix} />
      ))}
    </ul>
  );
}
