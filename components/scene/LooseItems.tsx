import type { ReactNode } from 'react';
import { recordOf } from '../../lib/core/collections';
import { centreOf } from '../../lib/core/tiles';
import type { Game } from '../../lib/game/game';
import { ITEM_TYPES, type ItemType } from '../../lib/items/items';
import { ITEM_LOOKS } from '../models/itemLooks';
import { FLOOR_TOP } from '../models/pieces';
import { cutaway } from './houses/cutaway';
import { Instances } from './instances';
import { useLayer } from './useLayer';

const MOST_IN_A_HEAP = 12;

export const itemModel = (type: ItemType): Instances =>
  new Instances((kit) => ITEM_LOOKS[type].model(kit, ITEM_LOOKS[type].colour));
export const itemModels = (): Record<ItemType, Instances> => recordOf(ITEM_TYPES, itemModel);

export function LooseItems({ game: { world, site } }: { game: Game }): ReactNode {
  return useLayer({
    make: itemModels,
    stamp: () => `${site.items.revision} ${cutaway.key}`,
    draw(models) {
      const heaps = new Map<number, number>();
      for (const { type, at } of world.building.items) {
        const index = site.grid.index(at);
        const n = heaps.get(index) ?? 0;
        if (cutaway.hides(at) || n === MOST_IN_A_HEAP) continue;
        heaps.set(index, n + 1);
        const { x, y, z } = centreOf(at);
        const [dx, dz] = [(n % 2) * 0.88 - 0.44, ((n >> 1) % 2) * 0.56 - 0.28];
        models[type].add(x + dx, y + FLOOR_TOP + (n >> 2) * 0.3, z + dz, Math.sin(index + n * 5) * 0.12);
      }
    },
  });
}
