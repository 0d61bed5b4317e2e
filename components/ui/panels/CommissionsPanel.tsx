import type { ReactNode } from 'react';
import { isPlotTaken } from '../../../lib/game/plots';
import { BUILDING_ITEM_IDS, nameOf } from '../../../lib/items/items';
import { COMMISSIONS, isBuiltAsAsked, undrawnPieces, type Commission } from '../../../lib/story/commissions';
import { dollars } from '../../../lib/town/wallet';
import { buyerOf } from '../../../lib/trade/buyers';
import { act, useView } from '../../state/game';
import { AskingButton, Button, Meter } from '../controls';
import { ItemIcon } from '../icons';
import { Panel } from './Panel';

function Notice({ commission }: { commission: Commission }): ReactNode {
  const { id, name, buyerId, brief, cash, xp, pieces } = commission;
  const { built, isDrawn, isTaken } = useView((game) => ({
    built: pieces.filter((piece) => isBuiltAsAsked(game.site, piece)).length,
    isDrawn: undrawnPieces(game.site, commission).length === 0,
    isTaken: isPlotTaken(game, commission),
  }));
  const draw = (): boolean =>
    (!isTaken || act({ type: 'clearPlot', commissionId: id })) && act({ type: 'drawCommission', commissionId: id });
  return (
    <li className="block">
      <b>
        {name}: {dollars(cash)} and {xp} XP
      </b>
      <small>
        {buyerOf(buyerId).name}: “{brief}”
      </small>
      <div className="cluster">
        {BUILDING_ITEM_IDS.filter((type) => pieces.some(({ itemType }) => itemType === type)).map((type) => (
          <span key={type}>
            <ItemIcon type={type} /> {pieces.filter(({ itemType }) => itemType === type).length} {nameOf(type)}
          </span>
        ))}
      </div>
      {isDrawn ? (
        <small>
          {built} of {pieces.length} pieces built <Meter label={name} share={built / pieces.length} />
        </small>
      ) : isTaken ? (
        <AskingButton about={name} question="Take down what else is on the plot? The items come back" onClick={draw}>
          The plot is in use: clear it, and draw
        </AskingButton>
      ) : (
        <Button primary about={name} onClick={draw}>
          Draw it on its plot
        </Button>
      )}
    </li>
  );
}

export function CommissionsPanel(): ReactNode {
  const { done, xp } = useView(({ world }) => ({ done: world.story.commissionsDone, xp: Math.floor(world.xp) }));
  const next = COMMISSIONS.find(({ opensAtXp }) => opensAtXp > xp);
  return (
    <Panel title="Commissions">
      <ul>
        {COMMISSIONS.filter(({ id, opensAtXp }) => opensAtXp <= xp && !done.includes(id)).map((commission) => (
          <Notice key={commission.id} commission={commission} />
        ))}
      </ul>
      <p>
        {done.length} of {COMMISSIONS.length} finished. {next && `The next is posted at ${next.opensAtXp} XP.`}
      </p>
    </Panel>
  );
}
