import type { ReactNode } from 'react';
import { BASES, GOODS, type GoodId } from '../../../lib/items/goods';
import { BREW_IDS, PROCESSES, type BrewId } from '../../../lib/items/processes';
import { dollars } from '../../../lib/town/wallet';
import { brewNeeds, processOf, ripeness, slotsOf, type BaseStation } from '../../../lib/trade/brewing';
import { quoteLacking } from '../../../lib/trade/delivery';
import { act, useView } from '../../state/game';
import { Button, Meter, Row } from '../controls';
import { capitalised, coarse, countdown } from '../format';
import { Effects } from '../icons';
import { Panel } from './Panel';

function BrewChoice({ input, free }: { input: BrewId; free: number }): ReactNode {
  const { name, output: base, yields, goods = {}, seconds } = PROCESSES[input];
  const quotes = useView(({ world }) =>
    [...new Set([1, Math.max(1, free)])].map((slots) => ({
      slots,
      quote: quoteLacking(world, brewNeeds(input, slots)),
    })),
  );
  return (
    <li className="block">
      <div>
        <b>
          {yields} {BASES[base].name}
        </b>{' '}
        <Effects effects={BASES[base].effects} />
      </div>
      <small>
        From{' '}
        {Object.keys(goods)
          .map((id) => GOODS[id as GoodId].name)
          .join(' and ')}
        , in {seconds} s. {!quotes[0].quote.ok && quotes[0].quote.reason}
      </small>
      <div className="cluster">
        {quotes.map(({ slots, quote }) => (
          <Button
            key={slots}
            disabled={free === 0 || !quote.ok}
            onClick={() => act({ type: 'startBrew', input, slots })}
          >
            {name} {slots}
            {quote.ok && quote.price > 0 && `: ${dollars(quote.price)}`}
          </Button>
        ))}
      </div>
    </li>
  );
}

export function BasesPanel({ id }: { id: BaseStation }): ReactNode {
  const slots = useView(({ world }) =>
    slotsOf(world.trade, id).map(
      (brew) =>
        brew && {
          name: BASES[processOf(brew).output].name,
          share: coarse(ripeness(brew, world.tick)),
          left: countdown(brew.readyAt - world.tick),
        },
    ),
  );
  return (
    <Panel title={capitalised(id)}>
      <p>
        A better base brings an effect of its own to every batch made from it.{' '}
        {id === 'garden' && `There is room for ${slots.filter((slot) => !slot).length} more of ${slots.length} plants.`}
      </p>
      <ul>
        {slots.map(
          (slot, n) =>
            slot && (
              <Row key={n} title={slot.name} note={<Meter label={slot.name} share={slot.share} />}>
                {slot.share === 1 ? 'Ready' : slot.left}
              </Row>
            ),
        )}
      </ul>
      {slots.some((slot) => slot?.share === 1) && (
        <Button primary onClick={() => act({ type: 'collectBrews', at: id })}>
          Collect what is ready
        </Button>
      )}
      <ul>
        {BREW_IDS.filter((input) => PROCESSES[input].station === id).map((input) => (
          <BrewChoice key={input} input={input} free={slots.filter((slot) => !slot).length} />
        ))}
      </ul>
    </Panel>
  );
}
