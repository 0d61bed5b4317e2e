import { useState, type ReactNode } from 'react';
import { clamp } from '../../lib/core/collections';
import { centreOf } from '../../lib/core/tiles';
import type { Game } from '../../lib/game/game';
import { spansX } from '../../lib/town/boundaries';
import { DISTRICT_IDS } from '../../lib/town/districts';
import { TOWN_PLAN } from '../../lib/town/townPlan';
import { GATE_HALF_WIDTH, gateLeaf } from '../models/gate';
import { BOTH } from '../models/kit';
import { sceneryMaterial } from '../models/material';
import { frame } from './frame';
import { Instances } from './instances';
import { useLayer } from './useLayer';

const SWING_SECONDS = 1.6;
const GATED = DISTRICT_IDS.filter((id) => TOWN_PLAN[id].corridor);

/** The barriers. One that opens swings aside and then folds away, leaving the two posts. */
export function Gates({ game }: { game: Game }): ReactNode {
  const [opened] = useState(() => GATED.map((id) => Number(!game.barred.has(id))));
  return useLayer({
    make: () => ({ leaves: new Instances(gateLeaf, sceneryMaterial, true) }),
    draw({ leaves }) {
      GATED.forEach((id, n) => {
        opened[n] = clamp(opened[n] + ((game.barred.has(id) ? -1 : 1) * frame.delta) / SWING_SECONDS, 0, 1);
        if (opened[n] === 1) return;
        const corridor = TOWN_PLAN[id].corridor!;
        const { x, z } = centreOf(corridor);
        const swing = (Math.min(1, opened[n] / 0.7) * Math.PI) / 2;
        for (const side of BOTH) {
          const [dx, dz] = spansX(corridor) ? [side * GATE_HALF_WIDTH, 0] : [0, side * GATE_HALF_WIDTH];
          leaves.add(x + dx, 0, z + dz, Math.atan2(dz, -dx) - side * swing, Math.min(1, (1 - opened[n]) / 0.3));
        }
      });
    },
  });
}
