import { DoorOpen, Lock, PackageOpen, Truck, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { sum } from '../../../lib/core/collections';
import { staffOf } from '../../../lib/crew/crew';
import { heapWanted } from '../../../lib/crew/heaps';
import { gateInTheWay, remedyFor } from '../../../lib/crew/reasons';
import { isAllOnOrder, restockings, shortages } from '../../../lib/crew/supply';
import type { Game } from '../../../lib/game/game';
import type { World } from '../../../lib/game/world';
import { ITEMS, nameOf } from '../../../lib/items/items';
import { MATERIALS, TOP_FLOOR } from '../../../lib/tower/materials';
import { buffTicksLeft, ticksToNextCan } from '../../../lib/tower/redBull';
import { vacantFloors } from '../../../lib/tower/tenants';
import { isFinished, unitsForFloor, workForFloor } from '../../../lib/tower/tower';
import { DISTRICTS, isOpenTo } from '../../../lib/town/districts';
import { has } from '../../../lib/town/modes';
import { dollars } from '../../../lib/town/wallet';
import { act, useView } from '../../state/game';
import { toast } from '../../state/toasts';
import { openPanel } from '../../state/ui';
import { BedsUnderWay } from '../BedsUnderWay';
import { Button, Meter } from '../controls';
import { coarse, countdown, percent } from '../format';
import { UnitIcon } from '../icons';
import { PollButton } from '../PollButton';

const MOST_REMEDIES = 2;

function isRankLacking(world: World): boolean {
  const { district } = MATERIALS[world.currentMaterial];
  return DISTRICTS[district].gate?.type === 'rank' && !isOpenTo(world, district);
}

function redBullLine({ world }: Game): string {
  if (world.redBullBuff.active) return `Red Bull: ${countdown(buffTicksLeft(world))} left`;
  return world.redBullTile ? 'A Red Bull is waiting' : `Next Red Bull in ${countdown(ticksToNextCan(world.tick))}`;
}

function missingRole({ world }: Game): string | null {
  const role = (['builder', 'fetcher'] as const).find((each) => staffOf(world, each).length === 0);
  return role && !isFinished(world.tower) ? `The crew has no ${role}: hire one` : null;
}

function Shortage(): ReactNode {
  const { short, remedies, isSandbox, isOnOrder, orders } = useView(({ world, crew }) => {
    const all = shortages(crew);
    const firstFew = all.slice(0, MOST_REMEDIES).map(([type]) => remedyFor(crew, type));
    return {
      short: all,
      remedies: [...new Set(firstFew)].join(' '),
      isSandbox: has(world, 'tour'),
      isOnOrder: all.length > 0 && isAllOnOrder(crew),
      orders: has(world, 'tour') || all.length === 0 ? [] : restockings(crew),
    };
  });
  if (short.length === 0) return null;
  const price = sum(orders.map((order) => ('itemType' in order ? ITEMS[order.itemType].price! * order.count : 0)));
  return (
    <p className={isOnOrder ? undefined : 'warning'}>
      <PackageOpen aria-hidden /> {isOnOrder ? 'On order:' : 'Blueprints are short of'}{' '}
      {short.map(([type, count]) => `${type === 'any' ? 'material of any kind' : nameOf(type)} × ${count}`).join(', ')}.{' '}
      {isSandbox ? (
        <Button className="quiet" onClick={() => act({ type: 'supplyShortages' })}>
          Supply them
        </Button>
      ) : (
        <small>{remedies}</small>
      )}
      {orders.length > 0 && (
        <Button className="quiet" onClick={() => orders.forEach(act)}>
          Order them{price > 0 && `: ${dollars(price)}`}
        </Button>
      )}
    </p>
  );
}

function HeapButton(): ReactNode {
  const price = useView(({ crew }) => heapWanted(crew)?.price);
  const buy = (): void => {
    if (act({ type: 'deliverHeap' })) toast('The logs are on the spot, which saves your Builders the walk');
  };
  return (
    price && (
      <Button icon={Truck} onClick={buy}>
        Hurry your blueprints with logs: {dollars(price)}
      </Button>
    )
  );
}

export function TowerCard(): ReactNode {
  const view = useView((game) => {
    const { tower, currentMaterial: material } = game.world;
    return {
      material,
      floor: tower.floorsBuilt + 1,
      needed: unitsForFloor(tower, tower.floorsBuilt + 1),
      stored: tower.stock[material],
      progress: coarse(tower.work / workForFloor(tower, tower.floorsBuilt + 1)),
      holdUp: gateInTheWay(game.crew) ?? missingRole(game),
      isRankLacking: isRankLacking(game.world),
      redBull: redBullLine(game),
      vacancies: vacantFloors(game.world).length,
      buffed: game.world.redBullBuff.active,
    };
  });
  return (
    <section className="card tower" aria-label="Tower">
      <h2>
        <UnitIcon material={view.material} />
        {view.floor > TOP_FLOOR
          ? 'Tower finished'
          : `Floor ${view.floor} of ${TOP_FLOOR}: ${MATERIALS[view.material].name}`}
      </h2>
      {view.floor <= TOP_FLOOR && (
        <>
          <p>
            Needs {view.needed} · Stored {view.stored} · {percent(view.progress)} built
          </p>
          <Meter label="The next floor" share={view.progress} />
        </>
      )}
      {view.holdUp && (
        <p className="warning">
          <Lock aria-hidden /> {view.holdUp}
          {view.isRankLacking && <small> Rallies, requests and crates earn XP.</small>}
        </p>
      )}
      {view.vacancies > 0 && (
        <Button icon={DoorOpen} onClick={() => openPanel({ kind: 'tenants' })}>
          Floors to let: {view.vacancies}
        </Button>
      )}
      <PollButton />
      <BedsUnderWay />
      <HeapButton />
      <Shortage />
      <p className={view.buffed ? 'buffed' : undefined}>
        <Zap aria-hidden /> {view.redBull}
      </p>
    </section>
  );
}
