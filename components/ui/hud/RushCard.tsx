import { Award, Timer } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { secondsIn, TICKS_PER_SECOND } from '../../../lib/core/time';
import { BOONS, boonsOnOffer } from '../../../lib/race/boons';
import { MEDALS, medalTimes } from '../../../lib/race/medals';
import { loosePages, PAGE_SECONDS } from '../../../lib/race/pages';
import { MATERIALS } from '../../../lib/tower/materials';
import { isFinished, lackingAhead } from '../../../lib/tower/tower';
import { BOON_ACTIONS } from '../../input/actions';
import { act, gameStore, useView } from '../../state/game';
import { useRival } from '../../state/rival';
import { openPanel, useUi } from '../../state/ui';
import { Button, Key } from '../controls';
import { capitalised, clockText, countdown } from '../format';

const Gap = ({ ticks }: { ticks: number }): ReactNode => (
  <small className={ticks > 0 ? 'warning' : 'gain'}>
    {ticks > 0 ? '+' : '−'}
    {Math.abs(secondsIn(ticks)).toFixed(1)}
  </small>
);

/** The map's times, and the best medal that this many ticks still earn. */
export function Medals({ ticks, isOver = false }: { ticks: number; isOver?: boolean }): ReactNode {
  const game = useStore(gameStore, (store) => store.game!);
  const times = useMemo(() => medalTimes(game.crew), [game]);
  const earned = MEDALS.find((medal) => ticks <= times[medal]);
  const missed = MEDALS.findLast((medal) => ticks > times[medal]);
  return (
    <div className="cluster">
      {isOver && (
        <b>
          {earned ? `You won ${earned}!` : 'No medal this time.'}
          {missed && ` ${capitalised(missed)} was ${countdown(ticks - times[missed])} away.`}
        </b>
      )}
      {MEDALS.map((medal) => (
        <small key={medal} className={medal === earned ? 'badge' : undefined}>
          {medal === earned && <Award aria-label="Earned" />} {capitalised(medal)} {clockText(times[medal])}
        </small>
      ))}
    </div>
  );
}

/** The time of each floor, or of the `last` few. */
export function Splits({ splits, last = splits.length }: { splits: readonly number[]; last?: number }): ReactNode {
  const rival = useRival(({ ghost }) => ghost?.splits);
  return (
    <ol className="splits" aria-label="Split times">
      {[...splits.entries()].slice(-last).map(([n, tick]) => (
        <li key={n}>
          <small>
            <span className="unseen">Floor </span>
            {n + 1}.
          </small>{' '}
          {clockText(tick)} {rival && <Gap ticks={tick - rival[n]} />}
        </li>
      ))}
    </ol>
  );
}

function Rules(): ReactNode {
  const isWinter = useView(({ world }) => world.winter);
  const isTouch = useUi((ui) => ui.device === 'touch');
  return (
    <p>
      Raise ten floors. Follow the marker: carry units from the depots to the tower, at a run.
      {isWinter && ' Run on blue ice and you drop your load.'}
      {!isTouch && (
        <>
          <br />
          <Key action="interact" /> Take or deliver <Key action="run" /> Run <Key action="restart" /> Start again
        </>
      )}
    </p>
  );
}

/** The choice of a Winter Rush: to haul for the next floor, or to speed this one. */
function PageAdvice(): ReactNode {
  const ahead = useView(({ world }) => lackingAhead(world.tower));
  return (
    <p className="advice">
      Each orange page that you catch saves the Builder {PAGE_SECONDS} s.
      {ahead.units > 0 &&
        ` For gold, stock the next floor first: ${ahead.units} more ${MATERIALS[ahead.material].name}.`}
    </p>
  );
}

export function RushCard(): ReactNode {
  const arePagesAbout = useView(({ world, site }) => loosePages(world, site).length > 0);
  const boons = useView(({ world }) => boonsOnOffer(world));
  const { ticks, splits, finished } = useView(({ world: { tower, tick } }) => ({
    ticks: isFinished(tower) ? (tower.splits.at(-1) ?? tick) : tick - (tick % TICKS_PER_SECOND),
    splits: tower.splits,
    finished: isFinished(tower),
  }));
  return (
    <section className="card goal" aria-label="Tower Rush">
      <h2 className="clock">
        <Timer aria-hidden /> {clockText(ticks)}
      </h2>
      <Medals ticks={ticks} />
      {splits.length > 0 && !finished && <Splits splits={splits} last={boons.length > 0 ? 1 : undefined} />}
      {boons.length > 0 && <b>Pick one</b>}
      {boons.map((id, choice) => (
        <Button
          key={id}
          primary
          action={BOON_ACTIONS[choice]}
          repeats={false}
          onClick={() => act({ type: 'takeBoon', choice })}
        >
          <span className="stacked">
            {BOONS[id].name} <small>{BOONS[id].words}</small>
          </span>
        </Button>
      ))}
      {splits.length === 0 && !arePagesAbout && <Rules />}
      {arePagesAbout && boons.length === 0 && <PageAdvice />}
      {finished && <Button onClick={() => openPanel({ kind: 'ending' })}>Result</Button>}
    </section>
  );
}
