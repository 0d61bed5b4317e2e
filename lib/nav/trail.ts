import type { Grid } from './grid';
import { EVERY_WAY } from './moves';
import { stepOf, type Route } from './route';

// A cell's four numbers lie side by side: a wide search is bound by memory, and this way reads one cache line a cell.
const FIELDS = 4;
/** `round` once the cell has been reached in this search, and `round + 1` once it is settled. */
const STATE = 0;
const COST = 1;
const PARENT = 2;
/** The directions to try next, one bit each. */
const WAYS = 3;

/** What a search knows of each cell: the cost of the best walk to it so far, and where that walk came from. */
export class Trail {
  private readonly cells: Int32Array;
  private round = 0;

  constructor(private readonly grid: Grid) {
    // Filling the ground now has its memory mapped on load rather than during the first searches.
    this.cells = new Int32Array(grid.size * FIELDS).fill(0, 0, grid.layer * FIELDS);
  }

  begin(): void {
    this.round += 2;
  }

  cost(index: number): number {
    return this.cells[index * FIELDS + COST];
  }

  ways(index: number): number {
    return this.cells[index * FIELDS + WAYS];
  }

  limitWays(index: number, ways: number): void {
    this.cells[index * FIELDS + WAYS] = ways;
  }

  /** Notes a walk to a cell if it is the best so far, and returns whether it was. */
  improve(index: number, parent: number, cost: number): boolean {
    const { cells } = this;
    const at = index * FIELDS;
    if (cells[at + STATE] >= this.round && cost >= cells[at + COST]) return false;
    cells[at + STATE] = this.round;
    cells[at + COST] = cost;
    cells[at + PARENT] = parent;
    cells[at + WAYS] = EVERY_WAY;
    return true;
  }

  /** Settles a cell that came off a queue. Returns false if it was settled already, by way of a better walk. */
  settle(index: number): boolean {
    if (this.cells[index * FIELDS + STATE] !== this.round) return false;
    this.cells[index * FIELDS + STATE]++;
    return true;
  }

  routeTo(end: number): Route {
    const { cells, grid } = this;
    const route: Route = [];
    for (let index = end, from; (from = cells[index * FIELDS + PARENT]) !== index; index = from) {
      const dx = grid.column(index) - grid.column(from);
      const dz = grid.row(index) - grid.row(from);
      const step = stepOf(Math.sign(dx), Math.sign(dz), grid.level(index) - grid.level(from));
      for (let n = Math.max(1, Math.abs(dx), Math.abs(dz)); n > 0; n--) route.push(step);
    }
    return route;
  }
}
