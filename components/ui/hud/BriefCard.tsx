import { Square, SquareCheck, SquareDashed, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { inArea, metresFrom } from '../../../lib/core/tiles';
import type { Game } from '../../../lib/game/game';
import { COMMISSIONS, type Commission } from '../../../lib/story/commissionList';
import { MOST_STARS, postedCommissions, progressOf, starsPaid } from '../../../lib/story/commissions';
import { PALETTE } from '../../models/palette';
import { useView } from '../../state/game';
import { useBuild } from '../../tools/buildMode';

const NEAR_METRES = 3;
const MARKS = { built: SquareCheck, drawn: SquareDashed, lacking: Square };

/** The commission whose plot is being built on, while it has stars left to earn. */
export function briefAtHand({ world }: Game): string | undefined {
  const { active, cursor } = useBuild.getState();
  const isAtHand = ({ id, plot }: Commission): boolean =>
    starsPaid(world.story, id) < MOST_STARS &&
    ((cursor && inArea(plot, cursor)) || metresFrom(world.player.position, plot) < NEAR_METRES);
  return active ? postedCommissions(world).find(isAtHand)?.id : undefined;
}

/** What a commission asks for, ticked off as it is drawn and built, and so why it has the stars that it has. */
export function Wishes({ commission }: { commission: Commission }): ReactNode {
  const wishes = useView(({ site }) => progressOf(site, commission));
  return (
    <ul className="wishes">
      {wishes.map(({ words, isExtra, state }) => {
        const Mark = MARKS[state];
        return (
          <li key={words} className={state === 'lacking' ? undefined : 'gain'}>
            <Mark aria-label={state} /> {words}
            {isExtra && (
              <small>
                {' '}
                +1 <Star aria-label="star" />
              </small>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function Stars({ id }: { id: string }): ReactNode {
  const stars = useView(({ world }) => starsPaid(world.story, id));
  return (
    <span role="img" aria-label={`${stars} of ${MOST_STARS} stars`}>
      {Array.from({ length: MOST_STARS }, (_, n) => (
        <Star key={n} aria-hidden fill={n < stars ? PALETTE.yellow : 'none'} />
      ))}
    </span>
  );
}

export function BriefCard({ id }: { id: string }): ReactNode {
  const commission = COMMISSIONS.find((each) => each.id === id)!;
  return (
    <section className="card goal" aria-label="Brief">
      <h2>
        {commission.name} <Stars id={id} />
      </h2>
      <Wishes commission={commission} />
    </section>
  );
}
