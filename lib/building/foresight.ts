import { least, removeFrom } from '../core/collections';
import { Floods } from '../nav/floods';
import { COVER, Grid, MAX_NEIGHBOURS, RAMP, SOLID, WALL } from '../nav/grid';
import type { Nav } from '../nav/nav';
import { flagsOf, isSolid, standsOf, type Placement } from './pieces';
import { isSupported } from './support';

const REACHED = 1;
const LOST = 2;

/**
 * Builds a plan in imagination, to learn which of it could ever be built. It hopes for the best order: a wall gives its
 * top and yet leaves its cell open, unless it is the only way to somewhere. Then it goes up last, and closes for good.
 */
export class Foresight {
  private readonly trial: Grid;
  private readonly floods: Floods;
  private readonly marks: Uint8Array;
  private readonly next = new Int32Array(MAX_NEIGHBOURS);
  private wasReached: (cell: number) => boolean = () => false;
  private outside: number | undefined;

  constructor(private readonly nav: Nav) {
    this.trial = new Grid(nav.grid.bounds);
    this.floods = new Floods(this.trial);
    this.marks = new Uint8Array(nav.grid.size);
  }

  /**
   * What of a plan could never be built, by builders who can now reach the cells that pass the test, and who must
   * keep a way to `outside`. `prepare` may change the imagined grid first.
   */
  neverBuilt<Planned extends Placement>(
    plan: readonly Planned[],
    outside: number | undefined,
    isReachedNow: (cell: number) => boolean,
    prepare?: (trial: Grid) => void,
  ): Planned[] {
    this.trial.flags.set(this.nav.grid.flags);
    this.marks.fill(0);
    [this.wasReached, this.outside] = [isReachedNow, outside];
    prepare?.(this.trial);

    for (let left = [...plan]; ;) {
      const before = left.length;
      const needed = this.lastStandsOf(left);
      // Plans are drawn row by row, so going to and fro takes the fewest rounds.
      left = left.filter((each) => !this.buildIfHarmless(each, needed)).reverse();
      this.nav.floods.visited += before;
      if (left.length < before) continue;
      const closer = least(
        left.filter(this.canBuild),
        (each) => this.lostWith(each).length + Number(needed.has(this.trial.index(each.at))),
      );
      if (!closer) return left;
      this.close(closer);
      removeFrom(left, closer);
    }
  }

  private readonly isReached = (cell: number): boolean =>
    this.marks[cell] === 0 ? this.wasReached(cell) : this.marks[cell] === REACHED;

  private readonly canBuild = (placement: Placement): boolean =>
    standsOf(this.trial, placement).some((stand) => this.isReached(stand) && this.isSupportedFrom(stand, placement));

  /** A wall whose cell a builder stands in holds nothing up yet. */
  private isSupportedFrom(stand: number, placement: Placement): boolean {
    const { flags } = this.trial;
    const held = flags[stand];
    if (held & WALL) flags[stand] &= ~(WALL | COVER);
    const isHeld = isSupported(this.trial, placement);
    flags[stand] = held;
    return isHeld;
  }

  private lastStandsOf(plan: readonly Placement[]): Set<number> {
    const stands = plan.map((each) => standsOf(this.trial, each).filter(this.isReached));
    return new Set(stands.filter(({ length }) => length === 1).flat());
  }

  private lostWith(placement: Placement): number[] {
    return this.floods.pocketOf(this.trial.index(placement.at), flagsOf(placement), this.outside);
  }

  private buildIfHarmless(placement: Placement, needed: ReadonlySet<number>): boolean {
    const index = this.trial.index(placement.at);
    if (!this.canBuild(placement)) return false;
    if (isSolid(placement) && (flagsOf(placement) & RAMP || needed.has(index) || this.lostWith(placement).length > 0))
      return false;
    this.put(index, flagsOf(placement) & ~SOLID);
    return true;
  }

  private close(placement: Placement): void {
    const index = this.trial.index(placement.at);
    for (const cell of [index, ...this.lostWith(placement)]) this.marks[cell] = LOST;
    this.put(index, flagsOf(placement));
  }

  private put(index: number, flags: number): void {
    this.trial.set(index, flags, true);
    this.spreadFrom(index);
    this.spreadFrom(index + this.trial.layer);
  }

  /** Reaches all that a new foothold leads to, if it can be reached itself. */
  private spreadFrom(start: number): void {
    const { trial, marks, next, isReached } = this;
    if (!trial.isStandable(start) || !next.subarray(0, trial.neighbours(start, next)).some(isReached)) return;
    const cells = [start];
    marks[start] = REACHED;
    for (const cell of cells) {
      for (let n = trial.neighbours(cell, next); n-- > 0;) {
        if (isReached(next[n])) continue;
        marks[next[n]] = REACHED;
        cells.push(next[n]);
      }
    }
  }
}
