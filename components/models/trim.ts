import { BOTH, type Kit } from './kit';
import { windowFrame } from './parts';

// What finishes a built piece where it has no neighbour. Each is modelled on the +z side of a cell.

export const TRIM_MODELS = {
  /** Along a wall's top, or the open edge of an upper floor. It is tinted, and reaches round the corners. */
  coping: (kit: Kit): void => kit.box('#ffffff', [2.2, 0.24, 0.3], [0, -0.17, 0.95]),
  footing: (kit: Kit): void => kit.box('#ffffff', [2.12, 0.3, 0.12], [0, 0, 1]),
  /** At the right-hand end of a wall's face. */
  cornerPost: (kit: Kit): void => kit.box('#ffffff', [0.26, 2, 0.26], [0.91, 0, 0.91]),
  window(kit: Kit): void {
    windowFrame(kit, [0, 0.75, 1], 0.8, 0.8);
    for (const side of BOTH) kit.pane('pine', [0.3, 1], [side * 0.68, 1.15, 1.03], { pattern: 'siding' });
  },
};
export type TrimKind = keyof typeof TRIM_MODELS;
