import { ArrowLeftRight, ChartColumn, DoorOpen, UserMinus, UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { crewLimit, hirePrice } from '../../../lib/crew/hiring';
import { labelOf, whyIdle } from '../../../lib/crew/reasons';
import { FULL_STAMINA, ROLES, workerName, type Role } from '../../../lib/crew/worker';
import { BREWERY_RANK } from '../../../lib/items/processes';
import { RENT_SECONDS, rentOf } from '../../../lib/tower/tower';
import { has } from '../../../lib/town/modes';
import { rankOf } from '../../../lib/town/ranks';
import { dollars } from '../../../lib/town/wallet';
import { act, currentGame, useView } from '../../state/game';
import { openPanel } from '../../state/ui';
import { BedsUnderWay } from '../BedsUnderWay';
import { AskingButton, Button, Choice, Meter, Row } from '../controls';
import { capitalised, coarse, percent } from '../format';
import { PollButton } from '../PollButton';
import { Panel } from './Panel';

const PAGE = 20;
const DUTIES = {
  fetcher: 'Carries units from the depots to the tower',
  builder: 'Raises floors, builds blueprints and runs the workshops',
  brewer: 'Tends the vats, bottlers, grow beds and kettles that you build',
  runner: 'Carries crates to outlets, for a cut',
};

function dismissAHundred(): void {
  for (const { id } of currentGame().world.crew.workers.slice(-100)) act({ type: 'dismiss', workerId: id });
}

const describeBeds = (workers: number, beds: number): string =>
  workers > beds ? `${workers} workers share ${beds} beds.` : `${workers} of ${beds} beds taken.`;

const useRoles = (): readonly Role[] =>
  useView(({ world }) => (rankOf(world) >= BREWERY_RANK ? ROLES : ROLES.slice(0, 2)));

function Hiring(): ReactNode {
  const roles = useRoles();
  const { canHire, isFree, size, limit, price, rent } = useView(({ world, crew }) => ({
    canHire: has(world, 'trade'),
    isFree: !has(world, 'prices'),
    size: world.crew.workers.length,
    limit: crewLimit(crew),
    price: hirePrice(world.crew.hires),
    rent: rentOf(world),
  }));
  if (!canHire) return <p>A Rush has one Fetcher, one Builder and you.</p>;
  return (
    <>
      <p>
        <b>{isFree ? `${size} of ${limit} workers.` : describeBeds(size, limit)}</b>{' '}
        {!isFree && `Rooms add beds. The tower pays ${dollars(rent)} in rent every ${RENT_SECONDS} s.`}
      </p>
      <BedsUnderWay>Another Builder shortens the wait: change a Fetcher’s role below for a while.</BedsUnderWay>
      <div className="cluster">
        {roles.includes('brewer') && (
          <Button icon={ChartColumn} onClick={() => openPanel({ kind: 'ledger' })}>
            Ledger and outlets
          </Button>
        )}
        {rent > 0 && (
          <Button icon={DoorOpen} onClick={() => openPanel({ kind: 'tenants' })}>
            Tenants
          </Button>
        )}
        <PollButton />
      </div>
      <ul>
        {roles.map((role) => (
          <Row key={role} title={capitalised(role)} note={DUTIES[role]}>
            <Button primary icon={UserPlus} about={`a ${role}`} onClick={() => act({ type: 'hire', role, count: 1 })}>
              Hire{!isFree && ` ${dollars(price)}`}
            </Button>
            {isFree && (
              <Button
                about={`hire a hundred ${role}s`}
                onClick={() => act({ type: 'hire', role, count: Math.max(1, Math.min(100, limit - size)) })}
              >
                +100
              </Button>
            )}
          </Row>
        ))}
      </ul>
      {size > 100 && (
        <AskingButton icon={UserMinus} question="Dismiss a hundred workers?" onClick={dismissAHundred}>
          Dismiss the last hundred
        </AskingButton>
      )}
    </>
  );
}

export function CrewPanel(): ReactNode {
  const roles = useRoles();
  const [wantedPage, setPage] = useState(0);
  const [changing, setChanging] = useState<number | null>(null);
  const pages = useView(({ world }) => Math.max(1, Math.ceil(world.crew.workers.length / PAGE)));
  const page = Math.min(wantedPage, pages - 1);
  const { workers, canManage } = useView(({ world, crew }) => ({
    canManage: has(world, 'trade'),
    workers: world.crew.workers.slice(page * PAGE, (page + 1) * PAGE).map((worker) => ({
      id: worker.id,
      role: worker.role,
      doing: [labelOf(crew, worker), whyIdle(crew, worker)].filter(Boolean).join(': '),
      stamina: coarse(worker.stamina / FULL_STAMINA),
    })),
  }));
  return (
    <Panel title="Crew">
      <Hiring />
      <h3>At work</h3>
      <ul>
        {workers.map(({ id, role, doing, stamina }) => {
          const note = (
            <>
              {doing}
              <span className="stamina">
                Stamina {percent(stamina)} <Meter label="Stamina" share={stamina} />
              </span>
            </>
          );
          return (
            <Row key={id} title={`${workerName(id)}, ${capitalised(role)}`} note={note}>
              {canManage && (
                <>
                  <Button
                    icon={ArrowLeftRight}
                    label={`Change ${workerName(id)}’s role`}
                    aria-pressed={id === changing}
                    onClick={() => setChanging(id === changing ? null : id)}
                  />
                  <AskingButton
                    icon={UserMinus}
                    label={`Dismiss ${workerName(id)}`}
                    question="Dismiss?"
                    onClick={() => act({ type: 'dismiss', workerId: id })}
                  />
                  {id === changing && (
                    <Choice
                      label={`${workerName(id)}’s role`}
                      values={roles}
                      value={role}
                      show={capitalised}
                      onPick={(picked) => picked !== role && act({ type: 'changeRole', workerId: id, role: picked })}
                    />
                  )}
                </>
              )}
            </Row>
          );
        })}
      </ul>
      {pages > 1 && (
        <Button repeats onClick={() => setPage((page + 1) % pages)}>
          Page {page + 1} of {pages}: next
        </Button>
      )}
    </Panel>
  );
}
