import type { Drawing, Dressing, Placement } from '../building/pieces';
import type { Refusal } from '../core/result';
import { onGround, type Cell, type Tile } from '../core/tiles';
import type { Stockpile } from '../items/supplies';

/** What a stroke can change about a blueprint or piece that stays where it is. */
export type Traits = Partial<Pick<Drawing, 'requiredItemType' | 'urgent' | 'facing'>> & {
  [Trait in keyof Dressing]?: Dressing[Trait] | null;
};

/** One change that a stroke makes, with all that is needed to take it back. */
export type Edit =
  /** With `atOnce` it is put up there and then, if its item is to be had: that is how a demolition is taken back. */
  | { does: 'draw'; drawing: Drawing; atOnce: boolean; replaces?: Drawing }
  | { does: 'cancel' | 'demolish'; drawing: Drawing }
  | { does: 'alter'; placement: Placement; from: Traits; to: Traits }
  /** The tiles that a stockpile gains or loses. */
  | { does: 'stock' | 'unstock'; stockpile: Stockpile }
  | { does: 'mark' | 'unmark'; at: Tile };

export type StrokeResult = { ok: true; edits: Edit[]; note?: string } | Refusal;

export function cellsOf(edit: Edit): Cell[] {
  if ('drawing' in edit) return [edit.drawing.at];
  if ('placement' in edit) return [edit.placement.at];
  return 'stockpile' in edit ? edit.stockpile.tiles.map(onGround) : [onGround(edit.at)];
}
