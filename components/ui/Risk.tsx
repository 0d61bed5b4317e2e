import { Eye, Siren } from 'lucide-react';
import type { ReactNode } from 'react';
import { secondsIn } from '../../lib/core/time';
import { isRaidOn } from '../../lib/story/plot';
import { hidingTicks } from '../../lib/street/chase';
import { VISIT_NOTICE_TICKS } from '../../lib/street/front';
import { riskOf, type Risk } from '../../lib/street/watch';
import { act, useView } from '../state/game';
import { Button, Meter } from './controls';
import { RallyNotice } from './Rally';

const WORDS: Record<Risk, string> = {
  wanted: 'Wanted! Run, and stay out of their sight',
  seen: 'An inspector can see you',
  near: 'An inspector is near, and cannot see you yet',
};

/** Warns whoever is about to deal. */
export function RiskWarning({ className = '' }: { className?: string }): ReactNode {
  const risk = useView(({ world, site }) => riskOf(world, site.grid));
  return (
    risk && (
      <p className={`${risk === 'near' ? '' : 'warning'} ${className}`} role="alert">
        <Eye aria-hidden /> <b>{WORDS[risk]}</b>
      </p>
    )
  );
}

/** A chase and how near it is to being over, a rally, a visit to the Yard, or the question that an older save is asked. */
export function StreetNotice(): ReactNode {
  const { hidden, isUnasked, isRaid, visitIn } = useView(({ world, world: { street, tick } }) => ({
    isRaid: isRaidOn(world),
    visitIn:
      street.visit && street.visit.arrivesAt - tick <= VISIT_NOTICE_TICKS
        ? Math.max(0, Math.ceil(secondsIn(street.visit.arrivesAt - tick)))
        : null,
    hidden: street.chase && Math.round((20 * (tick - street.chase.lastSeenAt)) / hidingTicks(world)) / 20,
    isUnasked: street.patrols === 'unasked',
  }));
  const visitor = isRaid ? 'Flatt' : 'An inspector';
  if (isUnasked)
    return (
      <p className="card">
        <span>The ban can now be enforced. Play with inspectors?</span>
        <Button onClick={() => act({ type: 'setInspectors', on: true })}>Yes</Button>
        <Button onClick={() => act({ type: 'setInspectors', on: false })}>Peaceful</Button>
      </p>
    );
  // A small screen shows only the last of these.
  return (
    <>
      {visitIn !== null && (
        <p className="card">
          <span>
            <Eye aria-hidden />{' '}
            {visitIn > 0 ? `${visitor} visits the Yard in ${visitIn} s` : `${visitor} is in the Yard`}
            {isRaid && '. Heat and seals cost votes'}
          </span>
        </p>
      )}
      <RallyNotice />
      {hidden !== null && (
        <p className="card problem">
          <span>
            <Siren aria-hidden /> {WORDS.wanted}
          </span>
          <Meter label="Time out of sight" share={hidden} />
        </p>
      )}
    </>
  );
}
