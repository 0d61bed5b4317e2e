import { Flag, Lock, Store, User, Zap, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { centreOf, TILE_METRES, type Area } from '../../../lib/core/tiles';
import { depotArea } from '../../../lib/tower/depots';
import { MATERIALS } from '../../../lib/tower/materials';
import { DISTRICT_IDS, DISTRICTS, isOpenTo, requirementOf, TOWN_BOUNDS } from '../../../lib/town/districts';
import { MCS, PROPS } from '../../../lib/town/places';
import { STREETS, TOWN_PLAN, type Theme } from '../../../lib/town/townPlan';
import { PALETTE } from '../../models/palette';
import { useView } from '../../state/game';
import { dealingWith } from '../../state/interaction';
import { TARGETS } from '../../state/targets';
import { Panel } from './Panel';

const FILLS: Record<Theme, string> = {
  suburb: '#bfd98f',
  city: '#c3c6e2',
  harbour: '#ecd0a0',
  industry: '#b4cbdc',
  meadow: '#d3e3a0',
};
const MARGIN = 3;

function Box({
  place,
  ...look
}: {
  place: Area;
  fill: string;
  stroke?: string;
  rx?: number;
  opacity?: number;
}): ReactNode {
  const [x, y, width, height] = [place.x, place.z, place.width, place.depth].map((tiles) => tiles * TILE_METRES);
  return <rect {...{ x, y, width, height }} rx={0.6} {...look} />;
}

function Pin({
  place,
  icon: Icon,
  fill,
  name,
}: {
  place: Area;
  icon: LucideIcon;
  fill: string;
  name?: string;
}): ReactNode {
  const { x, z } = centreOf(place);
  return (
    <g transform={`translate(${x} ${z})`}>
      <circle r={2.7} fill={fill} stroke="white" strokeWidth={0.5} />
      <Icon x={-1.9} y={-1.9} size={3.8} color="white" strokeWidth={3} />
      <text y={6.2}>{name}</text>
    </g>
  );
}

export function MapPanel(): ReactNode {
  const view = useView((game) => {
    const { world } = game;
    return {
      locks: DISTRICT_IDS.map((id) => (isOpenTo(world, id) ? null : requirementOf(world, id))),
      current: world.currentDistrict,
      player: [world.player.position.x, world.player.position.z].map(Math.round),
      depots: world.depots,
      goal: TARGETS.goal(game),
      redBull: TARGETS.redBull(game),
    };
  });
  const { x, z, width, depth } = TOWN_BOUNDS;
  return (
    <Panel title="Map">
      <svg
        className="map"
        role="img"
        aria-label="Map of the town, north at the top"
        viewBox={[x * 2 - MARGIN, z * 2 - MARGIN, (width + MARGIN) * 2, (depth + MARGIN) * 2].join(' ')}
      >
        {DISTRICT_IDS.map((id) => (
          <Box
            key={id}
            place={TOWN_PLAN[id].bounds}
            rx={2}
            fill={FILLS[TOWN_PLAN[id].theme]}
            stroke={id === view.current ? PALETTE.red : 'none'}
          />
        ))}
        {[...STREETS, ...PROPS].map((place, n) => (
          <Box
            key={n}
            place={place}
            fill={n < STREETS.length ? 'white' : PALETTE.slate}
            opacity={n < STREETS.length ? 0.6 : 0.25}
          />
        ))}
        <Box place={MCS} fill={PALETTE.wine} />
        <text x={centreOf(MCS).x} y={centreOf(MCS).z + 8}>
          Tower
        </text>
        {view.depots.map((depot) => (
          <g key={depot.material}>
            <Box place={depotArea(depot)} fill={MATERIALS[depot.material].colour} stroke={PALETTE.ink} />
            <text x={centreOf(depotArea(depot)).x} y={depot.z * TILE_METRES - 1.2}>
              {MATERIALS[depot.material].name}
            </text>
          </g>
        ))}
        {PROPS.map(({ role, ...place }) =>
          role?.kind === 'shop' ? (
            <Pin key={role.id} place={place} icon={Store} fill={PALETTE.violet} />
          ) : (
            role?.kind === 'buyer' && (
              <Pin key={role.id} place={place} icon={User} fill={PALETTE.pine} name={dealingWith(role).label} />
            )
          ),
        )}
        {DISTRICT_IDS.map((id, n) => {
          const { bounds, corridor, name } = TOWN_PLAN[id];
          return (
            <g key={id}>
              <text className="district" x={centreOf(bounds).x} y={bounds.z * TILE_METRES + 7.5}>
                {name}
              </text>
              {view.locks[n] && corridor && <Pin place={corridor} icon={Lock} fill={PALETTE.red} />}
            </g>
          );
        })}
        {view.goal && (
          <Pin place={{ ...view.goal, x: view.goal.x + view.goal.width / 2 + 1.5 }} icon={Flag} fill="#b06a00" />
        )}
        {view.redBull && <Pin place={view.redBull} icon={Zap} fill={PALETTE.blue} />}
        <g transform={`translate(${view.player.join(' ')})`}>
          <circle r={2} fill={PALETTE.red} stroke="white" strokeWidth={0.8} />
          <text y={-3}>You</text>
        </g>
      </svg>
      <small className="cluster">
        <Store aria-hidden /> Shop <User aria-hidden /> Buyer <Flag aria-hidden /> Goal <Zap aria-hidden /> Red Bull{' '}
        <Lock aria-hidden /> Locked gate
      </small>
      <ul className="districts">
        {DISTRICT_IDS.map((id, n) => (
          <li key={id} aria-current={id === view.current}>
            <b>{DISTRICTS[id].name}</b>{' '}
            {id === view.current ? 'You are here' : view.locks[n] ? `Locked: ${view.locks[n]}` : 'Open'}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
