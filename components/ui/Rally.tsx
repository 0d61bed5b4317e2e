import { Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { secondsIn } from '../../lib/core/time';
import type { Game } from '../../lib/game/game';
import type { EffectId } from '../../lib/items/effects';
import {
  canRally,
  CHEERS,
  cheersInHand,
  CROWD,
  crowdOf,
  crowdThirsts,
  describeCrowd,
  describePrizes,
  isCampaigning,
  isRallying,
  ticksToNextRally,
  xpPerCheer,
} from '../../lib/story/campaign';
import { openOutlets, OUTLETS } from '../../lib/trade/outlets';
import { act, useView } from '../state/game';
import { closePanel } from '../state/ui';
import { Button, Meter } from './controls';
import { countdown } from './format';
import { Wish } from './Requests';

/** What the next crowd wants. Given a mix, it ticks off what that meets. */
function Thirsts({ mix }: { mix?: readonly EffectId[] }): ReactNode {
  const thirsts = useView(({ world }) => crowdThirsts(world));
  const rest = useView(({ world }) => ticksToNextRally(world) > 0 && countdown(ticksToNextRally(world)));
  return (
    <div>
      <b>
        A rally{rest && ` in ${rest}`}: {CROWD} bottles
      </b>{' '}
      {thirsts.map((effect) => (
        <Wish key={effect} effect={effect} mix={mix} />
      ))}
    </div>
  );
}

/** The crowd's thirsts stay in view at the bench while a rally can be held, unless a request is pinned there. */
const isPinned = ({ world }: Game): boolean =>
  canRally(world) && !world.street.requests.some(({ id }) => id === world.street.pinned);

export const CrowdWishes = ({ mix }: { mix: readonly EffectId[] }): ReactNode =>
  useView(isPinned) && <Thirsts mix={mix} />;

export function NextRally({ mix, children }: { mix?: readonly EffectId[]; children?: ReactNode }): ReactNode {
  const isBelow = useView(isPinned) && mix;
  const next = useView(
    ({ world }) =>
      isCampaigning(world) &&
      !isRallying(world) && {
        words: describeCrowd(world),
        xp: xpPerCheer(world),
        inHand: cheersInHand(world),
        prize: describePrizes(world),
      },
  );
  return (
    next && (
      <li className="block">
        {isBelow ? <b>The rally, pinned below</b> : <Thirsts mix={mix} />}
        <small>
          Each guest wants one of the three, and cheers twice for it. {next.words}. A cheer earns {next.xp} XP
          {next.prize && `, and ${CHEERS.toWin} win ${next.prize}`}. <b>Your bottles could raise {next.inHand}.</b>
        </small>
        {children}
      </li>
    )
  );
}

/** Shown by a buyer who runs an outlet for the player. */
export function HostRally({ buyerId }: { buyerId: string }): ReactNode {
  const outletId = useView(({ world }) => openOutlets(world).find((id) => OUTLETS[id].buyerId === buyerId));
  const isResting = useView(({ world }) => ticksToNextRally(world) > 0);
  const seconds = useView(({ world }) => crowdOf(world).seconds);
  const isStocked = useView(({ world }) => cheersInHand(world) >= CHEERS.toWin);
  return (
    outletId && (
      <NextRally>
        <div className="cluster">
          <Button
            icon={Megaphone}
            primary={isStocked && !isResting}
            disabled={isResting}
            onClick={() => act({ type: 'holdRally', outletId }) && closePanel()}
          >
            Hold the rally here: {seconds} s
          </Button>
        </div>
      </NextRally>
    )
  );
}

export function RallyNotice(): ReactNode {
  const rally = useView(
    ({ world }) =>
      isRallying(world) && {
        cheers: world.street.rally!.cheers,
        prize: describePrizes(world),
        seconds: Math.ceil(secondsIn(world.street.rally!.endsAt - world.tick)),
      },
  );
  if (!rally) return null;
  const { cheers, prize, seconds } = rally;
  const isShort = prize && cheers < CHEERS.toWin;
  const aim = isShort ? CHEERS.toWin : CROWD * CHEERS.wanted;
  return (
    <p className="card">
      <span>
        <Megaphone aria-hidden /> Serve the crowd: {seconds}&nbsp;s
        <br />
        <b>
          Cheers: {cheers} of {aim}
        </b>
        {prize && (isShort ? `, for ${prize}` : `. Enough for ${prize}`)}
      </span>
      <Meter label="Cheers" share={cheers / aim} />
    </p>
  );
}
