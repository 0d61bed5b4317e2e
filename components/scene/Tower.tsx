import { useFrame } from '@react-three/fiber';
import { useCallback, useRef, type ReactNode } from 'react';
import { Box3, MathUtils, Ray, type Camera, type Mesh } from 'three';
import { centreOf } from '../../lib/core/tiles';
import type { Game } from '../../lib/game/game';
import { isOnTower } from '../../lib/player/lift';
import { depotArea } from '../../lib/tower/depots';
import { MATERIAL_IDS, TOP_FLOOR } from '../../lib/tower/materials';
import { storeyHeight, TOWER_Z } from '../../lib/tower/shape';
import { floorsToLet, tenantOf } from '../../lib/tower/tenants';
import { workForFloor } from '../../lib/tower/tower';
import { PERKS } from '../../lib/town/perks';
import { MCS, MCS_DOOR, placeOf } from '../../lib/town/places';
import type { Kit } from '../models/kit';
import { plainMaterial, uniforms } from '../models/material';
import { CRANE_HEIGHT } from '../models/props/yard';
import { depotModel, jib, storey, tileMarking, towerModel } from '../models/tower';
import { useView } from '../state/game';
import { eased, frame } from './frame';
import { unitModels } from './loads';
import { Fixture, Model } from './Model';
import { useLayer } from './useLayer';

const MIDDLE = centreOf(MCS);
const CRANE = centreOf(placeOf('craneBase'));
const TOWARD_TOWER = Math.atan2(MIDDLE.x - CRANE.x, MIDDLE.z + TOWER_Z - CRANE.z);
const HOOK_REACH = Math.hypot(MIDDLE.x - CRANE.x, MIDDLE.z + TOWER_Z - CRANE.z);
const MOST_UNITS_SHOWN = 16;

const cable = (kit: Kit): void => kit.box('ink', [0.07, 1, 0.07], [0, -1, HOOK_REACH]);

const sightLine = new Ray();
const bulk = new Box3();

/** A hole would show little of the ground behind something so large, so the tower sinks to its first floor. */
function cutAwayIfInTheWay(camera: Camera, floorsBuilt: number): void {
  const top = storeyHeight(floorsBuilt + 2);
  bulk.min.set(MIDDLE.x - MCS.width, storeyHeight(1), MIDDLE.z - MCS.depth);
  bulk.max.set(MIDDLE.x + MCS.width, storeyHeight(floorsBuilt), MIDDLE.z + MCS.depth);
  sightLine.origin.copy(uniforms.uFocus.value);
  const isInTheWay = floorsBuilt > 1 && sightLine.lookAt(camera.position).intersectsBox(bulk);
  const cut = uniforms.uTowerCut;
  const [from, to] = isInTheWay ? [Math.min(cut.value, top), storeyHeight(1) + 0.05] : [cut.value, 2 * CRANE_HEIGHT];
  cut.value = MathUtils.lerp(from, to, eased(isInTheWay ? 8 : 2));
}

function Stock({ game: { world } }: { game: Game }): ReactNode {
  return useLayer({
    make: unitModels,
    stamp: () => Object.values(world.tower.stock).join(),
    draw(units) {
      MATERIAL_IDS.forEach((material, heap) => {
        for (let n = 0; n < Math.min(MOST_UNITS_SHOWN, world.tower.stock[material]); n++) {
          const [x, z] = [(heap - 1) * 2.6 + (n % 2) * 1.1 - 0.55, 2.85 + ((n >> 1) % 2) * 0.6];
          units[material].add(MIDDLE.x + x, 0.26 + (n >> 2) * 0.43, MIDDLE.z + z, Math.sin(n * 7) * 0.08);
        }
      });
    },
  });
}

export function Tower({ game }: { game: Game }): ReactNode {
  const { world } = game;
  const built = useView(() => world.tower.floorsBuilt);
  const [rising, crane, rope] = [useRef<Mesh>(null), useRef<Mesh>(null!), useRef<Mesh>(null!)];
  const tenants = useView(() => floorsToLet(world).map((floor) => tenantOf(world, floor)));
  const tower = useCallback(
    (kit: Kit) =>
      kit.place({ at: [MIDDLE.x, 0, MIDDLE.z] }, () =>
        towerModel(
          kit,
          built,
          tenants.map((id) => id && PERKS[id].name),
        ),
      ),
    [built, tenants],
  );
  const nextStorey = useCallback((kit: Kit) => storey(kit, built + 1), [built]);
  const depots = useCallback(
    (kit: Kit) => {
      const on = (place: Parameters<typeof centreOf>[0], yaw: number, build: () => void): void =>
        kit.place({ at: [centreOf(place).x, 0, centreOf(place).z], yaw }, build);
      for (const depot of world.depots) {
        on(depotArea(depot), 0, () => depotModel(kit, depot.material));
        on(depot.pickup, 0, () => tileMarking(kit));
      }
      on(MCS_DOOR, -Math.PI / 2, () => tileMarking(kit));
    },
    [world],
  );

  useFrame(({ camera }) => {
    cutAwayIfInTheWay(camera, isOnTower(world) ? 0 : built);
    const progress = world.tower.work / workForFloor(world.tower, built + 1);
    if (rising.current) Object.assign(rising.current, { visible: progress > 0 }).scale.y = Math.max(0.01, progress);
    crane.current.rotation.y =
      built < TOP_FLOOR ? TOWARD_TOWER + Math.sin(frame.seconds * 0.4) * 0.16 : TOWARD_TOWER + 2.2;
    rope.current.scale.y =
      built < TOP_FLOOR ? CRANE_HEIGHT - storeyHeight(built) - 2 + Math.sin(frame.seconds * 0.7) * 0.6 : 3;
  });

  return (
    <>
      <Fixture build={tower} />
      {built < TOP_FLOOR && (
        <Model ref={rising} build={nextStorey} position={[MIDDLE.x, storeyHeight(built), MIDDLE.z + TOWER_Z]} />
      )}
      <Model ref={crane} build={jib} position={[CRANE.x, CRANE_HEIGHT, CRANE.z]}>
        <Model ref={rope} build={cable} position={[0, 1.3, 0]} material={plainMaterial} castShadow={false} />
      </Model>
      <Fixture build={depots} />
      <Stock game={game} />
    </>
  );
}
