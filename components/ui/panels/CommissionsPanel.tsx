import type { ReactNode } from 'react';
import { BUILDING_ITEMS, nameOf } from '../../../lib/items/items';
import { COMMISSIONS, isBuiltAsAsked, undrawnPieces, type Commission } from '../../../lib/story/commissions';
import { isPlotTaken } from '../../../lib/story/plots';
import { dollars } from '../../../lib/town/wallet';
import { buyerOf } from '../../../lib/trade/buyers';
import { useView } from '../../state/game';
import { makeStroke } from '../../tools/history';
import { AskingButton, Button, Meter } from '../controls';
import { ItemIcon } from '../icons';
import { Panel } from './Panel';

function Notice({ commission }: { commission: Commission }): ReactNode {
  const { id, name, buyerId, brief, cash, xp, pieces } = commission;
  const { built, isDrawn, isTaken } = useView((game) => ({
    built: pieces.filter((piece) => isBuiltAsAsked(game.site, piece)).length,
    isDrawn: undrawnPieces(game.site, commission).length === 0,
    isTaken: isPlotTaken(game.site, commission),
  }));
  const draw = (): boolean => makeStroke({ tool: 'commission', commissionId: id, clearsPlot: isTaken });
  return (
    <li className="block">
      <b>
        {name}: {dollars(cash)} and {xp} XP
      </b>
      <small>
        {buyerOf(buyerId).name}: “{brief}”
      </small>
      <div className="cluster">
        {BUILDING_ITEMS.filter((type) => pieces.some(({ requiredItemType }) => requiredItemType === type)).map(
          (type) => (
            <span key={type}>
              <ItemIcon type={type} /> {pieces.filter(({ requiredItemType }) => requiredItemType === type).length}{' '}
              {nameOf(type)}
            </span>
          ),
        )}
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
