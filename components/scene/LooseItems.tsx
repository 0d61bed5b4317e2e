import type { ReactNode } from 'react';
import { centreOf } from '../../lib/core/tiles';
import type { Game } from '../../lib/game/game';
import { type Item } from '../../lib/items/items';
import { FLOOR_TOP } from '../models/pieces';
import { cutaway } from './houses/cutaway';
import { itemModels } from './loads';
import { useLayer } from './useLayer';
import { view } from './view';

const MOST_IN_A_HEAP = 12;
/** With more than this in view, the heaps are drawn lower. */
const MOST_SHOWN = { usual: 900, plain: 150 };

export function LooseItems({ game: { world, site } }: { game: Game }): ReactNode {
  return useLayer({
    make: itemModels,
    stamp: () => `${site.items.revision} ${cutaway.key}`,
    draw(models) {
      const heights = new Map<number, number>();
      const layers = Array.from({ length: MOST_IN_A_HEAP }, (): { item: Item; n: number }[] => []);
      for (const item of world.building.items) {
        const n = heights.get(site.grid.index(item.at)) ?? 0;
        if (n === MOST_IN_A_HEAP || cutaway.hides(item.at) || !view.showsCell(item.at)) continue;
        heights.set(site.grid.index(item.at), n + 1);
        layers[n].push({ item, n });
      }
      for (const {
        item: { type, at },
        n,
      } of layers.flat().slice(0, MOST_SHOWN[view.look.isPlain ? 'plain' : 'usual'])) {
        const index = site.grid.index(at);
        const { x, y, z } = centreOf(at);
        const [dx, dz] = [(n % 2) * 0.88 - 0.44, ((n >> 1) % 2) * 0.56 - 0.28];
        models[type].add(x + dx, y + FLOOR_TOP + (n >> 2) * 0.3, z + dz, Math.sin(index + n * 5) * 0.12);
      }
    },
  });
}
