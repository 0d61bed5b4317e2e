import { dequal } from 'dequal';
import {
  canReplace,
  drawingOf,
  flagsOf,
  isSolid,
  nounFor,
  PIECES,
  placementOf,
  SLOTS,
  type Blueprint,
  type Drawing,
  type Piece,
  type Placement,
  type Slot,
} from '../building/pieces';
import { slotKey } from '../building/placed';
import type { Site } from '../building/site';
import { stillNeeded } from '../building/support';
import { idsOf, removeFrom } from '../core/collections';
import type { Cell } from '../core/tiles';
import type { Crew } from '../crew/crew';
import { RAMP, SOLID } from '../nav/grid';
import { has } from '../town/modes';
import type { Edit, Traits } from './edits';
import { whyNotHere } from './ground';
import { Ways } from './ways';

/**
 * A stroke as it is worked out: the edits that it would make, and what it cannot do. It changes nothing, so the same
 * draft is the preview and, once committed, the deed. What is taken away must come before what is drawn.
 */
export class Draft {
  readonly edits: Edit[] = [];
  readonly refused: { at: Cell; reason: string }[] = [];
  /** Something that the player would want to know, and that does not stop it. */
  warning: string | undefined;
  readonly site: Site;
  /** By slot: what this draft draws there, or `null` where it cancels. */
  private readonly drawn = new Map<number, Drawing | null>();
  private readonly demolished = new Set<Piece>();
  private ways: Ways | undefined;

  /** A `whole` draft is all or nothing. Any other does what it can. */
  constructor(
    readonly crew: Crew,
    public needs: 'whole' | 'any part' = 'any part',
  ) {
    this.site = crew.site;
  }

  refuse(at: Cell, reason: string): this {
    this.refused.push({ at, reason });
    return this;
  }

  drawnAt(index: number, slot: Slot): Drawing | undefined {
    const drawn = this.drawn.get(slotKey(index, slot));
    return drawn === undefined ? this.site.blueprints.at(index, slot) : (drawn ?? undefined);
  }

  builtAt(index: number, slot: Slot): Piece | undefined {
    const piece = this.site.pieces.at(index, slot);
    return piece && !this.demolished.has(piece) ? piece : undefined;
  }

  /** What a slot will hold once everything is built. */
  plannedAt(index: number, slot: Slot): Drawing | Piece | undefined {
    return this.drawnAt(index, slot) ?? this.builtAt(index, slot);
  }

  plannedFlags(index: number): number {
    return this.flagsAt(index, 'floor') | this.flagsAt(index, 'upright');
  }

  draw(drawings: readonly Drawing[], atOnce = false): this {
    for (const drawing of drawings) {
      const reason = whyNotHere(this.crew, drawing) ?? this.whyNoRoom(drawing, atOnce) ?? this.fill(drawing);
      if (reason) {
        this.refuse(drawing.at, reason);
        continue;
      }
      const index = this.site.grid.index(drawing.at);
      const { slot } = PIECES[drawing.kind];
      const drawn = this.drawnAt(index, slot);
      const built = this.builtAt(index, slot);
      if (drawn) this.cancel([drawn]);
      if (built?.kind !== drawing.kind)
        this.setDrawn(drawing, { does: 'draw', drawing, atOnce, ...(built && { replaces: drawingOf(built) }) });
    }
    return this;
  }

  cancel(blueprints: readonly Drawing[]): this {
    for (const blueprint of blueprints) this.setDrawn(blueprint, { does: 'cancel', drawing: drawingOf(blueprint) });
    return this;
  }

  /** Leaves standing those that hold up a piece that stays, and those that a blueprint is to replace. */
  demolish(wanted: readonly Piece[]): this {
    const pieces = wanted.filter(({ at, kind }) => {
      const heir = this.drawnAt(this.site.grid.index(at), PIECES[kind].slot);
      if (heir) this.refuse(at, `A ${nounFor(heir)} is drawn in its place. Cancel that first.`);
      return !heir;
    });
    const needed = stillNeeded(this.site.grid, this.site.pieces, new Set(pieces), this.demolished);
    for (const piece of pieces) {
      if (!needed.has(piece)) this.demolished.add(piece);
      if (this.demolished.has(piece)) this.edits.push({ does: 'demolish', drawing: drawingOf(piece) });
      else this.refuse(piece.at, `That ${nounFor(piece)} holds up another piece. Take that down first.`);
    }
    return this;
  }

  /** Changes the traits that differ. */
  alter(things: readonly (Blueprint | Piece)[], to: Traits): this {
    for (const thing of things) {
      const was = drawingOf(thing);
      const from = Object.fromEntries(idsOf(to).map((trait) => [trait, was[trait] ?? null]));
      if (!dequal(from, to)) this.edits.push({ does: 'alter', placement: placementOf(thing), from, to });
    }
    return this;
  }

  private flagsAt(index: number, slot: Slot): number {
    const planned = this.plannedAt(index, slot);
    return planned ? flagsOf(planned) : 0;
  }

  /** Cancelling what this very draft drew leaves no trace of either. */
  private setDrawn(drawing: Drawing, edit: Edit): void {
    const key = slotKey(this.site.grid.index(drawing.at), PIECES[drawing.kind].slot);
    const own = this.drawn.get(key) && this.edits.find((each) => each.does === 'draw' && each.drawing === drawing);
    this.drawn.set(key, edit.does === 'draw' ? drawing : null);
    if (own) removeFrom(this.edits, own);
    else this.edits.push(edit);
  }

  private whyNoRoom(drawing: Drawing, isPutBack: boolean): string | null {
    const { grid } = this.site;
    const index = grid.index(drawing.at);
    const { slot } = PIECES[drawing.kind];
    const drawn = this.drawnAt(index, slot);
    const built = this.builtAt(index, slot);
    if (drawn && !canOust(drawing, drawn, isPutBack)) return `A ${nounFor(drawn)} is drawn on this tile already.`;
    if (built && !drawn && !canOust(drawing, built, isPutBack))
      return `There is a ${nounFor(built)} here already.${built.kind === drawing.kind ? '' : ' Demolish it first.'}`;
    if (drawing.at.level > 0 && this.plannedFlags(index - grid.layer) & RAMP) return 'The ramp below needs headroom.';
    const isCramped = flagsOf(drawing) & RAMP && SLOTS.some((each) => this.plannedAt(index + grid.layer, each));
    return isCramped ? 'A ramp needs headroom.' : null;
  }

  /** Takes a solid piece's ground out of the ways through the Yard, or says why it cannot be. */
  private fill(drawing: Drawing): string | null {
    if (!has(this.crew.state, 'town') || drawing.at.level > 0 || !isSolid(drawing)) return null;
    this.ways ??= new Ways(this.crew, (index) => (this.flagsAt(index, 'upright') & (SOLID | RAMP)) !== 0);
    const lost = this.ways.fill(this.site.grid.index(drawing.at));
    return lost ? `That ${nounFor(drawing)} would cut off ${lost}.` : null;
  }
}

/** A door or window takes the place of a wall. A wall takes theirs only when it is being put back. */
const canOust = (drawing: Drawing, other: Placement, isPutBack: boolean): boolean =>
  canReplace(drawing, other) && (drawing.kind !== 'wall' || isPutBack);
