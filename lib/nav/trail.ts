import type { Grid } from './grid';
import { EVERY_WAY } from './moves';
import { stepOf, type Route } from './route';

/** What a search knows of each cell: the cost of the best walk to it so far, and where that walk came from. */
export class Trail {
  readonly costs: Int32Array;
  /** The directions to try next, one bit each. */
  readonly ways: Uint8Array;
  private readonly parents: Int32Array;
  /** `round` once a cell has been reached in this search, and `round + 1` once it is settled. */
  private readonly states: Int32Array;
  private round = 0;

  constructor(private readonly grid: Grid) {
    // Filling them now has the memory mapped on load rather than during the first searches.
    this.costs = new Int32Array(grid.size).fill(0, 0, grid.layer);
    this.ways = new Uint8Array(grid.size).fill(0, 0, grid.layer);
    this.parents = new Int32Array(grid.size).fill(0, 0, grid.layer);
    this.states = new Int32Array(grid.size).fill(0, 0, grid.layer);
  }

  begin(start: number): void {
    this.round += 2;
    this.improve(start, start, 0);
  }

  /** Notes a walk to a cell if it is the best so far, and returns whether it was. */
  improve(index: number, parent: number, cost: number): boolean {
    if (this.states[index] >= this.round && cost >= this.costs[index]) return false;
    this.states[index] = this.round;
    this.ways[index] = EVERY_WAY;
    this.costs[index] = cost;
    this.parents[index] = parent;
    return true;
  }

  /** Settles a cell that came off a queue. Returns false if it was settled already, by way of a better walk. */
  settle(index: number): boolean {
    if (this.states[index] !== this.round) return false;
    this.states[index]++;
    return true;
  }

  routeTo(end: number): Route {
    const { parents, grid } = this;
    const route: Route = [];
    for (let index = end; parents[index] !== index; index = parents[index]) {
      const from = parents[index];
      const dx = grid.column(index) - grid.column(from);
      const dz = grid.row(index) - grid.row(from);
      const step = stepOf(Math.sign(dx), Math.sign(dz), grid.level(index) - grid.level(from));
      for (let n = Math.max(1, Math.abs(dx), Math.abs(dz)); n > 0; n--) route.push(step);
    }
    return route;
  }
}
