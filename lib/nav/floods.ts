import { MAX_NEIGHBOURS, type Grid } from './grid';

const MAX_FLOODS = 32;

interface Flood {
  cells: number[];
  /** How many of its cells it has spread from. */
  done: number;
  /** Floods that have met share a group. */
  group: number;
}

interface SplitOptions {
  /** A cell of the part to leave out of the answer. Without one, the part that lasts longest is left out. */
  keep?: number;

  within?: (index: number) => boolean;
}

/** Flood fills that cost only as much as the question needs. */
export class Floods {
  /** Cells visited so far, for the tick's search budget. */
  visited = 0;
  private readonly marks: Int32Array;
  private firstMark = 0;
  private readonly isOpen = (index: number): boolean => this.grid.isOpen(index);
  private readonly next = new Int32Array(MAX_NEIGHBOURS);

  constructor(private readonly grid: Grid) {
    this.marks = new Int32Array(grid.size);
  }

  /** The cells that a piece with these flags would cut off from `keep`, if it were built. */
  pocketOf(index: number, flags: number, keep: number | undefined): number[] {
    const { grid, next } = this;
    if (!grid.isStandable(index)) return [];
    if (grid.links(index, next) === 0 && hasWayRound(grid, index, this.isOpen)) return [];
    const seeds: number[] = [];
    for (let n = grid.neighbours(index, next); n-- > 0;) seeds.push(next[n]);
    grid.set(index, flags, true);
    const parts = this.split(seeds, { keep });
    grid.set(index, flags, false);
    return joined(parts);
  }

  /**
   * The separate parts that the seeds lie in, all but one. The floods take turns and stop when one is left, so the
   * cost is that of the small parts, however large the map.
   */
  split(seeds: readonly number[], { keep, within }: SplitOptions): number[][] {
    const firstMark = this.begin();
    const floods = seeds.map((seed, group): Flood => ({ cells: [seed], done: 0, group }));
    seeds.forEach((seed, flood) => (this.marks[seed] = firstMark + flood));

    let kept = 31 - Math.clz32(this.spreadUntil(hasOneAtMost, floods, within));
    const finder = keep === undefined ? -1 : this.marks[keep] - firstMark;
    if (finder >= 0 && floods[finder].group !== kept) {
      this.spreadUntil(hasNone, floods, within);
      kept = floods[finder].group;
    }

    const parts: number[][] = [];
    floods.forEach(({ group }, n) => {
      if (group === n && n !== kept) parts.push(joined(floods.filter((flood) => flood.group === n).map(cellsOf)));
    });
    return parts;
  }

  /** Spreads the floods in turn, and returns the groups that still have somewhere to go. */
  private spreadUntil(isDone: (groups: number) => boolean, floods: Flood[], within: SplitOptions['within']): number {
    let groups = spreadingGroups(floods);
    for (let turn = 0; !isDone(groups); turn = (turn + 1) % floods.length) {
      if (this.spread(floods, turn, within)) groups = spreadingGroups(floods);
    }
    return groups;
  }

  /** Spreads one flood from one cell. Returns whether it met another group or ran dry. */
  private spread(floods: Flood[], turn: number, within?: (index: number) => boolean): boolean {
    const flood = floods[turn];
    if (flood.done === flood.cells.length) return false;
    let met = false;
    this.visited++;
    for (let n = this.grid.neighbours(flood.cells[flood.done++], this.next); n-- > 0;) {
      const cell = this.next[n];
      const owner = this.marks[cell] - this.firstMark;
      if (owner < 0) {
        if (within && !within(cell)) continue;
        this.marks[cell] = this.firstMark + turn;
        flood.cells.push(cell);
      } else if (floods[owner].group !== flood.group) {
        const absorbed = floods[owner].group;
        for (const other of floods) if (other.group === absorbed) other.group = flood.group;
        met = true;
      }
    }
    return met || flood.done === flood.cells.length;
  }

  private begin(): number {
    if (this.firstMark > 2 ** 30) {
      this.marks.fill(0);
      this.firstMark = 0;
    }
    return (this.firstMark += MAX_FLOODS);
  }
}

/** Whether a cell's open sides all join by way of its corners, so that filling it parts nothing. */
export function hasWayRound({ sides }: Grid, index: number, isOpen: (index: number) => boolean): boolean {
  let stretches = 0;
  for (let n = 0; n < 4; n++) {
    const [side, next] = [sides[n], sides[(n + 1) & 3]];
    if (isOpen(index + side) && !(isOpen(index + next) && isOpen(index + side + next))) stretches++;
  }
  return stretches <= 1;
}

const cellsOf = ({ cells }: Flood): number[] => cells;
/** `flat` is many times slower. */
const joined = (lists: readonly number[][]): number[] => ([] as number[]).concat(...lists);

const hasNone = (groups: number): boolean => groups === 0;
const hasOneAtMost = (groups: number): boolean => (groups & (groups - 1)) === 0;

/** One bit for each group that still has somewhere to go. */
function spreadingGroups(floods: readonly Flood[]): number {
  let groups = 0;
  for (const flood of floods) if (flood.done < flood.cells.length) groups |= 1 << flood.group;
  return groups;
}
