import type { ReactNode } from 'react';
import { breweryStations } from '../../../lib/building/stations';
import { sum } from '../../../lib/core/collections';
import { bottleneckOf, stationStatus } from '../../../lib/crew/lineReasons';
import type { Recipe } from '../../../lib/items/goods';
import { STATIONS } from '../../../lib/items/processes';
import { DISTRICTS } from '../../../lib/town/districts';
import { dollars } from '../../../lib/town/wallet';
import { buyerOf } from '../../../lib/trade/buyers';
import { adviceOnCrates } from '../../../lib/story/advice';
import { cratePrice, crateXp, OUTLET_IDS, OUTLETS, roomAtOutlet, RUNNERS_CUT } from '../../../lib/trade/outlets';
import { minuteOf, MINUTES_KEPT } from '../../../lib/trade/takings';
import { tastesOf } from '../../../lib/trade/tastes';
import { SOURCES, type OutletId } from '../../../lib/trade/trade';
import { PALETTE } from '../../models/palette';
import { act, currentGame, useView } from '../../state/game';
import { openPanel } from '../../state/ui';
import { Button, Row } from '../controls';
import { capitalised, percent } from '../format';
import { Effects } from '../icons';
import { RecipeChoice } from '../RecipeChoice';
import { Panel } from './Panel';

const COLOURS = {
  buyers: PALETTE.pine,
  street: PALETTE.yellow,
  outlets: PALETTE.red,
  commissions: PALETTE.blue,
  rent: PALETTE.stone,
};

/** A bar for each minute, stacked by source. */
function Chart(): ReactNode {
  const { takings, first } = useView(({ world }) => {
    const from = minuteOf(world.tick) - MINUTES_KEPT + 1;
    return { takings: world.trade.takings.filter(({ minute }) => minute >= from), first: from };
  });
  const totalOf = (test: (taking: (typeof takings)[number]) => boolean): number =>
    sum(takings.filter(test).map(({ cash }) => cash));
  const best = Math.max(1, ...takings.map(({ minute }) => totalOf((each) => each.minute === minute)));
  return (
    <>
      <small>
        Takings in each of the last {MINUTES_KEPT} minutes, before supplies. The tallest bar is{' '}
        {dollars(takings.length > 0 ? best : 0)}.
      </small>
      <svg className="chart" viewBox={`0 0 ${MINUTES_KEPT} 1`} preserveAspectRatio="none" aria-hidden>
        {takings.map(({ minute, source, cash }) => {
          const top = totalOf(
            (each) => each.minute === minute && SOURCES.indexOf(each.source) <= SOURCES.indexOf(source),
          );
          return (
            <rect
              key={minute + source}
              x={minute - first}
              y={1 - top / best}
              width={0.85}
              height={cash / best}
              fill={COLOURS[source]}
            />
          );
        })}
      </svg>
      <div className="cluster">
        {SOURCES.map((source) => (
          <span key={source} className="chip">
            <i style={{ background: COLOURS[source] }} />
            {capitalised(source)} {dollars(totalOf((each) => each.source === source))}
          </span>
        ))}
      </div>
    </>
  );
}

function OutletRow({ id }: { id: OutletId }): ReactNode {
  const { name, buyerId, price } = OUTLETS[id];
  const { outlet, room, dislike } = useView(({ world }) => ({
    outlet: world.trade.outlets[id],
    room: world.trade.outlets[id] && roomAtOutlet(world, id),
    dislike: tastesOf(world.seed, buyerId, 0).dislike,
  }));
  const supply = (recipe: Recipe | null): boolean => act({ type: 'supplyOutlet', outletId: id, recipe });
  return (
    <li className="block">
      <b>
        {name}, {DISTRICTS[id].name}
      </b>
      {outlet ? (
        <>
          <small>
            Likes <Effects effects={[buyerOf(buyerId).preferredEffect]} /> and pays half for{' '}
            <Effects effects={[dislike]} /> Room for crates: {room}.
          </small>
          <RecipeChoice
            label={`What goes to ${name}`}
            chosen={outlet.recipe}
            onPick={supply}
            note={(recipe) =>
              `${dollars(cratePrice(currentGame().world, id, recipe))}, ${crateXp(currentGame().world, id, recipe)} XP`
            }
          >
            <Button aria-pressed={outlet.recipe === null} onClick={() => supply(null)}>
              Any recipe
            </Button>
          </RecipeChoice>
        </>
      ) : (
        <small>
          {buyerOf(buyerId).name} opens it for {dollars(price)}.
        </small>
      )}
    </li>
  );
}

export function LedgerPanel(): ReactNode {
  const crates = useView(({ world }) => adviceOnCrates(world));
  const { bottleneck, stations } = useView(({ site, crew }) => ({
    bottleneck: bottleneckOf(crew),
    stations: breweryStations(site).map((station) => ({
      id: station.id,
      name: STATIONS[station.kind].name,
      status: stationStatus(crew, station),
    })),
  }));
  return (
    <Panel title="Ledger">
      <Chart />
      <p>
        <b>Bottleneck:</b> {bottleneck}
      </p>
      <h3>Outlets</h3>
      <small>
        A price is for one crate, after the Runner&apos;s {percent(RUNNERS_CUT)}. {crates} That doubles where it is
        liked.
      </small>
      <ul>
        {OUTLET_IDS.map((id) => (
          <OutletRow key={id} id={id} />
        ))}
        {stations.map(({ id, name, status }) => (
          <Row key={id} title={name} note={status}>
            <Button about={name} onClick={() => openPanel({ kind: 'station', id })}>
              Open
            </Button>
          </Row>
        ))}
      </ul>
    </Panel>
  );
}
