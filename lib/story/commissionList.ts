import { movedBy } from '../building/designs';
import { drawingsOn, type Drawing, type Dressing, type PieceKind } from '../building/pieces';
import { area, tilesOf, type Area, type Facing } from '../core/tiles';
import type { ItemType } from '../items/items';
import { COMMISSION_PLOTS } from '../town/places';
import { both, builtOf, painted, sheltered, some, wayUpTo, type Wish } from './briefs';

export interface Commission {
  id: string;
  buyerId: string;
  name: string;
  /** What the buyer says of it. */
  brief: string;
  opensAtXp: number;
  /** The pay for one star. */
  cash: number;
  xp: number;
  /** All of these earn the first star, and each extra one more. */
  needs: Wish[];
  extras: [Wish, Wish];
  plot: Area;
  /** The ready-made plan, which meets the needs alone. */
  pieces: Drawing[];
}

/** A block of one kind of piece, from the north-west tile of the plot. */
function put(
  kind: PieceKind,
  type: ItemType,
  [x, z, width = 1, depth = 1]: number[],
  level = 0,
  more: Dressing & { facing?: Facing } = {},
): Drawing[] {
  return drawingsOn(kind, type, level, tilesOf(area(x, z, width, depth)), more.facing ?? 'south', more);
}

const NORTH = { facing: 'north' } as const;

// prettier-ignore
const ROWS: Omit<Commission, 'plot'>[] = [
  {
    id: 'patio', buyerId: 'doug', name: 'Barbecue Patio', brief: 'Somewhere to grill where the neighbours can see it.',
    opensAtXp: 170, cash: 110, xp: 20,
    needs: [sheltered('grill', 'A grill under a roof'), some(2, 'seat', 'Two seats'), builtOf('bricks')],
    extras: [both(some(1, 'table', 'A table'), some(1, 'lamp', 'A lamp')), both(some(4, 'floor', 'Four tiles of paving'), painted('yellow'))],
    pieces: [put('wall', 'bricks', [1, 0, 2]), put('roof', 'planks', [1, 0, 2, 2], 1, { paint: 'brick' }), put('grill', 'stone', [1, 1]), put('seat', 'planks', [1, 3, 2], 0, NORTH)].flat(),
  },
  {
    id: 'hide', buyerId: 'kim', name: 'Bird Hide', brief: 'For watching birds. The birds at number nine, chiefly.',
    opensAtXp: 490, cash: 130, xp: 20,
    needs: [some(2, 'window', 'Two windows'), sheltered('seat', 'A seat under a roof'), builtOf('log')],
    extras: [both(some(2, 'tree', 'Two trees for cover'), painted('pine')), both(some(1, 'window', 'A window upstairs', 1), wayUpTo(1))],
    pieces: [put('window', 'log', [1, 2, 2]), put('roof', 'log', [1, 1, 2, 2], 1), put('seat', 'planks', [1, 1])].flat(),
  },
  {
    id: 'shed', buyerId: 'kim', name: 'Potting Shed', brief: 'For chillies. Purely ornamental chillies.',
    opensAtXp: 1080, cash: 260, xp: 40,
    needs: [sheltered('planter', 'A planter under a roof'), some(1, 'door', 'A door'), builtOf('log')],
    extras: [both(some(4, 'planter', 'Four planters'), some(3, 'window', 'Three windows')), both(some(3, 'fence', 'Three lengths of fence'), painted('pink'))],
    pieces: [
      put('wall', 'log', [0, 0, 3]), put('wall', 'log', [0, 1, 1, 2]), put('wall', 'log', [2, 2]), put('window', 'log', [2, 1]), put('door', 'log', [1, 2]),
      put('planter', 'planks', [1, 1]), put('roof', 'planks', [0, 0, 3, 3], 1, { paint: 'pine' }),
    ].flat(),
  },
  {
    id: 'deck', buyerId: 'pablo', name: 'Meditation Deck', brief: 'To rise above it all, by about two metres.',
    opensAtXp: 1880, cash: 360, xp: 50,
    needs: [some(4, 'floor', 'Four tiles of floor upstairs', 1), some(1, 'seat', 'A seat upstairs', 1), wayUpTo(1)],
    extras: [both(some(1, 'pond', 'A pond'), some(1, 'tree', 'A tree')), both(some(1, 'bed', 'A bed upstairs', 1), painted('mint'))],
    pieces: [
      put('wall', 'stone', [1, 0, 2, 2]), put('floor', 'planks', [1, 0, 2, 2], 1), put('ramp', 'planks', [1, 2], 0, NORTH),
      put('seat', 'planks', [1, 0], 1), put('planter', 'stone', [2, 0], 1),
    ].flat(),
  },
  {
    id: 'lookout', buyerId: 'marcus', name: 'Thinking Tower', brief: 'Blue-sky thinking needs to be nearer the sky.',
    opensAtXp: 2250, cash: 460, xp: 60,
    needs: [some(1, 'seat', 'A seat on level 2 or above', 2), wayUpTo(2), builtOf('bricks')],
    extras: [both(some(1, 'table', 'A table upstairs', 1), some(4, 'window', 'Four windows')), both(some(1, 'sign', 'A sign with a slogan'), painted('blue'))],
    pieces: [
      put('wall', 'bricks', [1, 0, 2, 2]), put('wall', 'bricks', [1, 0, 2], 1), put('window', 'bricks', [1, 1, 2], 1),
      put('ladder', 'planks', [1, 2]), put('ladder', 'planks', [1, 2], 1), put('floor', 'tiles', [1, 0, 2, 2], 2), put('seat', 'planks', [2, 0], 2),
    ].flat(),
  },
  {
    id: 'beacon', buyerId: 'vera', name: 'Inland Lighthouse', brief: 'No ship has ever been lost in the Yard. Let us keep it so.',
    opensAtXp: 2620, cash: 600, xp: 80,
    needs: [some(1, 'lamp', 'A lamp on level 3', 3), wayUpTo(3), builtOf('stone')],
    extras: [both(some(1, 'door', 'A door'), some(1, 'bed', 'A bed for the keeper')), both(some(1, 'pond', 'A pond for the ships'), some(1, 'barrels', 'Barrels'))],
    pieces: [
      ...(['cream', 'coral', 'cream'] as const).flatMap((paint, level) => [put('wall', 'stone', [1, 1, 2, 2], level, { paint }), put('ladder', 'log', [1, 0], level)]),
      put('lamp', 'stone', [2, 2], 3), put('floor', 'tiles', [1, 1, 2, 2], 3),
    ].flat(),
  },
  {
    id: 'podium', buyerId: 'doug', name: 'Campaign Podium', brief: 'I am standing for mayor. Tough on fizz, tough on the causes of fizz.',
    opensAtXp: 3400, cash: 500, xp: 60,
    needs: [some(3, 'floor', 'Three tiles of floor upstairs', 1), wayUpTo(1), some(1, 'sign', 'A sign')],
    extras: [some(4, 'seat', 'Four seats for the faithful'), both(some(2, 'lamp', 'Two lamps'), some(1, 'grill', 'A grill'))],
    pieces: [
      put('wall', 'bricks', [0, 1, 3]), put('floor', 'tiles', [0, 1, 3], 1), put('ramp', 'stone', [1, 2], 0, NORTH),
      put('sign', 'planks', [0, 1], 1, { text: 'VOTE DOUG', paint: 'blue' }), put('planter', 'bricks', [2, 1], 1),
    ].flat(),
  },
  {
    id: 'depot', buyerId: 'silas', name: 'Not a Warehouse', brief: 'It holds nothing, and nothing must be kept dry.',
    opensAtXp: 3850, cash: 1100, xp: 120,
    needs: [sheltered('barrels', 'Barrels under a roof'), some(1, 'door', 'A door'), builtOf('bricks')],
    extras: [both(some(4, 'barrels', 'Four lots of barrels'), painted('slate')), both(some(6, 'wall', 'A second storey', 1), wayUpTo(1))],
    pieces: [
      put('wall', 'bricks', [0, 0, 4]), put('wall', 'bricks', [0, 1, 1, 2]), put('wall', 'bricks', [3, 1, 1, 2]), put('wall', 'bricks', [2, 2]), put('door', 'bricks', [1, 2]),
      put('roof', 'tiles', [0, 0, 4, 3], 1), put('barrels', 'log', [2, 1]), put('sign', 'planks', [3, 3], 0, { text: 'NOT A WAREHOUSE' }),
    ].flat(),
  },
];

export const COMMISSIONS: readonly Commission[] = ROWS.map((row, n) => ({
  ...row,
  plot: COMMISSION_PLOTS[n],
  pieces: movedBy(row.pieces, COMMISSION_PLOTS[n]),
}));
