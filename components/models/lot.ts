import type { Random } from '../../lib/core/random';
import type { Theme } from '../../lib/town/townPlan';
import type { Kit } from './kit';

/** The ground that a prop fills, in metres, as seen from its front. All of it is solid, so the model should fill it. */
export interface Lot {
  width: number;
  depth: number;
  theme: Theme;
  random: Random;
  /** Its place in its district's list, for models that must differ from their neighbours. */
  serial: number;
}

export type PropModel = (kit: Kit, lot: Lot) => void;
