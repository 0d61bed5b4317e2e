import type { ReactNode } from 'react';
import { randomFrom } from '../../lib/core/random';
import { centreOf } from '../../lib/core/tiles';
import type { Game } from '../../lib/game/game';
import type { Kit } from '../models/kit';
import { sceneryMaterial } from '../models/material';
import { boulder, leafyTree, pineTree, undergrowth } from '../models/plants';
import { Instances } from './instances';
import { useLayer } from './useLayer';

export function Obstacles({ game: { world } }: { game: Game }): ReactNode {
  return useLayer({
    make() {
      const random = randomFrom(11);
      const tree = (build: (kit: Kit) => void): Instances =>
        new Instances(
          (kit) => {
            build(kit);
            undergrowth(kit, random);
          },
          sceneryMaterial,
          true,
        );
      return {
        stone: new Instances((kit) => boulder(kit, random), sceneryMaterial, true),
        leafy: tree((kit) => leafyTree(kit, random, 'lime')),
        pine: tree(pineTree),
      };
    },
    stamp: () => world.obstacles.length,
    draw(models) {
      for (const obstacle of world.obstacles) {
        const random = randomFrom(obstacle.x, obstacle.z);
        const { x, z } = centreOf(obstacle);
        const model = models[obstacle.kind === 'stone' ? 'stone' : random.pick(['leafy', 'pine'] as const)];
        model
          .add(x, 0, z, (random.below(4) * Math.PI) / 2, 0.95 + random.fraction() * 0.2)
          .tint(random.pick(['#ffffff', '#f0e4e0', '#dce4ec']));
      }
    },
  });
}
