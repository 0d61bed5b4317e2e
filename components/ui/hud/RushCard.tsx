import { Timer } from 'lucide-react';
import type { ReactNode } from 'react';
import { isFinished } from '../../../lib/tower/tower';
import { useView } from '../../state/game';
import { openPanel } from '../../state/ui';
import { Button, Key } from '../controls';
import { clockText } from '../format';

export function Splits({ splits }: { splits: readonly number[] }): ReactNode {
  return (
    <ol className="splits" aria-label="Split times">
      {splits.map((tick, n) => (
        <li key={n}>
          <small>Floor {n + 1}</small> {clockText(tick)}
        </li>
      ))}
    </ol>
  );
}

export function RushCard(): ReactNode {
  const { clock, splits, finished } = useView(({ world: { tower, tick } }) => ({
    clock: clockText(isFinished(tower) ? (tower.splits.at(-1) ?? tick) : tick),
    splits: tower.splits,
    finished: isFinished(tower),
  }));
  return (
    <section className="card goal" aria-label="Tower Rush">
      <h2 className="clock">
        <Timer aria-hidden /> {clock}
      </h2>
      {splits.length > 0 ? (
        <Splits splits={splits} />
      ) : (
        <p>
          Raise ten floors. Follow the marker: carry units from the depots to the tower, at a run.
          <br />
          <Key action="interact" /> Take or deliver <Key action="run" /> Run
        </p>
      )}
      {finished && <Button onClick={() => openPanel({ kind: 'ending' })}>Result</Button>}
    </section>
  );
}
