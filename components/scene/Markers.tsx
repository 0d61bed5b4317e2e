import { useFrame } from '@react-three/fiber';
import type { ReactNode } from 'react';
import { Vector3 } from 'three';
import { idsOf } from '../../lib/core/collections';
import { centreOf, metresFrom } from '../../lib/core/tiles';
import type { Game } from '../../lib/game/game';
import { REACH_METRES } from '../../lib/town/places';
import { can, redBullTile } from '../models/tower';
import { edgeArrows, TARGETS } from '../state/targets';
import { frame } from './frame';
import { Instances, useLayer } from './instances';

/** Arrows keep to an oval within the screen, clear of the HUD in its corners. */
const OVAL = { x: 0.8, y: 0.62 };
const seen = new Vector3();

/** The can on its tile, the goal's marker, and the arrows that point to either when it is out of view. */
export function Markers({ game }: { game: Game }): ReactNode {
  const group = useLayer({
    make: () => ({
      tile: new Instances(redBullTile),
      cans: new Instances(can),
      pin: new Instances((kit) => {
        kit.post('yellow', 0.02, 0.8, [0, 0, 0], { sides: 4, taper: 26, glow: 2 });
        kit.post('orange', 0.52, 0.35, [0, 0.8, 0], { sides: 4, taper: 0, glow: 2 });
      }),
    }),
    draw({ tile, cans, pin }) {
      const bob = Math.sin(frame.seconds * 3) * 0.18;
      const [redBull, goal] = [TARGETS.redBull(game), TARGETS.goal(game)];
      if (redBull) {
        const { x, z } = centreOf(redBull);
        tile.add(x, 0, z);
        cans.add(x, 1.2 + bob, z, frame.seconds * 2);
      }
      if (goal && metresFrom(frame.player, goal) > REACH_METRES)
        pin.add(centreOf(goal).x, 3.5 + bob, centreOf(goal).z + goal.depth - 0.6, frame.seconds);
    },
  });

  useFrame(({ camera, size }) => {
    for (const name of idsOf(TARGETS)) {
      const [arrow, target] = [edgeArrows[name], TARGETS[name](game)];
      if (!arrow) continue;
      if (target) seen.copy(centreOf(target)).project(camera);
      const behind = seen.z > 1 ? -1 : 1;
      arrow.hidden = !target || (behind > 0 && Math.abs(seen.x) < 0.85 && Math.abs(seen.y) < 0.7);
      const reach = behind / Math.hypot(seen.x / OVAL.x, seen.y / OVAL.y);
      const [x, y] = [(seen.x * reach * size.width) / 2, (-seen.y * reach * size.height) / 2];
      if (arrow.hidden) continue;
      arrow.style.translate = `${x}px ${y}px`;
      arrow.style.setProperty('--turn', `${Math.atan2(y, x)}rad`);
    }
  });

  return <primitive object={group} />;
}
