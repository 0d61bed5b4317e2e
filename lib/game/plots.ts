import { whyNoRoom } from '../building/drawing';
import type { Placement } from '../building/pieces';
import { accept, refuse, type Result } from '../core/result';
import { inArea } from '../core/tiles';
import type { Requirement } from '../items/items';
import { isAsAsked, undrawnPieces, type Commission } from '../story/commissions';
import { demolish } from './demolition';
import type { Game } from './game';
import { cancelBlueprint, placeBlueprint, previewPlacing } from './placing';

// Drawing a commission on its plot, and making room for it there.

/** Whether something else is built or drawn where a piece of the commission belongs. */
export function isPlotTaken({ site }: Game, commission: Commission): boolean {
  return undrawnPieces(site, commission).some((piece) => whyNoRoom(site, piece) !== null);
}

export function drawCommission(game: Game, commission: Commission): Result {
  const pieces = undrawnPieces(game.site, commission);
  const reason = previewPlacing(game, pieces).find((each) => each !== null);
  if (pieces.length === 0) return refuse('It is drawn already.');
  if (reason) return refuse(`The plot cannot take it. ${reason}`);
  for (const piece of pieces) placeBlueprint(game, piece, piece.itemType);
  return accept();
}

/** Cancels and demolishes what is on the plot and no part of the commission, but for what holds something else up. */
export function clearPlot(game: Game, { plot, pieces: asked }: Commission): Result {
  const { building } = game.world;
  const isForeign = (placement: Placement, itemType: Requirement): boolean =>
    inArea(plot, placement.at) && !asked.some((piece) => isAsAsked(piece, placement, itemType));
  const blueprints = building.blueprints.filter((each) => isForeign(each, each.requiredItemType));
  for (const blueprint of blueprints) cancelBlueprint(game, blueprint);

  const standing = building.pieces.length;
  // Each round frees the pieces under those that it took down.
  for (let before = Infinity; building.pieces.length < before;) {
    before = building.pieces.length;
    for (const piece of building.pieces.filter((each) => isForeign(each, each.itemType))) demolish(game, piece);
  }
  const isChanged = blueprints.length > 0 || building.pieces.length < standing;
  return isChanged ? accept() : refuse('Nothing on the plot can be taken down.');
}
