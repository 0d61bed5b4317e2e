import type { Blueprint, Drawing, Piece } from '../building/pieces';
import type { Site } from '../building/site';
import { inArea } from '../core/tiles';
import type { Crew } from '../crew/crew';
import { Draft } from '../drawing/draft';
import type { Commission } from './commissionList';
import { isAsAsked, undrawnPieces } from './commissions';

// Drawing a commission on its plot, and making room for it there.

/** Cancels and demolishes what is on the plot and no part of the commission, but for what holds something else up. */
export function clearPlot(draft: Draft, { plot, pieces: asked }: Commission): Draft {
  const { blueprints, pieces } = draft.site.building;
  const isForeign = (thing: Blueprint | Piece): boolean =>
    inArea(plot, thing.at) && !asked.some((each) => isAsAsked(each, thing));
  return draft.cancel(blueprints.filter(isForeign)).demolish(pieces.filter(isForeign));
}

export function draftCommission(crew: Crew, commission: Commission, clearsPlot: boolean): Draft {
  const draft = new Draft(crew, 'whole');
  if (clearsPlot) clearPlot(draft, commission);
  draft.draw(undrawnPieces(crew.site, commission));
  for (const refusal of draft.refused) refusal.reason = `The plot cannot take it. ${refusal.reason}`;
  return draft;
}

/** Whether something else is built or drawn where a piece of the commission belongs. */
export function isPlotTaken(site: Site, commission: Commission): boolean {
  const isTaken = (asked: Drawing): boolean => !!(site.pieces.inPlaceOf(asked) ?? site.blueprints.inPlaceOf(asked));
  return undrawnPieces(site, commission).some(isTaken);
}
