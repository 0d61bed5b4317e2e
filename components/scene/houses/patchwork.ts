import { Group, type Material } from 'three';
import type { Drawing, Piece } from '../../../lib/building/pieces';
import type { Site } from '../../../lib/building/site';
import { clamp } from '../../../lib/core/collections';
import { TOWN_PLAN } from '../../../lib/town/townPlan';
import { atlas } from '../../models/atlas';
import { BOTH } from '../../models/kit';
import { Batch, type Placing, type Trim } from './batch';
import { cutaway } from './cutaway';
import { stuffOf, type Setting } from './stamps';

const [ACROSS, DOWN] = [4, 2];

const numbers = new Map<unknown, number>();
const numberFor = (trait: unknown): number => numbers.get(trait) ?? numbers.set(trait, numbers.size).get(trait)!;

/** A number that changes with all that shows of a thing. */
function markOf(thing: Piece | Drawing): number {
  const { kind, at, facing, paint, text } = thing;
  const cut =
    Number(cutaway.hides(at)) +
    2 * Number(cutaway.isDropped(at)) +
    4 * Number(cutaway.hides({ ...at, level: at.level + 1 }));
  let mark = (at.x * 256 + at.z) * 64 + at.level * 8 + cut;
  for (const trait of [kind, facing, paint, text, stuffOf(thing).item])
    mark = Math.imul(mark ^ (mark >>> 15) ^ numberFor(trait), 0x2c1b3c6d);
  return mark;
}

/** Pieces or blueprints drawn as patches of ground, so that a change merges only its own patch again. */
export class Patchwork {
  readonly batches: Batch[];
  readonly group: Group;
  private readonly shown: string[] = [];
  private turn = 0;

  constructor(material: Material) {
    this.batches = Array.from({ length: ACROSS * DOWN }, () => new Batch(material, false));
    this.group = new Group().add(...this.batches.map(({ mesh }) => mesh));
  }

  /** Redraws every patch that has changed, or unless `isUrgent` only the next. `setting` names all else that shapes them. */
  update<Thing extends Piece | Drawing>(
    things: readonly Thing[],
    setting: string,
    placingsFor: (some: Thing[]) => Placing[],
    isUrgent: boolean,
  ): 'unfinished' | undefined {
    const marks = new Int32Array(this.batches.length);
    for (const thing of things) {
      const [mark, { x, z }] = [markOf(thing), thing.at];
      // A piece joins up with those beside it, which may be in the next patch.
      for (const side of BOTH) for (const end of BOTH) marks[this.patchOf(x + side, z + end)] += mark;
    }
    const stale = this.batches
      .map((_, n) => (this.turn + n) % this.batches.length)
      .filter((n) => this.shown[n] !== setting + marks[n]);
    for (const n of isUrgent ? stale : stale.slice(0, 1)) {
      this.batches[n].place(placingsFor(things.filter(({ at }) => this.patchOf(at.x, at.z) === n)));
      [this.shown[n], this.turn] = [setting + marks[n], n + 1];
    }
    return !isUrgent && stale.length > 1 ? 'unfinished' : undefined;
  }

  dispose(): void {
    for (const batch of this.batches) batch.dispose();
    this.shown.length = 0;
  }

  private patchOf(x: number, z: number): number {
    const { bounds } = TOWN_PLAN.yard;
    const column = clamp(Math.floor(((x - bounds.x) / bounds.width) * ACROSS), 0, ACROSS - 1);
    return column + ACROSS * clamp(Math.floor(((z - bounds.z) / bounds.depth) * DOWN), 0, DOWN - 1);
  }
}

/** What shapes a piece from afar: the roofs that are planned, the ground, the signs' atlas and the trim. */
export function nameOfSetting({ revisions }: Site, { roofs, grid }: Setting, trim: Trim): string {
  const roofMark = roofs.reduce((mark, { at }) => (mark + Math.imul(grid.index(at) ** 2, 0x2c1b3c6d)) | 0, 0);
  return [roofMark, revisions.ground, atlas.edition, trim.pieces, trim.furniture, ''].join();
}
