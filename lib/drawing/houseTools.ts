import { movedBy, readDesign, turned, type Design } from '../building/designs';
import { drawingOf, isFurniture, PIECES, SLOTS, type Blueprint, type Piece, type Placement } from '../building/pieces';
import type { Site } from '../building/site';
import { after, least } from '../core/collections';
import {
  area,
  cellAt,
  cellBefore,
  FACINGS,
  grown,
  inArea,
  LEVELS,
  sameTile,
  SIDES,
  tilesOf,
  type Area,
  type Cell,
  type Tile,
} from '../core/tiles';
import type { Draft } from './draft';
import { areaDragged, type Drag } from './drags';
import { draftRoom, isTooSmallForBeds } from './room';

// What the tools do that work on whole houses, or on furniture.

function roofOver({ site }: Draft, tile: Tile): number {
  const isRoof = (level: number): boolean =>
    [site.blueprints, site.pieces].some((all) => all.inCell({ ...tile, level }).at(0)?.kind === 'roof');
  return LEVELS.findLast(isRoof) ?? 0;
}

/** The bounds of the roof over a tile. */
function roofAround(draft: Draft, tile: Tile): Area {
  const reach = ({ x, z }: Tile): number => {
    let tiles = 0;
    while (roofOver(draft, { x: tile.x + x * (tiles + 1), z: tile.z + z * (tiles + 1) }) === roofOver(draft, tile))
      tiles++;
    return tiles;
  };
  const [north, east, south, west] = SIDES.map(reach);
  return area(tile.x - west, tile.z - north, west + east + 1, north + south + 1);
}

/** A drag that begins and ends on a roof adds a storey. It takes the whole roof if it is tiny, or loses its beds by falling a tile short. */
export function dragRoom(draft: Draft, drag: Drag): Draft {
  const dragged = areaDragged(drag);
  const level = Math.min(roofOver(draft, drag.from), roofOver(draft, drag.to));
  const roof = level > 0 ? roofAround(draft, drag.from) : dragged;
  const isTiny = Math.min(dragged.width, dragged.depth) < 3;
  const isShort = isTooSmallForBeds(dragged) && tilesOf(roof).every((tile) => inArea(grown(dragged, 1), tile));
  return draftRoom(draft, isTiny || isShort ? roof : dragged, level, drag);
}

export function draftDesign(draft: Draft, text: string, place: (design: Design) => Tile, turns: number): Draft {
  const read = readDesign(text);
  draft.needs = 'whole';
  if (!read.ok) return draft.refuse(cellAt(draft.crew.state.player.position), read.reason);
  const design = turned(read.design, turns);
  return draft.draw(movedBy(design.drawings, place(design)));
}

/** The cursor holds a design by its middle. As copied, it counts as facing south. */
export function paste(draft: Draft, { design, to, level, facing }: Drag): Draft {
  if (!design) return draft.refuse({ ...to, level }, 'Copy something first, or pick a design from the book.');
  const place = ({ width, depth }: Design): Tile => ({ x: to.x - (width >> 1), z: to.z - (depth >> 1) });
  return draftDesign(draft, design, place, (FACINGS.indexOf(facing) + 2) % 4);
}

/** What is seen in a cell: what stands there, drawn or built, or else its floor. */
export function topThingIn({ blueprints, pieces }: Site, cell: Cell): Blueprint | Piece | undefined {
  return least([...blueprints.inCell(cell), ...pieces.inCell(cell)], ({ kind }) => SLOTS.indexOf(PIECES[kind].slot));
}

/** A drag paints what it covers. A click paints all of a roof, or all the walls of a house. */
export function paintOver(draft: Draft, cells: Cell[], { paint }: Drag): Draft {
  const things = new Set(cells.flatMap((cell) => topThingIn(draft.site, cell) ?? []));
  const familyOf = ({ kind }: Placement): string | undefined => (kind === 'roof' ? kind : PIECES[kind].run);
  for (const thing of cells.length === 1 ? things : []) {
    const { at } = thing;
    const beside = [
      ...FACINGS.map((facing) => cellBefore(at, facing)),
      ...[-1, 1].map((rise) => ({ ...at, level: at.level + rise })),
    ];
    for (const other of beside.flatMap((cell) => topThingIn(draft.site, cell) ?? []))
      if (familyOf(thing) && familyOf(other) === familyOf(thing)) things.add(other);
  }
  return draft.alter([...things], { paint: paint ?? null });
}

/** A drag moves furniture, and a click turns it. */
export function arrange(draft: Draft, { from, to, level }: Drag): Draft {
  const thing = topThingIn(draft.site, { ...from, level });
  if (!thing || !isFurniture(thing)) return draft;
  if (sameTile(from, to)) return draft.alter([thing], { facing: after(FACINGS, thing.facing) });
  const moved = { ...drawingOf(thing), at: { x: to.x, z: to.z, level } };
  draft.needs = 'whole';
  return 'itemType' in thing ? draft.demolish([thing]).draw([moved], true) : draft.cancel([thing]).draw([moved]);
}
