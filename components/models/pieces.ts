import type { PieceKind } from '../../lib/building/pieces';
import { SLAB_METRES } from '../../lib/player/solids';
import { BOTH, spread, type Kit } from './kit';

export const FLOOR_TOP = 0.04;
/** A hair narrower than its tile, so that its edge never fights with a wall's face. */
const SLAB_WIDTH = 1.99;

/** In white, to be tinted with the colour and pattern of their item. A ramp rises towards +z. */
export const PIECE_MODELS: Record<PieceKind, (kit: Kit) => void> = {
  wall: (kit) => kit.box('#ffffff', [2, 2, 2], [0, 0, 0]),
  floor: (kit) => kit.box('#f0f0f0', [SLAB_WIDTH, SLAB_METRES + FLOOR_TOP, SLAB_WIDTH], [0, -SLAB_METRES, 0]),
  ramp(kit) {
    kit.gable('#ffffff', [SLAB_WIDTH, 2, 2], [0, 0, 0], {}, 1);
    for (const side of BOTH) kit.beam('#b8b0b8', [side * 0.92, 0.02, -0.96], [side * 0.92, 1.98, 0.96], 0.14);
  },
  ladder(kit) {
    for (const side of BOTH) {
      kit.box('#ffffff', [0.17, 2.7, 0.17], [side * 0.5, 0, -0.3]);
      kit.box('#d8d0d0', [0.26, 0.16, 1.3], [side * 0.85, 1.9, 0.33]);
    }
    kit.box('#d8d0d0', [1.96, 0.16, 0.66], [0, 1.9, -0.65]);
    for (const y of spread(4, 2)) kit.box('#ffffff', [0.9, 0.12, 0.12], [0, y + 0.95, -0.3]);
  },
};
