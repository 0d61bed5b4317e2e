import { drawingOf, drawingsOn, PIECES, type Drawing, type Piece } from '../building/pieces';
import type { Site } from '../building/site';
import type { Emit } from '../core/events';
import { area, centreOf, outlineOf, sameCell, sameTile, tilesOf, type Area, type Tile } from '../core/tiles';
import { has } from '../town/modes';
import { COMMISSION_PLOTS } from '../town/places';
import type { StoryState } from './story';

export interface Commission {
  id: string;
  buyerId: string;
  name: string;
  brief: string;
  opensAtXp: number;
  cash: number;
  xp: number;
  plot: Area;
  pieces: Drawing[];
}

const block = (x: number, z: number, width = 1, depth = 1): Tile[] => tilesOf(area(x, z, width, depth));
const ringWithDoor = (door: Tile): Tile[] => outlineOf(area(0, 0, 4, 4)).filter((tile) => !sameTile(tile, door));

/** Pieces are given from the north-west tile of the plot. */
// prettier-ignore
const ROWS: Omit<Commission, 'plot'>[] = [
  {
    id: 'patio', buyerId: 'doug', name: 'Barbecue Patio', brief: 'Somewhere to grill where the neighbours can see it.',
    opensAtXp: 170, cash: 110, xp: 20,
    pieces: [...drawingsOn('wall', 'stone', 0, block(1, 1, 2, 1)), ...drawingsOn('floor', 'bricks', 0, block(1, 2, 2, 2))],
  },
  {
    id: 'hide', buyerId: 'kim', name: 'Bird Hide', brief: 'For watching birds. The birds at number nine, chiefly.',
    opensAtXp: 490, cash: 130, xp: 20,
    pieces: [...drawingsOn('wall', 'log', 0, block(1, 1, 2, 1)), ...drawingsOn('ladder', 'planks', 0, block(1, 2)), ...drawingsOn('floor', 'planks', 1, block(1, 1, 2, 1))],
  },
  {
    id: 'shed', buyerId: 'kim', name: 'Potting Shed', brief: 'For chillies. Purely ornamental chillies.',
    opensAtXp: 1080, cash: 260, xp: 40,
    pieces: [...drawingsOn('wall', 'log', 0, [...block(0, 1, 3, 1), ...block(0, 2), ...block(2, 2)]), ...drawingsOn('floor', 'planks', 1, block(0, 1, 3, 2))],
  },
  {
    id: 'deck', buyerId: 'pablo', name: 'Meditation Deck', brief: 'To rise above it all, by about two metres.',
    opensAtXp: 1880, cash: 360, xp: 50,
    pieces: [...drawingsOn('wall', 'stone', 0, block(1, 0, 2, 2)), ...drawingsOn('floor', 'planks', 1, block(1, 0, 2, 2)), ...drawingsOn('ramp', 'planks', 0, block(1, 2))],
  },
  {
    id: 'lookout', buyerId: 'marcus', name: 'Thinking Tower', brief: 'Blue-sky thinking needs to be nearer the sky.',
    opensAtXp: 2250, cash: 460, xp: 60,
    pieces: [
      ...[0, 1].flatMap((level) => [...drawingsOn('wall', 'bricks', level, block(1, 1, 2, 1)), ...drawingsOn('ladder', 'planks', level, block(1, 2))]),
      ...drawingsOn('floor', 'tiles', 2, block(1, 1, 2, 1)),
    ],
  },
  {
    id: 'beacon', buyerId: 'vera', name: 'Inland Lighthouse', brief: 'No ship has ever been lost in the Yard. Let us keep it so.',
    opensAtXp: 2620, cash: 600, xp: 80,
    pieces: [
      ...drawingsOn('wall', 'stone', 0, block(1, 1, 2, 2)), ...drawingsOn('wall', 'tiles', 1, block(1, 1, 2, 1)),
      ...drawingsOn('wall', 'tiles', 2, block(1, 1)), ...drawingsOn('ladder', 'log', 0, block(3, 2)),
    ],
  },
  {
    id: 'podium', buyerId: 'doug', name: 'Campaign Podium', brief: 'I am standing for mayor. Tough on fizz, tough on the causes of fizz.',
    opensAtXp: 3400, cash: 500, xp: 60,
    pieces: [...drawingsOn('wall', 'bricks', 0, block(0, 1, 3, 1)), ...drawingsOn('floor', 'tiles', 1, block(0, 1, 3, 1)), ...drawingsOn('ramp', 'stone', 0, block(1, 2))],
  },
  {
    id: 'depot', buyerId: 'silas', name: 'Not a Warehouse', brief: 'It holds nothing, and nothing must be kept dry.',
    opensAtXp: 3850, cash: 1100, xp: 120,
    pieces: [...drawingsOn('wall', 'bricks', 0, ringWithDoor({ x: 1, z: 3 })), ...drawingsOn('floor', 'tiles', 1, block(0, 0, 4, 4))],
  },
];

export const COMMISSIONS: readonly Commission[] = ROWS.map((row, n) => {
  const plot = COMMISSION_PLOTS[n];
  const pieces = row.pieces.map((piece) => ({
    ...piece,
    at: { ...piece.at, x: plot.x + piece.at.x, z: plot.z + piece.at.z },
  }));
  return { ...row, plot, pieces };
});

export function openCommissions(state: StoryState): Commission[] {
  const { xp, story } = state;
  if (!has(state, 'trade')) return [];
  return COMMISSIONS.filter(({ id, opensAtXp }) => xp >= opensAtXp && !story.commissionsDone.includes(id));
}

/** Whether something drawn or built is the piece asked for. */
export function isAsAsked(asked: Drawing, thing: Drawing | Piece | undefined): boolean {
  if (!thing) return false;
  const { kind, at, facing, requiredItemType } = drawingOf(thing);
  const facesRight = !PIECES[kind].turns || facing === asked.facing;
  return kind === asked.kind && sameCell(at, asked.at) && requiredItemType === asked.requiredItemType && facesRight;
}

export const isBuiltAsAsked = (site: Site, asked: Drawing): boolean => isAsAsked(asked, site.pieces.inPlaceOf(asked));

/** The pieces of a commission that are neither built nor drawn. */
export function undrawnPieces(site: Site, commission: Commission): Drawing[] {
  return commission.pieces.filter(
    (piece) => !isBuiltAsAsked(site, piece) && !isAsAsked(piece, site.blueprints.inPlaceOf(piece)),
  );
}

/** Each commission pays once, so building it again earns nothing. */
export function payCommissions(state: StoryState, site: Site, emit: Emit): void {
  for (const { id, name, cash, xp, pieces, plot } of openCommissions(state)) {
    if (!pieces.every((piece) => isBuiltAsAsked(site, piece))) continue;
    state.story.commissionsDone.push(id);
    state.cash += cash;
    state.xp += xp;
    emit({ type: 'commissionPaid', name, cash, at: centreOf(plot) });
  }
}
