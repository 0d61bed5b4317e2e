import { Check, Pin, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { secondsIn } from '../../lib/core/time';
import type { EffectId } from '../../lib/items/effects';
import { buyerOf } from '../../lib/trade/buyers';
import { bottlesFor, xpForRequest, type BuyerRequest } from '../../lib/trade/wants';
import { act, useView } from '../state/game';
import { Button } from './controls';
import { Effects } from './icons';

function Wish({
  effect,
  isForbidden,
  mix,
}: {
  effect: EffectId;
  isForbidden: boolean;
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

/** A request in words. Given a mix, it ticks off what that meets. */
export function RequestRow({
  request,
  mix,
  children,
}: {
  request: BuyerRequest;
  mix?: readonly EffectId[];
  children?: ReactNode;
}): ReactNode {
  const { id, buyerId, count, needs, forbids, dueAt } = request;
  const { held, minutes, isPinned } = useView(({ world }) => ({
    held: Math.min(count, bottlesFor(world.trade, request)),
    minutes: Math.ceil(secondsIn(dueAt - world.tick) / 60),
    isPinned: world.street.pinned === id,
  }));
  const { name } = buyerOf(buyerId);
  return (
    <li className="block">
      <div>
        <b>
          {name}: {count} bottles
        </b>{' '}
        {[...needs, ...forbids].map((effect) => (
          <Wish key={effect} effect={effect} isForbidden={forbids.includes(effect)} mix={mix} />
        ))}
      </div>
      <small>
        Double pay and {xpForRequest(request)} XP, by dawn in {minutes} min. You have {held} of {count}.
      </small>
      <div className="cluster">
        {children}
        <Button
          icon={Pin}
          about={`${name}'s request`}
          aria-pressed={isPinned}
          onClick={() => act({ type: 'pinRequest', requestId: isPinned ? null : id })}
        >
          Pin to the bench
        </Button>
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
