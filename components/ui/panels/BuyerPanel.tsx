import { Eye } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { blendOf } from '../../../lib/items/effects';
import { BREWERY_RANK } from '../../../lib/items/processes';
import { payFor } from '../../../lib/street/deals';
import { riskOf } from '../../../lib/street/watch';
import { rankOf } from '../../../lib/town/ranks';
import { dollars } from '../../../lib/town/wallet';
import { buyerOf } from '../../../lib/trade/buyers';
import { BOTTLES_PER_BATCH } from '../../../lib/trade/mixing';
import { bestFirst, demandOf, offerOf, takingsFor, type Offer } from '../../../lib/trade/offers';
import { OUTLET_IDS, OUTLETS } from '../../../lib/trade/outlets';
import { act, useGameEvents, useView } from '../../state/game';
import { snatchPanel } from '../../state/ui';
import { Button, Meter, Row } from '../controls';
import { exactDollars, percent } from '../format';
import { Effects } from '../icons';
import { HostRally } from '../Rally';
import { RequestRow } from '../Requests';
import { RiskWarning } from '../Risk';
import { Tastes } from '../Tastes';
import { Panel, Speech } from './Panel';

function sumOf({ value, factors, demand }: Offer): string {
  const named = Object.entries(factors).flatMap(([name, factor]) =>
    factor === 1 ? [] : `${Number(factor.toFixed(2))} ${name}`,
  );
  return [`${exactDollars(value)} value`, ...named, `${percent(demand)} demand`].join(' × ');
}

function OwnRequest({ id }: { id: string }): ReactNode {
  const request = useView(({ world }) => world.street.requests.find(({ buyerId }) => buyerId === id));
  const pay = useView(({ world }) => request && payFor(world, request));
  const canFill = pay !== undefined;
  return (
    request && (
      <RequestRow request={request}>
        <Button
          primary={canFill}
          disabled={!canFill}
          onClick={() => act({ type: 'fillRequest', requestId: request.id })}
        >
          Fill the request{canFill && `: ${dollars(pay)}`}
        </Button>
      </RequestRow>
    )
  );
}

function BackDoor({ buyerId }: { buyerId: string }): ReactNode {
  const outletId = useView(({ world }) =>
    OUTLET_IDS.find(
      (id) => OUTLETS[id].buyerId === buyerId && !world.trade.outlets[id] && rankOf(world) >= BREWERY_RANK,
    ),
  );
  return (
    outletId && (
      <Row title={OUTLETS[outletId].name} note="An outlet: a back door that buys crates from a brewery of your own">
        <Button onClick={() => act({ type: 'openOutlet', outletId })}>
          Open it: {dollars(OUTLETS[outletId].price)}
        </Button>
      </Row>
    )
  );
}

export function BuyerPanel({ id }: { id: string }): ReactNode {
  const buyer = buyerOf(id);
  useEffect(() => void act({ type: 'greet', buyerId: id }), [id]);
  useGameEvents(({ type }) => type === 'chaseBegan' && snatchPanel());
  const risk = useView(({ world, site }) => riskOf(world, site.grid));
  const isSeen = risk === 'seen';
  const { demand, stacks } = useView(({ world }) => ({
    demand: Math.round(demandOf(world, id) * 100) / 100,
    stacks: bestFirst(world, id).map(({ effects, count }) => {
      const offer = offerOf(world, id, effects);
      const lots = [1, ...(count > BOTTLES_PER_BATCH ? [BOTTLES_PER_BATCH] : []), ...(count > 1 ? [count] : [])];
      return {
        effects,
        count,
        sum: sumOf(offer),
        lots: lots.map((lot) => ({ lot, cash: takingsFor(offer, lot).cash })),
      };
    }),
  }));

  return (
    <Panel title={buyer.name} footer={risk && <RiskWarning />}>
      <Speech speakerId={id} />
      <Tastes id={id} />
      <div>
        <b>Demand {percent(demand)}</b> <small>falls 10% a bottle, and is back in five minutes</small>
        <Meter label="Demand" share={demand} />
      </div>
      {stacks.length === 0 && <p>You have no bottles. Mix some at your bench in the Suburbs.</p>}
      <ul className={isSeen ? 'watched' : undefined}>
        <OwnRequest id={id} />
        <HostRally buyerId={id} />
        {stacks.map(({ effects, count, sum, lots }) => (
          <li key={blendOf(effects)} className="block">
            <div>
              <b>{count} × </b> <Effects effects={effects} />
            </div>
            <small>
              {sum} = {dollars(lots[0].cash)}
            </small>
            <div className="cluster">
              {lots.map(({ lot, cash }, n) => (
                <Button
                  key={n}
                  icon={isSeen ? Eye : undefined}
                  primary={lot === 1}
                  repeats={lot === 1}
                  onClick={() => act({ type: 'sell', buyerId: id, effects, count: lot })}
                >
                  Sell {lot === 1 ? 'one' : lot === count ? 'all' : lot}: {dollars(cash)}
                </Button>
              ))}
            </div>
          </li>
        ))}
        <BackDoor buyerId={id} />
      </ul>
    </Panel>
  );
}
