import type { ReactNode } from 'react';
import { BUILDING_ITEM_IDS, nameOf } from '../../../lib/building/items';
import { COMMISSIONS, isBuiltAsAsked, undrawnPieces, type Commission } from '../../../lib/story/commissions';
import { dollars } from '../../../lib/town/wallet';
import { buyerOf } from '../../../lib/trade/buyers';
import { act, useView } from '../../state/game';
import { Button, Meter } from '../controls';
import { ItemIcon } from '../icons';
import { Panel } from './Panel';

function Notice({ commission }: { commission: Commission }): ReactNode {
  const { id, name, buyerId, brief, cash, xp, pieces } = commission;
  const { built, isDrawn } = useView(({ site }) => ({
    built: pieces.filter((piece) => isBuiltAsAsked(site, piece)).length,
    isDrawn: undrawnPieces(site, commission).length === 0,
  }));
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
      ) : (
        <Button primary about={name} onClick={() => act({ type: 'drawCommission', commissionId: id })}>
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
