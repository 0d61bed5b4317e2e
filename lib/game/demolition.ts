import { landingNear } from '../building/landing';
import { flagsOf, PIECES, type Piece } from '../building/pieces';
import type { Site } from '../building/site';
import { ANY_PIECE, isGrounded } from '../building/support';
import { accept, refuse, type Result } from '../core/result';
import type { Cell } from '../core/tiles';
import type { Game } from './game';

/** The piece that demolishing a cell takes first: what stands in it, and only then its floor. */
export function topPieceAt(site: Site, at: Cell): Piece | undefined {
  if (!site.grid.contains(at)) return undefined;
  return site.pieces.uprightAt(site.grid.index(at)) ?? site.pieces.floorAt(site.grid.index(at));
}

function holdsSomethingUp({ grid }: Site, piece: Piece): boolean {
  const index = grid.index(piece.at);
  const holds = (cell: number): number => grid.flags[cell] & ~(cell === index ? flagsOf(piece) : 0);
  const near = [index, index + grid.layer, ...grid.around(index)];
  return near.some((cell) => holds(cell) & ANY_PIECE && !isGrounded(grid, cell, holds));
}

/** Takes a piece down at once. Its item, and whatever it leaves without footing or a way down, lands on the ground. */
export function demolish({ world, site, crew, emit }: Game, piece: Piece): Result {
  if (holdsSomethingUp(site, piece)) {
    return refuse(`That ${PIECES[piece.kind].name.toLowerCase()} holds up another piece. Take that down first.`);
  }
  const hasWayDown = (at: Cell): boolean => site.outlook.anchorOf(site.regionOf(at)) !== undefined;
  const falls = ({ at }: { at: Cell }): boolean => at.level > 0 && !hasWayDown(at);
  site.removePiece(piece);
  for (const worker of world.crew.workers.filter(falls)) crew.relocate(worker, landingNear(site, worker.at));
  for (const item of world.building.items.filter(falls)) crew.moveItem(item, landingNear(site, item.at));
  site.makeItems(piece.itemType, 1, landingNear(site, piece.at));
  emit({ type: 'tileCleared', at: piece.at });
  return accept();
}
