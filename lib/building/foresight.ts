import { least, removeFrom } from '../core/collections';
import { Floods } from '../nav/floods';
import { COVER, Grid, MAX_NEIGHBOURS, RAMP, SOLID, WALL } from '../nav/grid';
import type { Nav } from '../nav/nav';
import { flagsOf, isSolid, standsOf, type Placement } from './pieces';
import { isSupported } from './support';

const REACHED = 1;
const LOST = 2;
/** What one look at one placement is charged against the tick's budget, in flooded cells. */
const CELLS_PER_LOOK = 3;

/** A placement with what is asked of it again and again. */
interface Plan<Planned extends Placement = Placement> {
  placement: Planned;
  index: number;
  stands: number[];
}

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

    const { trial, floods, nav } = this;
    let left = plan.map((placement): Plan<Planned> => ({
      placement,
      index: trial.index(placement.at),
      stands: standsOf(trial, placement),
    }));
    for (floods.visited = 0; ;) {
      const before = left.length;
      const needed = this.lastStandsOf(left);
      // Plans are drawn row by row, so going to and fro takes the fewest rounds.
      left = left.filter((each) => !this.buildIfHarmless(each, needed)).reverse();
      floods.visited += before * CELLS_PER_LOOK;
      if (left.length < before) continue;
      const closer = least(
        left.filter(this.canBuild),
        (each) => this.lostWith(each).length + Number(needed.has(each.index)),
      );
      if (!closer) break;
      this.close(closer);
      removeFrom(left, closer);
    }
    nav.floods.visited += floods.visited;
    return left.map(({ placement }) => placement);
  }

  private readonly isReached = (cell: number): boolean =>
    this.marks[cell] === 0 ? this.wasReached(cell) : this.marks[cell] === REACHED;

  private readonly canBuild = ({ placement, stands }: Plan): boolean =>
    stands.some((stand) => this.isReached(stand) && this.isSupportedFrom(stand, placement));

  /** A wall whose cell a builder stands in holds nothing up yet. */
  private isSupportedFrom(stand: number, placement: Placement): boolean {
    const { flags } = this.trial;
    const held = flags[stand];
    if (held & WALL) flags[stand] &= ~(WALL | COVER);
    const isHeld = isSupported(this.trial, placement);
    flags[stand] = held;
    return isHeld;
  }

  private lastStandsOf(plans: readonly Plan[]): Set<number> {
    const last = new Set<number>();
    for (const { stands } of plans) {
      const first = stands.find(this.isReached);
      if (first !== undefined && first === stands.findLast(this.isReached)) last.add(first);
    }
    return last;
  }

  private lostWith({ index, placement }: Plan): number[] {
    return this.floods.pocketOf(index, flagsOf(placement), this.outside);
  }

  private buildIfHarmless(plan: Plan, needed: ReadonlySet<number>): boolean {
    const { index, placement } = plan;
    if (!this.canBuild(plan)) return false;
    if (isSolid(placement) && (flagsOf(placement) & RAMP || needed.has(index) || this.lostWith(plan).length > 0))
      return false;
    this.put(index, flagsOf(placement) & ~SOLID);
    return true;
  }

  private close(plan: Plan): void {
    for (const cell of [plan.index, ...this.lostWith(plan)]) this.marks[cell] = LOST;
    this.put(plan.index, flagsOf(plan.placement));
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
