import { landingNear } from '../building/landing';
import { addMark } from '../building/marks';
import { drawingOf, type Piece, type Placement } from '../building/pieces';
import { accept, refuse, type Result } from '../core/result';
import { centreOf } from '../core/tiles';
import type { Crew } from '../crew/crew';
import { unmark } from '../crew/jobs/harvest';
import { rerouteCarriers } from '../crew/jobs/store';
import { withRescue } from '../crew/rescue';
import { takeId } from '../items/supplies';
import type { Draft } from './draft';
import type { Edit, StrokeResult, Traits } from './edits';
import { putBack, raiseEverything } from './raising';

/** Takes pieces down at once. Each one's item lands on ground that the crew can reach. */
function takeDown(crew: Crew, pieces: readonly Piece[]): void {
  const { site, state } = crew;
  withRescue(crew, () => {
    for (const piece of pieces) {
      crew.revoke(piece.id);
      site.removePiece(piece);
    }
  });
  const manned = new Set(state.crew.workers.map((worker) => crew.regionOf(worker)));
  const isRightRegion = site.home || manned.size === 0 ? undefined : (region: number): boolean => manned.has(region);
  for (const { itemType, at } of pieces) {
    if (!state.buildsAtOnce) site.items.make(itemType, 1, landingNear(site, at, isRightRegion));
    crew.emit({ type: 'tileCleared', at: centreOf(at) });
  }
}

function alter(crew: Crew, placement: Placement, to: Traits): void {
  const { blueprints, pieces } = crew.site;
  const drawn = blueprints.inPlaceOf(placement);
  const thing = drawn?.kind === placement.kind ? drawn : pieces.inPlaceOf(placement)!;
  if (to.requiredItemType || to.facing) crew.revoke(thing.id);

  for (const [trait, value] of Object.entries(to)) {
    if (value === null) Reflect.deleteProperty(thing, trait);
    else if (value !== undefined) Reflect.set(thing, trait, value);
  }
  if ('itemType' in thing) crew.site.touch(thing);
  else blueprints.change(thing, {});
}

function apply(crew: Crew, edit: Edit): void {
  const { site } = crew;
  switch (edit.does) {
    case 'draw':
      return site.blueprints.add({ id: takeId(site.building), ...drawingOf(edit.drawing), blocker: null });
    case 'cancel':
      crew.revoke(site.blueprints.inPlaceOf(edit.drawing)!.id);
      return site.blueprints.cancel(site.blueprints.inPlaceOf(edit.drawing)!);
    case 'alter':
      return alter(crew, edit.placement, edit.to);
    case 'stock':
      if (edit.stockpile.id === site.building.nextId) takeId(site.building);
      return site.stockpiles.add(edit.stockpile);
    case 'unstock':
      site.stockpiles.erase(edit.stockpile.tiles);
      return rerouteCarriers(crew);
    case 'mark':
      return addMark(site, edit.at);
    case 'unmark':
      return unmark(crew, edit.at);
  }
}

/** Carries out a draft, and says exactly what that changed. `ifEmpty` is the reason for one that has nothing to do. */
export function commit(
  { crew, site, edits, refused, warning, needs }: Draft,
  ifEmpty = 'There is nothing to work on there.',
): StrokeResult {
  const reason = refused.at(0)?.reason;
  if (edits.length === 0 || (reason && needs === 'whole')) return refuse(reason ?? ifEmpty);
  const doomed = edits.flatMap((edit) => (edit.does === 'demolish' ? [site.pieces.inPlaceOf(edit.drawing)!] : []));
  for (const edit of edits) apply(crew, edit);
  if (doomed.length > 0) takeDown(crew, doomed);

  const restored = edits.flatMap((edit) =>
    edit.does === 'draw' && edit.atOnce ? [site.blueprints.inPlaceOf(edit.drawing)!] : [],
  );
  if (crew.state.buildsAtOnce) raiseEverything(crew);
  else putBack(crew, restored);
  const waiting = restored.filter(({ id }) => site.blueprints.get(id)).length;
  return {
    ok: true,
    edits,
    note:
      waiting > 0 ? `Drawn again for the crew, as they cannot go straight back up: ${waiting}.` : (reason ?? warning),
  };
}

/** For a command that answers only whether it was accepted. */
export function commitPlainly(draft: Draft, ifEmpty?: string): Result {
  const result = commit(draft, ifEmpty);
  return result.ok ? accept() : result;
}
