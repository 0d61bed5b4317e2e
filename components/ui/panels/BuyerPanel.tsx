import { useEffect, type ReactNode } from 'react';
import { blendOf } from '../../../lib/items/effects';
import { dollars } from '../../../lib/town/wallet';
import { buyerOf, demandOf, offerFor, takingsFor, type Offer } from '../../../lib/trade/buyers';
import { BOTTLES_PER_BATCH } from '../../../lib/trade/mixing';
import { act, useView } from '../../state/game';
import { Button, Meter } from '../controls';
import { exactDollars, percent } from '../format';
import { Effects } from '../icons';
import { Panel, Speech } from './Panel';

function sumOf({ value, buyerFactor, tasteFactor, nightFactor, demand }: Offer): string {
  const factors = [
    `${exactDollars(value)} value`,
    `${buyerFactor} buyer`,
    tasteFactor !== 1 && `${tasteFactor.toFixed(2)} taste`,
    nightFactor !== 1 && `${nightFactor} night`,
  ];
  return [...factors.filter(Boolean), `${percent(demand)} demand`].join(' × ');
}

export function BuyerPanel({ id }: { id: string }): ReactNode {
  const buyer = buyerOf(id);
  useEffect(() => void act({ type: 'greet', buyerId: id }), [id]);
  const { demand, crates } = useView(({ world }) => ({
    demand: Math.round(demandOf(world, id) * 100) / 100,
    crates: world.trade.bottles.map(({ effects, count }) => {
      const offer = offerFor(world, buyer, effects);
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
    <Panel title={buyer.name}>
      <Speech speakerId={id} />
      <p>
        Pays {percent(buyer.preferenceBonus)} more for <Effects effects={[buyer.preferredEffect]} />
      </p>
      <div>
        <b>Demand {percent(demand)}</b> <small>falls 10% a bottle, and is back in five minutes</small>
        <Meter label="Demand" share={demand} />
      </div>
      {crates.length === 0 && <p>You have no bottles. Mix some at your bench in the Suburbs.</p>}
      <ul>
        {crates.map(({ effects, count, sum, lots }) => (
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
      </ul>
    </Panel>
  );
}
