import type { ReactNode } from 'react';
import { BUILDING_ITEMS, nameOf } from '../../../lib/items/items';
import { COMMISSIONS, type Commission } from '../../../lib/story/commissionList';
import { meetsNeedsAsDrawn, MOST_STARS, payFactor, starsPaid } from '../../../lib/story/commissions';
import { isPlotTaken } from '../../../lib/story/plots';
import { dollars } from '../../../lib/town/wallet';
import { buyerOf } from '../../../lib/trade/buyers';
import { useView } from '../../state/game';
import { toast } from '../../state/toasts';
import { closePanel } from '../../state/ui';
import { startDrawing } from '../../tools/buildMode';
import { makeStroke } from '../../tools/history';
import { AskingButton, Button } from '../controls';
import { Stars, Wishes } from '../hud/BriefCard';
import { ItemIcon } from '../icons';
import { Panel } from './Panel';

function Notice({ commission }: { commission: Commission }): ReactNode {
  const { id, name, buyerId, brief, cash, xp, pieces } = commission;
  const { isUnderWay, isTaken } = useView(({ site, world }) => ({
    isUnderWay: meetsNeedsAsDrawn(site, commission) || starsPaid(world.story, id) > 0,
    isTaken: isPlotTaken(site, commission),
  }));
  const design = (): void => {
    closePanel();
    startDrawing('room', commission.plot);
    toast(`Follow the marker, and build the ${name} on its plot`);
  };
  const draw = (): boolean => makeStroke({ tool: 'commission', commissionId: id, clearsPlot: isTaken });
  return (
    <li className="block">
      <b>
        {name} <Stars id={id} />
      </b>
      <small>
        {dollars(cash)} and {xp} XP for one star, and up to {dollars(cash * payFactor(MOST_STARS))} and{' '}
        {xp * payFactor(MOST_STARS)} XP for three.
      </small>
      <small>
        {buyerOf(buyerId).name}: “{brief}”
      </small>
      <Wishes commission={commission} />
      <Button primary about={name} onClick={design}>
        {isUnderWay ? 'Improve it' : 'Design it yourself'}
      </Button>
      {!isUnderWay && (
        <div className="cluster">
          {isTaken ? (
            <AskingButton
              about={name}
              question="Take down what else is on the plot? The items come back"
              onClick={draw}
            >
              The plot is in use: clear it, and draw
            </AskingButton>
          ) : (
            <Button about={name} onClick={draw}>
              Draw it on its plot, ready-made
            </Button>
          )}
          {BUILDING_ITEMS.map((type) => {
            const count = pieces.filter(({ requiredItemType }) => requiredItemType === type).length;
            return (
              count > 0 && (
                <small key={type}>
                  <ItemIcon type={type} /> {count} {nameOf(type)}
                </small>
              )
            );
          })}
        </div>
      )}
    </li>
  );
}

export function CommissionsPanel(): ReactNode {
  const { done, xp } = useView(({ world }) => ({ done: world.story.commissionsDone, xp: Math.floor(world.xp) }));
  const posted = COMMISSIONS.filter(({ opensAtXp }) => opensAtXp <= xp);
  const next = COMMISSIONS.find(({ opensAtXp }) => opensAtXp > xp);
  return (
    <Panel title="Commissions">
      <ul>
        {posted
          .toSorted((a, b) => Number(done.includes(a.id)) - Number(done.includes(b.id)))
          .map((commission) => (
            <Notice key={commission.id} commission={commission} />
          ))}
      </ul>
      <p>
        {done.length} of {COMMISSIONS.length} finished. {next && `The next is posted at ${next.opensAtXp} XP.`}
      </p>
    </Panel>
  );
}
