import type { ReactNode } from 'react';
import type { World } from '../../../lib/game/world';
import { DISTRICT_IDS, DISTRICTS, isOpenTo, requirementOf } from '../../../lib/town/districts';
import type { DistrictId } from '../../../lib/town/townPlan';
import { useView } from '../../state/game';
import { PINS, TownMap } from '../map/TownMap';
import { Panel } from './Panel';

function standingOf(world: World, id: DistrictId): string {
  if (id === world.currentDistrict) return 'You are here';
  return isOpenTo(world, id) ? 'Open' : `Locked: ${requirementOf(world, id)}`;
}

export function MapPanel(): ReactNode {
  const districts = useView(({ world }) =>
    DISTRICT_IDS.map((id) => ({ id, standing: standingOf(world, id), isCurrent: id === world.currentDistrict })),
  );
  return (
    <Panel title="Map">
      <div className="map">
        <TownMap />
        <ul className="districts">
          {districts.map(({ id, standing, isCurrent }) => (
            <li key={id} aria-current={isCurrent}>
              <b>{DISTRICTS[id].name}</b> {standing}
            </li>
          ))}
        </ul>
      </div>
      <small className="cluster">
        {Object.values(PINS).map(({ name, icon: Icon }) => (
          <span key={name}>
            <Icon aria-hidden /> {name}
          </span>
        ))}
      </small>
    </Panel>
  );
}
