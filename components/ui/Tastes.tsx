import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { dayOf } from '../../lib/town/clock';
import { buyerOf } from '../../lib/trade/buyers';
import { FAVOURS, hasFavour, loyaltyOf } from '../../lib/trade/loyalty';
import { CRAVING_FACTOR, tastesOf } from '../../lib/trade/tastes';
import { useView } from '../state/game';
import { percent } from './format';
import { Effects } from './icons';

/** What a buyer pays more and less for, and what they do for a loyal supplier. */
export function Tastes({ id }: { id: string }): ReactNode {
  const { preferredEffect, preferenceBonus } = buyerOf(id);
  const { dislike, craving, tomorrow, loyalty } = useView(({ world: { seed, tick, trade } }) => ({
    ...tastesOf(seed, id, dayOf(tick)),
    tomorrow: hasFavour(trade, id, 'tipOff') ? tastesOf(seed, id, dayOf(tick) + 1).craving : undefined,
    loyalty: loyaltyOf(trade, id),
  }));
  const favours = Object.values(FAVOURS);
  const next = favours.find(({ from }) => from > loyalty);
  return (
    <div>
      <p>
        Pays {percent(preferenceBonus)} more for <Effects effects={[preferredEffect]} /> and half for{' '}
        <Effects effects={[dislike]} />
      </p>
      <p>
        Today, {percent(CRAVING_FACTOR - 1)} more for <Effects effects={[craving]} />
        {tomorrow && (
          <>
            {' '}
            and tomorrow for <Effects effects={[tomorrow]} />
          </>
        )}
      </p>
      {loyalty > 0 && (
        <small>
          <Heart aria-hidden /> Loyalty {loyalty}. {favours.map(({ from, words }) => from <= loyalty && `${words}. `)}
          {next && `More at ${next.from}.`}
        </small>
      )}
    </div>
  );
}
