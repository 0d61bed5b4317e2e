import { isFurniture, nounFor, PIECES, type Blueprint, type Drawing, type Piece } from '../building/pieces';
import { onGround } from '../core/tiles';
import { carriedItems, type Crew } from '../crew/crew';
import { Draft } from './draft';
import { cellsOf, type Edit } from './edits';
import { draftStockpile, eraseStockpiles, setMarks } from './groundwork';

/** Whether a piece is what a drawing became. */
function isBuiltFrom(piece: Piece, { kind, requiredItemType }: Drawing): boolean {
  return piece.kind === kind && (requiredItemType === 'any' || requiredItemType === piece.itemType);
}

/** An erased stockpile comes back under its own id, so that its parts join up again. */
function canReuse({ state, site: { building } }: Crew, id: number): boolean {
  const { items, blueprints, pieces, orders, marks, nextId } = building;

  return (
    id < nextId &&
    ![items, blueprints, pieces, orders, marks, state.crew.workers, carriedItems(state)].some((rows) =>
      rows.some((row) => row.id === id),
    )
  );
}

function alterBack(draft: Draft, { placement, from }: Extract<Edit, { does: 'alter' }>): void {
  const { blueprints, pieces } = draft.site;
  const thing = [blueprints.inPlaceOf(placement), pieces.inPlaceOf(placement)].find(
    (each) => each?.kind === placement.kind,
  );
  if (!thing) return;
  if (from.facing && !isFurniture(thing)) draft.refuse(placement.at, 'Only furniture can be turned.');
  else if (!('itemType' in thing) || (!from.requiredItemType && from.urgent === undefined)) draft.alter([thing], from);
  else if (from.requiredItemType) draft.refuse(placement.at, `That ${nounFor(placement)} is built already.`);
}

/** The stroke that takes back these edits, all or nothing. What is gone already needs no taking back. Redoing is undoing an undo. */
export function draftUndo(crew: Crew, edits: readonly Edit[]): Draft {
  const { blueprints, pieces } = crew.site;
  const draft = new Draft(crew, 'whole');
  const [cancelled, demolished] = [new Set<Blueprint>(), new Set<Piece>()];
  const replaced: Drawing[] = [];
  for (const edit of edits) {
    if (edit.does !== 'draw') continue;
    const [blueprint, piece] = [blueprints.inPlaceOf(edit.drawing), pieces.inPlaceOf(edit.drawing)];
    if (blueprint?.kind === edit.drawing.kind) cancelled.add(blueprint);
    else if (!piece || !isBuiltFrom(piece, edit.drawing)) continue;
    else if (edit.replaces) replaced.push(edit.replaces);
    else demolished.add(piece);
  }
  draft
    .cancel([...cancelled])
    .demolish([...demolished])
    .draw(replaced, true);

  for (const edit of edits) {
    if (edit.does === 'cancel' || edit.does === 'demolish') draft.draw([edit.drawing], edit.does === 'demolish');
    if (edit.does === 'alter') alterBack(draft, edit);
    if (edit.does === 'stock') eraseStockpiles(draft, edit.stockpile.tiles);
    if (edit.does === 'mark' || edit.does === 'unmark') setMarks(draft, [edit.at], edit.does === 'unmark');
    if (edit.does !== 'unstock') continue;
    const { id, tiles, accepts } = edit.stockpile;
    if (canReuse(crew, id)) draftStockpile(draft, tiles, accepts, id);
    else draft.refuse(onGround(tiles[0]), 'That was never a stockpile.');
  }
  const places = draft.edits.flatMap((edit) => cellsOf(edit).map((at) => JSON.stringify([placeIn(edit), at])));
  return new Set(places).size === places.length
    ? draft
    : draft.refuse(cellsOf(edits[0])[0], 'No stroke changes one thing twice.');
}

/** What an edit changes within a cell. The edits may come from another program, and two must never change the same thing. */
function placeIn(edit: Edit): string {
  if ('drawing' in edit) return edit.does + PIECES[edit.drawing.kind].slot;
  return 'placement' in edit ? `cancel${PIECES[edit.placement.kind].slot}` : 'at' in edit ? 'mark' : 'stock';
}
