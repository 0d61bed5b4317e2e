import type { ReactNode } from 'react';
import { isPaving, type Piece } from '../../lib/building/pieces';
import { recordOf } from '../../lib/core/collections';
import type { Game } from '../../lib/game/game';
import { ITEM_TYPES } from '../../lib/items/items';
import { colourOfStuff } from '../models/houses/finish';
import { ITEM_LOOKS } from '../models/itemLooks';
import { patternNumber } from '../models/patterns';
import { floorModel } from '../models/pieces';
import { stuffOf } from './houses/stamps';
import { Instances } from './instances';
import { useLayer } from './useLayer';

const PATTERNS = recordOf(ITEM_TYPES, (type) => patternNumber(ITEM_LOOKS[type].pattern));
const tintOf = (piece: Piece): string => colourOfStuff(stuffOf(piece));

export function Paving({ game: { world, site } }: { game: Game }): ReactNode {
  return useLayer({
    make: () => ({ paving: new Instances((kit) => floorModel(kit, '#ffffff')) }),
    stamp: () => site.revisions.paving,
    draw({ paving }) {
      for (const piece of world.building.pieces) {
        if (isPaving(piece)) paving.addOn(piece.at).tint(tintOf(piece)).extra(0, 0, 0, PATTERNS[piece.itemType]);
      }
    },
  });
}
