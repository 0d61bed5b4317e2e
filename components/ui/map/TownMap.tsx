import { Flag, Lock, PersonStanding, Store, User, Wrench, Zap, type LucideIcon } from 'lucide-react';
import { useMemo, type ComponentProps, type ReactNode } from 'react';
import { area, cellAt, centreOf, grown, type Area } from '../../../lib/core/tiles';
import { depotArea } from '../../../lib/tower/depots';
import { MATERIALS } from '../../../lib/tower/materials';
import { DISTRICT_IDS, isOpenTo, TOWN_BOUNDS } from '../../../lib/town/districts';
import { MOST_HEAT } from '../../../lib/town/heat';
import { MCS, PROPS } from '../../../lib/town/places';
import { STREETS, TOWN_PLAN, type Theme } from '../../../lib/town/townPlan';
import { PALETTE } from '../../models/palette';
import { useView } from '../../state/game';
import { TARGETS } from '../../state/targets';
import { boxOf, captionsFor, PIN_RADIUS, pinnedIn, type MapSize, type PinKind } from './places';

const FILLS: Record<Theme, string> = {
  suburb: '#bfd98f',
  city: '#c3c6e2',
  harbour: '#ecd0a0',
  industry: '#b4cbdc',
  meadow: '#d3e3a0',
};

export const PINS: Record<PinKind, { name: string; icon: LucideIcon; fill: string }> = {
  you: { name: 'You', icon: PersonStanding, fill: PALETTE.red },
  shop: { name: 'Shop', icon: Store, fill: PALETTE.violet },
  buyer: { name: 'Buyer', icon: User, fill: PALETTE.pine },
  station: { name: 'Station', icon: Wrench, fill: PALETTE.slate },
  goal: { name: 'Goal', icon: Flag, fill: '#b06a00' },
  redBull: { name: 'Red Bull', icon: Zap, fill: PALETTE.blue },
  lock: { name: 'Locked gate', icon: Lock, fill: PALETTE.ink },
};

const VIEW = boxOf(grown(TOWN_BOUNDS, 3.5));

function Patch({ place, ...look }: { place: Area } & ComponentProps<'rect'>): ReactNode {
  const { x, z, width, depth } = boxOf(place);
  return <rect x={x - width / 2} y={z - depth / 2} width={width} height={depth} rx={0.6} {...look} />;
}

function Pin({ place, kind }: { place: Area; kind: PinKind }): ReactNode {
  const { x, z } = centreOf(place);
  const { icon: Icon, fill } = PINS[kind];
  return (
    <g transform={`translate(${x} ${z})`}>
      {kind === 'goal' && <circle r={PIN_RADIUS * 1.6} fill={PALETTE.yellow} opacity={0.7} />}
      {kind === 'you' && <circle r={PIN_RADIUS * 2} fill={fill} opacity={0.35} />}
      <circle r={PIN_RADIUS} fill={fill} stroke="white" strokeWidth={0.4} />
      <Icon x={-1.5} y={-1.5} size={3} color="white" strokeWidth={3} />
    </g>
  );
}

export function TownMap({ size: mapSize }: { size: MapSize }): ReactNode {
  const { mode, depots } = useView(({ world }) => ({ mode: world.mode, depots: world.depots }));
  const captions = useMemo(() => captionsFor({ mode, depots }, mapSize), [mode, depots, mapSize]);
  const { locked, heat, current, player, goal, redBull } = useView((game) => {
    const { world } = game;
    return {
      locked: DISTRICT_IDS.filter((id) => !isOpenTo(world, id)),
      heat: world.heat,
      current: world.currentDistrict,
      player: cellAt(world.player.position),
      goal: TARGETS.goal(game),
      redBull: TARGETS.redBull(game),
    };
  });
  const viewBox = [VIEW.x - VIEW.width / 2, VIEW.z - VIEW.depth / 2, VIEW.width, VIEW.depth].join(' ');

  return (
    <svg role="img" aria-label="Map of the town, north at the top" viewBox={viewBox}>
      {DISTRICT_IDS.map((id) => (
        <Patch
          key={id}
          place={TOWN_PLAN[id].bounds}
          rx={2}
          fill={FILLS[TOWN_PLAN[id].theme]}
          stroke={id === current ? PALETTE.red : 'none'}
        />
      ))}
      {DISTRICT_IDS.map((id) => (
        <Patch key={id} place={TOWN_PLAN[id].bounds} rx={2} fill={PALETTE.red} opacity={(0.6 * heat[id]) / MOST_HEAT} />
      ))}
      {STREETS.map((place, n) => (
        <Patch key={n} place={place} fill="white" opacity={0.6} />
      ))}
      {PROPS.map((place, n) => (
        <Patch key={n} place={place} fill={PALETTE.slate} opacity={0.2} />
      ))}
      <Patch place={MCS} fill={PALETTE.wine} />
      {depots.map((depot) => (
        <Patch
          key={depot.material}
          place={depotArea(depot)}
          fill={MATERIALS[depot.material].colour}
          stroke={PALETTE.ink}
          strokeWidth={0.5}
        />
      ))}
      {pinnedIn(mode).map(({ place, role }, n) => (
        <Pin key={n} place={place} kind={role.kind} />
      ))}
      {locked.map((id) => TOWN_PLAN[id].corridor && <Pin key={id} place={TOWN_PLAN[id].corridor} kind="lock" />)}
      {goal && <Pin place={goal} kind="goal" />}
      {redBull && <Pin place={redBull} kind="redBull" />}
      <Pin place={area(player.x, player.z)} kind="you" />
      {captions.map(({ text, size, x, z }) => (
        <text key={text} x={x} y={z} fontSize={size}>
          {text}
        </text>
      ))}
    </svg>
  );
}
