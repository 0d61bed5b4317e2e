import type { ReactNode } from 'react';
import { centreOf } from '../../lib/core/tiles';
import type { Game } from '../../lib/game/game';
import { cratesAtOutlet, openOutlets, OUTLETS } from '../../lib/trade/outlets';
import type { Kit } from '../models/kit';
import { Instances } from './instances';
import { itemModel } from './loads';
import { useLayer } from './useLayer';

/** A green lantern over a hatch, on the wall at the back of the outlet's tile. */
function hatch(kit: Kit): void {
  kit.box('pine', [1.1, 0.1, 0.5], [0, 0.85, -0.75]);
  kit.box('ink', [0.9, 0.7, 0.08], [0, 0.95, -0.9]);
  kit.gable('wine', [1.3, 0.25, 0.7], [0, 1.75, -0.65], {}, -1);
  kit.ball('lime', 0.16, [0.75, 1.6, -0.6], { glow: 'always', sway: 0.02 });
}

/** The open outlets, each with the crates that it has still to pour. */
export function Outlets({ game: { world } }: { game: Game }): ReactNode {
  return useLayer({
    make: () => ({ hatches: new Instances(hatch), crates: itemModel('crate') }),
    draw({ hatches, crates }) {
      for (const id of openOutlets(world)) {
        const { x, z } = centreOf(OUTLETS[id].door);
        hatches.add(x - 1.4, 0, z);
        for (let n = 0; n < cratesAtOutlet(world, id); n++) crates.add(x - 1.4, n * 0.3, z, n * 0.3);
      }
    },
  });
}
