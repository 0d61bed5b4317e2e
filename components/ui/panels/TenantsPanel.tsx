import type { ReactNode } from 'react';
import { APPLICANTS, floorsToLet, tenantOf } from '../../../lib/tower/tenants';
import { PERKS } from '../../../lib/town/perks';
import { act, useView } from '../../state/game';
import { AskingButton } from '../controls';
import { PerkRow } from '../PerkRow';
import { Panel } from './Panel';

export function TenantsPanel(): ReactNode {
  const floors = useView(({ world }) => floorsToLet(world).map((floor) => ({ floor, tenant: tenantOf(world, floor) })));
  return (
    <Panel title="Tenants">
      <p>Each floor takes one of two applicants, for good. They will wait. The lift is at the foot of the crane.</p>
      {floors.toReversed().map(({ floor, tenant }) => (
        <div key={floor}>
          <h3>Floor {floor}</h3>
          <ul>
            {(tenant ? [tenant] : APPLICANTS[floor - 1]).map((id) => (
              <PerkRow key={id} id={id}>
                {!tenant && (
                  <AskingButton
                    about={PERKS[id].name}
                    question="For good?"
                    onClick={() => act({ type: 'letFloor', tenant: id })}
                  >
                    Let
                  </AskingButton>
                )}
              </PerkRow>
            ))}
          </ul>
        </div>
      ))}
    </Panel>
  );
}
