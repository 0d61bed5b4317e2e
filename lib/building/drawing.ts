import { inArea, TOP_BUILD_LEVEL, type Area, type Tile } from '../core/tiles';
import { BLOCKED, RAMP } from '../nav/grid';
import { isSolid, PIECES, type Placement } from './pieces';
import type { Site } from './site';
import { ANY_PIECE } from './support';

export interface Landmark {
  name: string;
  tile: Tile;
}

/** Why a placement does not fit among the ground, pieces and blueprints already there, if it does not. */
export function whyNoRoom(site: Site, placement: Placement): string | null {
  const { grid } = site;
  if (placement.at.level > TOP_BUILD_LEVEL) return `Pieces go on levels 0 to ${TOP_BUILD_LEVEL}.`;
  if (!grid.contains(placement.at)) return 'That is off the map.';
  const index = grid.index(placement.at);
  if (grid.has(grid.groundIndex(placement.at), BLOCKED)) return 'Something is in the way.';
  if (site.blueprintAt(index)) return 'There is a blueprint here already.';
  const built = site.pieces.inPlaceOf(placement);
  if (built) return `There is a ${PIECES[built.kind].name.toLowerCase()} here already.`;
  if (placement.at.level > 0 && site.plannedFlags(index - grid.layer) & RAMP) return 'The ramp below needs headroom.';
  if (placement.kind === 'ramp' && site.plannedFlags(index + grid.layer) & ANY_PIECE) return 'A ramp needs headroom.';
  return null;
}

/**
 * The landmarks that could still be walked to from the site's home, with every blueprint built and these
 * ground cells filled too. Only the ground within `bounds` is looked at.
 */
export function reachableLandmarks(
  site: Site,
  filled: ReadonlySet<number>,
  bounds: Area,
  landmarks: readonly Landmark[],
): Landmark[] {
  const { grid } = site;
  const staysOpen = (index: number): boolean => {
    const planned = site.blueprintAt(index);
    return (
      grid.isOpen(index) && !filled.has(index) && !(planned && isSolid(planned)) && inArea(bounds, grid.cell(index))
    );
  };
  const reached = new Uint8Array(grid.layer);
  const cells = [grid.groundIndex(site.home!)].filter(staysOpen);
  for (const cell of cells) {
    reached[cell] = 1;
    for (const side of grid.sides) {
      if (reached[cell + side] || !staysOpen(cell + side)) continue;
      reached[cell + side] = 1;
      cells.push(cell + side);
    }
  }
  return landmarks.filter(({ tile }) => reached[grid.groundIndex(tile)]);
}

/** Whether anything is built or drawn on a tile's ground cell. */
export function isBuiltOrDrawn(site: Site, tile: Tile): boolean {
  const index = site.grid.groundIndex(tile);
  return site.grid.has(index, ANY_PIECE) || site.blueprintAt(index) !== undefined || site.stockpileAt.has(index);
}
