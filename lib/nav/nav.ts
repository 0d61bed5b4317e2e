import { beeline } from './beeline';
import { Floods } from './floods';
import { FLOOR, MAX_NEIGHBOURS, type Grid } from './grid';
import { JumpSearch } from './jumpSearch';
import { JUNCTION, Moves } from './moves';
import { OutwardSearch, type Found } from './outwardSearch';
import { NO_REGION, Regions } from './regions';
import { stepBack, stepBit, stepRise, stepX, stepZ, type Route, type Step } from './route';
import { Trail } from './trail';

/** A flooded cell costs about as much as this many cells of an outward search. */
const FLOOD_WEIGHT = 2;

const CLOSE_CELLS = 400;

/** A walk grid together with its regions and searches, kept in step as cells change. */
export class Nav {
  readonly floods: Floods;
  private readonly regions: Regions;
  private readonly moves: Moves;
  private readonly jumps: JumpSearch;
  private readonly outward: OutwardSearch;
  private readonly linked = new Int32Array(MAX_NEIGHBOURS);
  private floors = 0;

  constructor(readonly grid: Grid) {
    this.floods = new Floods(grid);
    this.regions = new Regions(grid);
    this.moves = new Moves(grid);
    const trail = new Trail(grid);
    this.jumps = new JumpSearch(grid, this.moves, trail);
    this.outward = new OutwardSearch(grid, this.moves, trail);
    for (let index = 0; index < grid.size; index++) if (grid.has(index, FLOOR)) this.floors++;
  }

  /** Cells searched so far. Differences of it are the same on every run, so a tick can budget by them. */
  get visited(): number {
    return this.jumps.visited + this.outward.visited + FLOOD_WEIGHT * this.floods.visited;
  }

  get hasPaving(): boolean {
    return this.floors > 0;
  }

  region(index: number): number {
    return this.regions.labels[index];
  }

  /** Adds or removes what a cell holds. Returns the cells whose region changed. */
  set(index: number, flags: number, on: boolean): number[] {
    this.grid.set(index, flags, on);
    if (flags & FLOOR) this.floors += on ? 1 : -1;
    this.moves.refresh(index);
    return this.regions.repair(index);
  }

  connects(from: number, to: number): boolean {
    return this.region(from) !== NO_REGION && this.region(from) === this.region(to);
  }

  /** The quickest walk to a cell, or to any of the given cells around it. */
  route(from: number, to: number, ends: readonly number[] = [to]): Route | null {
    const reachable = ends.filter((end) => this.connects(from, end));
    if (reachable.length === 0) return null;
    const direct = this.hasPaving ? null : beeline(this.grid, this.moves, from, reachable);
    return direct ?? this.jumps.toward([from], reachable, to, this.hasPaving);
  }

  /** The nearest cell, by walking, that passes the test. A miss costs the whole region, so count first. */
  nearest(from: number, test: (index: number) => boolean): Found | null {
    return this.outward.nearest(from, test);
  }

  /**
   * The same, when only these cells could pass. If none is close, it searches from all of them towards the walker, which
   * covers far less ground. Paving makes a walk a little quicker one way than the other, so there it does not.
   */
  nearestOf(from: number, cells: ReadonlySet<number>, test: (index: number) => boolean): Found | null {
    const close = this.outward.nearest(from, test, this.hasPaving ? Infinity : CLOSE_CELLS + cells.size / 16);
    if (close || this.hasPaving) return close;
    const starts: number[] = [];
    for (const cell of cells) if (test(cell) && this.connects(from, cell)) starts.push(cell);
    const back = this.jumps.toward(starts, [from], from, false);
    if (!back) return null;
    const route = back.reverse().map(stepBack);
    return { index: route.reduce((index, step) => index + this.offsetOf(step), from), route };
  }

  offsetOf(step: Step): number {
    return stepX(step) + stepZ(step) * this.grid.width + stepRise(step) * this.grid.layer;
  }

  canStep(from: number, step: Step): boolean {
    const bits = this.moves.bits[from];
    if (stepRise(step) === 0 && bits & stepBit(step)) return true;
    if ((bits & JUNCTION) === 0) return false;
    return this.linked.subarray(0, this.grid.links(from, this.linked)).includes(from + this.offsetOf(step));
  }
}
