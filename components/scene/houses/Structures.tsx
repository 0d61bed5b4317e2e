import { useFrame } from '@react-three/fiber';
import { useEffect, useState, type ReactNode } from 'react';
import { Group } from 'three';
import { drawingsOn, isFurniture, isPaving } from '../../../lib/building/pieces';
import { roomBeds } from '../../../lib/building/rooms';
import type { Site } from '../../../lib/building/site';
import { clamp } from '../../../lib/core/collections';
import type { Cell, Tile } from '../../../lib/core/tiles';
import type { Game } from '../../../lib/game/game';
import { TOWN_PLAN } from '../../../lib/town/townPlan';
import { atlas } from '../../models/atlas';
import { sceneryMaterial } from '../../models/material';
import { prefersStillness } from '../../state/settings';
import { frame } from '../frame';
import { theTown } from '../town';
import { Batch, fittingsOf, placingsOf, trianglesOf } from './batch';
import { cutaway } from './cutaway';
import { floorEdgesOf, settingOf, stampsOf, type Stamped } from './stamps';
import { useRebuild } from './useRebuild';

/** The Yard is drawn in parts, so that those out of view are culled and a change redraws only one. */
const PARTS = { across: 3, down: 2 };
/** Past the first of these, pieces lose their trim, and past the second their shadows. */
const TRIANGLES = { trimmed: 45_000, shadowed: 50_000 };
const MOST_LIGHTS = 60;
const LIFT = { seconds: 0.3, metres: 9 };

function partOf({ x, z }: Tile): number {
  const { bounds } = TOWN_PLAN.yard;
  const share = (from: number, span: number, count: number): number =>
    clamp(Math.floor((from / span) * count), 0, count - 1);
  return share(x - bounds.x, bounds.width, PARTS.across) + PARTS.across * share(z - bounds.z, bounds.depth, PARTS.down);
}

function stampsOfBuilt(site: Site): Stamped[] {
  const setting = { ...settingOf(site), isDropped: (at: Cell) => cutaway.isDropped(at) };
  const ownBeds = roomBeds(site).filter((at) => !site.pieces.inCell(at).some(isFurniture));
  const beds = ownBeds.flatMap((at) => drawingsOn('bed', 'log', at.level, [at], 'south'));
  return [
    ...stampsOf(setting, [...site.building.pieces.filter((piece) => !isPaving(piece)), ...beds]),
    ...floorEdgesOf(site),
  ];
}

/** Everything built but paving, with the lid that lifts off a house when the player goes in. */
export function Structures({ game: { site } }: { game: Game }): ReactNode {
  const [layer] = useState(() => {
    const [lid, ...parts] = Array.from({ length: 1 + PARTS.across * PARTS.down }, () => new Batch(sceneryMaterial));
    return {
      lid,
      parts,
      group: new Group().add(lid.mesh, ...parts.map(({ mesh }) => mesh)),
      lifted: 1,
      wasIndoors: false,
    };
  });
  useEffect(() => () => [layer.lid, ...layer.parts].forEach((batch) => batch.dispose()), [layer]);

  useRebuild(
    () => ({
      urgent: cutaway.key + atlas.edition,
      lazy: `${site.revisions.structures} ${site.revisions.paving} ${site.revisions.ground}`,
    }),
    () => {
      const all = placingsOf(stampsOfBuilt(site), TRIANGLES.trimmed);
      const shown = all.filter(({ at }) => !cutaway.hides(at));
      const castShadow = trianglesOf(all) <= TRIANGLES.shadowed;
      layer.parts.forEach((part, n) => {
        part.show(shown.filter(({ at }) => partOf(at) === n));
        part.mesh.castShadow = castShadow;
      });
      const lid = all.filter(({ at }) => cutaway.isLifted(at));
      if (lid.length > 0 && !layer.wasIndoors && !prefersStillness()) {
        layer.lid.show(lid);
        layer.lifted = 0;
      }
      layer.wasIndoors = lid.length > 0;
      const { lamps, lanterns, chimneys } = fittingsOf(shown);
      theTown().fitOut({
        lamps: lamps.slice(0, MOST_LIGHTS),
        lanterns: lanterns.slice(0, MOST_LIGHTS),
        chimneys: chimneys.slice(0, MOST_LIGHTS),
      });
    },
  );
  useFrame(() => {
    layer.lifted += frame.delta / LIFT.seconds;
    layer.lid.mesh.visible = layer.lifted < 1;
    layer.lid.mesh.position.y = Math.min(1, layer.lifted) ** 2 * LIFT.metres;
  });
  return <primitive object={layer.group} />;
}
