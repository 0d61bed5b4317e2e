import type { ItemType } from '../../lib/items/items';
import type { Material } from '../../lib/tower/materials';
import type { Kit } from './kit';
import type { Colour } from './palette';
import type { Pattern } from './patterns';

export interface ItemLook {
  colour: Colour;
  /** What a piece built of it looks like, and the colour of its edges. */
  pattern: Pattern;
  trim: Colour;
  /** Its pattern on a roof, if that is not shingles. */
  roofing?: Pattern;
  /** An SVG path, 24 by 24. */
  icon: string;
  /** About 0.8 m along x, 0.4 m along z and 0.3 m high, so that they stack. */
  model: (kit: Kit, colour: Colour) => void;
}

const cordial = (colour: Colour): ItemLook => ({
  colour,
  trim: colour,
  pattern: 'plain',
  icon: 'M9 3h6v5l4 4v9H5v-9l4-4z',
  model: (kit) => kit.post(colour, 0.22, 0.34, [0, 0, 0], { sides: 6, taper: 0.5, glow: 'always' }),
});

export const ITEM_LOOKS: Record<ItemType, ItemLook> = {
  zoomhaze: cordial('orange'),
  snoozeroot: cordial('violet'),
  moonshine: cordial('glass'),
  keg: {
    colour: 'steel',
    trim: 'steel',
    pattern: 'plain',
    icon: 'M7 3h10q4 9 0 18H7Q3 12 7 3zM5 9h14M5 15h14',
    model(kit, colour) {
      kit.roller(colour, 0.24, 0.62, [0, 0.22, 0], { sides: 6 });
      kit.roller('orange', 0.26, 0.12, [0, 0.22, 0], { sides: 6 });
    },
  },
  crate: {
    colour: 'red',
    trim: 'red',
    pattern: 'plain',
    icon: 'M3 11h18v9H3zM7 11V5M12 11V5M17 11V5',
    model(kit, colour) {
      kit.box(colour, [0.72, 0.22, 0.44], [0, 0, 0]);
      for (const x of [-0.22, 0, 0.22])
        kit.post('lime', 0.09, 0.22, [x, 0.22, 0], { sides: 4, taper: 0.3, glow: 'always' });
    },
  },
  log: {
    colour: 'wood',
    trim: 'bark',
    pattern: 'logs',
    roofing: 'logs',
    icon: 'M6 7h12a4 5 0 0 1 0 10H6a4 5 0 0 1 0-10zM18 7a4 5 0 0 0 0 10M6 12h4',
    model(kit, colour) {
      kit.roller(colour, 0.18, 0.82, [0, 0.16, 0], { sides: 6 });
      kit.roller('sand', 0.13, 0.85, [0, 0.16, 0], { sides: 4 });
    },
  },
  planks: {
    colour: 'sand',
    trim: 'wood',
    pattern: 'planks',
    roofing: 'shakes',
    icon: 'M2 13h20v5H2zM4 6h17v5H4z',
    model(kit, colour) {
      kit.box('timber', [0.86, 0.13, 0.34], [0, 0, 0]);
      kit.place({ yaw: 0.12 }, () => kit.box(colour, [0.9, 0.13, 0.24], [0, 0.15, 0]));
    },
  },
  bricks: {
    colour: 'brick',
    trim: 'cream',
    pattern: 'bricks',
    roofing: 'bricks',
    icon: 'M2 12h10v7H2zM12 12h10v7H12zM7 5h10v7H7z',
    model(kit, colour) {
      kit.box(colour, [0.72, 0.15, 0.3], [0, 0, 0]);
      kit.box('coral', [0.34, 0.15, 0.3], [0, 0.15, 0]);
    },
  },
  stone: {
    colour: 'stone',
    trim: 'slate',
    pattern: 'blocks',
    roofing: 'cobbles',
    icon: 'M3 19l2-11 6-3 8 2 2 12z',
    model: (kit, colour) => kit.box(colour, [0.6, 0.3, 0.44], [0, 0, 0], { taper: 0.8 }),
  },
  tiles: {
    colour: 'teal',
    trim: 'cream',
    pattern: 'tiles',
    icon: 'M4 4h16v16H4zM12 4v16M4 12h16',
    model(kit, colour) {
      kit.gable(colour, [0.6, 0.18, 0.44], [0, 0, 0]);
      kit.gable('mint', [0.5, 0.18, 0.44], [0.08, 0.13, 0]);
    },
  },
  clay: {
    colour: 'clay',
    trim: 'clay',
    pattern: 'plain',
    icon: 'M3 18a9 11 0 0 1 18 0z',
    model: (kit, colour) => kit.ball(colour, [0.3, 0.2, 0.24], [0, 0.15, 0]),
  },
};

/** One unit for the tower: a hollow block, a bundle of beams, a framed pane. */
export const UNIT_MODELS: Record<Material, (kit: Kit, colour: Colour) => void> = {
  concrete(kit, colour) {
    kit.box(colour, [0.9, 0.42, 0.5], [0, 0, 0]);
    for (const x of [-0.21, 0.21]) kit.patch('slate', [0.26, 0.26], [x, 0.425, 0]);
  },
  wood(kit, colour) {
    for (const [y, z] of [
      [0, -0.12],
      [0, 0.12],
      [0.21, 0],
    ])
      kit.box(y ? 'timber' : colour, [1.1, 0.2, 0.21], [0, y, z]);
  },
  glass(kit, colour) {
    kit.box('cream', [1, 0.07, 0.45], [0, 0, 0]);
    kit.gable(colour, [0.92, 0.6, 0.22], [0, 0.07, 0], { glow: 'always' });
  },
};
