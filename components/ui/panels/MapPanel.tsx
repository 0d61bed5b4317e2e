import type { ReactNode } from 'react';
import type { World } from '../../../lib/game/world';
import { DISTRICT_IDS, DISTRICTS, isOpenTo, requirementOf } from '../../../lib/town/districts';
import type { DistrictId } from '../../../lib/town/townPlan';
import { useView } from '../../state/game';
import { HeatBadge } from '../icons';
import { keyFor } from '../map/places';
import { PINS, TownMap } from '../map/TownMap';
import { Panel } from './Panel';

const SMALL_WINDOW_PIXELS = 560;

function standingOf(world: World, id: DistrictId): string {
  if (id === world.currentDistrict) return 'You are here';
  return isOpenTo(world, id) ? 'Open' : `Locked: ${requirementOf(world, id)}`;
}

export function MapPanel(): ReactNode {
  const districts = useView(({ world }) =>
    DISTRICT_IDS.map((id) => ({
      id,
      heat: world.heat[id],
      standing: standingOf(world, id),
      isCurrent: id === world.currentDistrict,
    })),
  );
  const size = Math.min(innerWidth, innerHeight) < SMALL_WINDOW_PIXELS ? 'small' : 'large';
  const key = useView(({ world }) => keyFor(world.mode, size));
  return (
    <Panel title="Map">
      <div className="map">
        <TownMap size={size} />
        <small>{key.map((name, n) => `${n + 1}\u00a0${name}`).join(' · ')}</small>
        <ul className="districts">
          {districts.map(({ id, heat, standing, isCurrent }) => (
            <li key={id} aria-current={isCurrent}>
              <b>{DISTRICTS[id].name}</b> {standing} <HeatBadge heat={heat} />
            </li>
          ))}
        </ul>
      </div>
      <small className="cluster">
        {Object.values(PINS).map(({ name, icon: Icon, fill }) => (
          <span key={name}>
            <Icon aria-hidden color={fill} /> {name}
          </span>
        ))}
      </small>
    </Panel>
  );
}
