import { useRef, type ReactNode } from 'react';
import { Color, LessEqualDepth } from 'three';
import type { Point } from '../../../lib/core/tiles';
import { secondsIn } from '../../../lib/core/time';
import type { Game } from '../../../lib/game/game';
import type { World } from '../../../lib/game/world';
import { ghostAt } from '../../../lib/race/ghost';
import { has } from '../../../lib/town/modes';
import { silhouetteMaterial } from '../../models/material';
import { PALETTE } from '../../models/palette';
import { LOOKS, person } from '../../models/people';
import { useRival } from '../../state/rival';
import { eased, frame, turnedToward } from '../frame';
import { Instances } from '../instances';
import { useLayer } from '../useLayer';
import { addFigure, figureOf } from './figure';

const rivalMaterial = Object.assign(silhouetteMaterial.clone(), {
  color: new Color(PALETTE.violet),
  depthFunc: LessEqualDepth,
  opacity: 0.7,
  onBeforeCompile: silhouetteMaterial.onBeforeCompile.bind(silhouetteMaterial),
});

/** Where the ghost of the Rush is now, if there is one. */
export function rivalAt(world: World, ticksAgo = 0): Point | undefined {
  const { ghost } = useRival.getState();
  return ghost && has(world, 'race') ? ghostAt(ghost, world.tick + frame.alpha - ticksAgo) : undefined;
}

export function Rival({ game: { world } }: { game: Game }): ReactNode {
  const yaw = useRef(0);
  return useLayer({
    make: () => ({ body: new Instances((kit) => person(kit, LOOKS.player), rivalMaterial) }),
    draw({ body }) {
      const [now, before] = [rivalAt(world), rivalAt(world, 1)];
      if (!now || !before) return;
      const isMoving = now.x !== before.x || now.z !== before.z;
      if (isMoving) yaw.current = turnedToward(yaw.current, Math.atan2(now.x - before.x, now.z - before.z), eased(16));
      addFigure(
        body,
        figureOf({ ...now, yaw: yaw.current, doing: isMoving ? 'walking' : 'standing' }, secondsIn(world.tick) * 14),
      );
    },
  });
}
