import { useFrame } from '@react-three/fiber';
import { useState, type ReactNode } from 'react';
import { drawingsOn, isFurniture, isPaving, type Drawing, type Piece } from '../../../lib/building/pieces';
import { roomBeds } from '../../../lib/building/rooms';
import type { Site } from '../../../lib/building/site';
import { inArea, type Cell } from '../../../lib/core/tiles';
import type { Game } from '../../../lib/game/game';
import { TOWN_PLAN } from '../../../lib/town/townPlan';
import { atlas } from '../../models/atlas';
import { sceneryMaterial } from '../../models/material';
import { prefersStillness } from '../../state/settings';
import { frame } from '../frame';
import { theTown } from '../town';
import { useDisposable } from '../useDisposable';
import { view } from '../view';
import { Batch, placingsOf, trimFor, type Placing } from './batch';
import { cutaway } from './cutaway';
import { nameOfSetting, Patchwork } from './patchwork';
import { floorEdgesOf, settingOf, stampsOf } from './stamps';
import { useRebuild } from './useRebuild';

const MOST_LIGHTS = 60;
const LIFT = { seconds: 0.3, metres: 9 };

/** What is built in the Yard, with a bed wherever an unfurnished room has one. */
function thingsIn(site: Site): (Piece | Drawing)[] {
  const ownBeds = roomBeds(site).filter((at) => !site.pieces.inCell(at).some(isFurniture));
  const beds = ownBeds.flatMap((at) => drawingsOn('bed', 'log', at.level, [at], 'south'));
  return [...site.building.pieces.filter(({ at }) => inArea(TOWN_PLAN.yard.bounds, at)), ...beds];
}

/** Everything built but paving, with the lid that lifts off a house when the player goes in. */
export function Structures({ game: { site } }: { game: Game }): ReactNode {
  const patchwork = useDisposable(() => new Patchwork(sceneryMaterial));
  const lidBatch = useDisposable(() => new Batch(sceneryMaterial, false));
  const [lid] = useState({ lifted: 1, wasIndoors: false });

  useRebuild(
    () => ({ urgent: cutaway.key + atlas.edition, lazy: Object.values(site.revisions).join() }),
    (isUrgent) => {
      const things = thingsIn(site);
      const setting = { ...settingOf(site), isDropped: (at: Cell) => cutaway.isDropped(at) };
      const trim = trimFor(things.filter((each) => !isPaving(each)));
      const placingsFor = (some: (Piece | Drawing)[], isWanted: (at: Cell) => boolean): Placing[] => {
        const stamped = [...stampsOf(setting, some), ...floorEdgesOf(site, some)];
        return placingsOf(
          stamped.filter(({ at }) => isWanted(at)),
          trim,
        );
      };
      const outcome = patchwork.update(
        things,
        nameOfSetting(site, setting, trim),
        (some) => placingsFor(some, (at) => !cutaway.hides(at)),
        isUrgent,
      );
      for (const { mesh } of patchwork.batches) mesh.castShadow = trim.pieces;

      const lifted = things.filter(({ at }) => cutaway.isLifted(at));
      if (lifted.length > 0 && !lid.wasIndoors && !prefersStillness() && !view.look.isPlain) {
        lidBatch.place(placingsFor(lifted, () => true));
        lid.lifted = 0;
      }
      lid.wasIndoors = lifted.length > 0;
      const all = patchwork.batches.map(({ fittings }) => fittings);
      theTown().fitOut({
        lamps: all.flatMap(({ lamps }) => lamps).slice(0, MOST_LIGHTS),
        lanterns: all.flatMap(({ lanterns }) => lanterns).slice(0, MOST_LIGHTS),
        chimneys: all.flatMap(({ chimneys }) => chimneys).slice(0, MOST_LIGHTS),
      });
      return outcome;
    },
  );

  useFrame(() => {
    if (lid.lifted >= 1) return;
    lid.lifted += frame.delta / LIFT.seconds;
    lidBatch.mesh.position.y = lid.lifted ** 2 * LIFT.metres;
    if (lid.lifted >= 1) lidBatch.place([]);
  });

  return (
    <>
      <primitive object={patchwork.group} />
      <primitive object={lidBatch.mesh} />
    </>
  );
}
