import type { ReactNode } from 'react';
import { MeshBasicMaterial } from 'three';
import { TILE_METRES } from '../../../lib/core/tiles';
import { secondsIn } from '../../../lib/core/time';
import type { Game } from '../../../lib/game/game';
import { CHASING_STRIDE, isChasing } from '../../../lib/street/chase';
import { PACING_STRIDE } from '../../../lib/street/inspectors';
import { cellsSeen, isSpared, SIGHT_TILES } from '../../../lib/street/watch';
import { plainMaterial } from '../../models/material';
import { INSPECTOR_LOOK, person } from '../../models/people';
import { useUi } from '../../state/ui';
import { frame } from '../frame';
import { Instances } from '../instances';
import { useLayer } from '../useLayer';
import { view } from '../view';
import { addFigure, ARMS_UP, elbows, figureOf } from './figure';
import { walkerPose } from './Townsfolk';

const coneMaterial = new MeshBasicMaterial({ transparent: true, opacity: 0.55, depthWrite: false });
const CONE_HEIGHT = 0.16;

/** The inspectors, and every tile that each of them sees. */
export function Inspectors({ game: { world, site } }: { game: Game }): ReactNode {
  return useLayer({
    make: () => ({
      bodies: new Instances((kit) => person(kit, INSPECTOR_LOOK), plainMaterial, true),
      cones: new Instances(
        (kit) => kit.patch('#ffffff', [TILE_METRES - 0.08, TILE_METRES - 0.08], [0, CONE_HEIGHT, 0]),
        coneMaterial,
      ),
    }),
    draw({ bodies, cones }) {
      const { street, tick } = world;
      const colour = street.chase ? 'red' : isSpared(world) ? 'cream' : 'yellow';
      street.inspectors.forEach((inspector, n) => {
        const isRunning = isChasing(street, inspector);
        const pose = walkerPose(inspector, isRunning ? CHASING_STRIDE : PACING_STRIDE);
        elbows.giveWay(pose, `inspector ${n}`);
        const figure = figureOf(pose, secondsIn(tick + frame.alpha) * (isRunning ? 17 : 7));
        addFigure(bodies, { ...figure, scale: 1.25, ...(isRunning && { rightArm: ARMS_UP, pitch: 0.15 }) });
        const isConeShown = !useUi.getState().photo && view.shows(pose.x, 0, pose.z, SIGHT_TILES.day * TILE_METRES);
        if (isConeShown) for (const cell of cellsSeen(site.grid, world, inspector)) cones.addOn(cell).tint(colour);
      });
    },
  });
}
