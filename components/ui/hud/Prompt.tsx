import type { ReactNode } from 'react';
import { describeCell } from '../../../lib/player/inspect';
import { interact } from '../../input/controls';
import { inReach, useView } from '../../state/game';
import { useBuild } from '../../tools/buildMode';
import { Button, Key } from '../controls';
import { RiskWarning } from '../Risk';

/** Names what is in reach. It is a button too, for those without a key to press. */
export function Prompt(): ReactNode {
  const interaction = useView(inReach);
  if (!interaction) return null;
  const { label, opens, command, climb } = interaction;
  if (!opens && !command && !climb) return <p className="card">{label}</p>;
  return (
    <>
      {command?.type === 'sellInStreet' && <RiskWarning className="card" />}
      <Button className="primary prompt" onClick={interact}>
        <Key action="interact" /> {label}
      </Button>
    </>
  );
}

/** What the cursor is on, and how it is getting on. */
export function Pointed(): ReactNode {
  const words = useView((game) => {
    const { cursor, anchor } = useBuild.getState();
    return cursor && !anchor ? describeCell(game.crew, cursor) : undefined;
  });
  return (
    words && (
      <p className="card pointed">
        <small>{words[0]}</small> <b>{words[1]}</b>
      </p>
    )
  );
}
