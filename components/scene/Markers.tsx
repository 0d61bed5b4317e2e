import { useFrame } from '@react-three/fiber';
import type { ReactNode } from 'react';
import { Vector3 } from 'three';
import { idsOf } from '../../lib/core/collections';
import { centreOf, metresFrom } from '../../lib/core/tiles';
import type { Game } from '../../lib/game/game';
import { REACH_METRES } from '../../lib/town/places';
import { can, redBullTile } from '../models/tower';
import { edgeArrows, TARGETS } from '../state/targets';
import { useUi } from '../state/ui';
import { frame } from './frame';
import { Instances } from './instances';
import { useLayer } from './useLayer';

/** Arrows keep to an oval within the screen, clear of the HUD in its corners and, on a wide one, of the cards at its side. */
const OVALS = { wide: { x: 0.5, y: 0.62 }, tall: { x: 0.8, y: 0.62 } };
const seen = new Vector3();

/** The can on its tile, the goal's marker, and the arrows that point to targets out of view. */
export function Markers({ game }: { game: Game }): ReactNode {
  const layer = useLayer({
    make: () => ({
      tile: new Instances(redBullTile),
      cans: new Instances(can),
      pin: new Instances((kit) => {
        kit.post('yellow', 0.02, 0.9, [0, 0, 0], { sides: 4, taper: 36, glow: 'always' });
        kit.post('cream', 0.3, 0.8, [0, 0.9, 0], { sides: 4, glow: 'always' });
      }),
      ring: new Instances((kit) => {
        for (let dash = 0; dash < 12; dash++)
          kit.place({ yaw: (dash * Math.PI) / 6 }, () =>
            kit.patch('yellow', [0.42, 0.2], [0, 0.09, 1.1], { glow: 'always' }),
          );
      }),
    }),
    draw({ tile, cans, pin, ring }) {
      const bob = Math.sin(frame.seconds * 3) * 0.18;
      const [redBull, goal] = [TARGETS.redBull(game), TARGETS.goal(game)];
      if (redBull) {
        const { x, z } = centreOf(redBull);
        tile.add(x, 0, z);
        cans.add(x, 1.2 + bob, z, frame.seconds * 2);
      }
      if (!goal || useUi.getState().photo || metresFrom(frame.player, goal) <= REACH_METRES) return;
      // In front of the place, where no roof or sign hides it.
      const [x, z] = [centreOf(goal).x, centreOf(goal).z + goal.depth + 1.25];
      pin.add(x, 1.1 + bob, z, frame.seconds, 0.9);
      ring.add(x, 0, z, -frame.seconds / 2);
    },
  });

  useFrame(({ camera, size }) => {
    for (const name of idsOf(TARGETS)) {
      const [arrow, target] = [edgeArrows[name], TARGETS[name](game)];
      if (!arrow) continue;
      if (target) seen.copy(centreOf(target)).project(camera);
      const behind = seen.z > 1 ? -1 : 1;
      arrow.hidden = !target || (behind > 0 && Math.abs(seen.x) < 0.85 && Math.abs(seen.y) < 0.7);
      const oval = OVALS[size.width > size.height ? 'wide' : 'tall'];
      const reach = behind / Math.hypot(seen.x / oval.x, seen.y / oval.y);
      const [x, y] = [(seen.x * reach * size.width) / 2, (-seen.y * reach * size.height) / 2];
      if (arrow.hidden) continue;
      arrow.style.translate = `${x}px ${y}px`;
      arrow.style.setProperty('--turn', `${Math.atan2(y, x)}rad`);
    }
  });

  return layer;
}
