import { MAX_NEIGHBOURS, type Grid } from './grid';
import { firstDirection, JUNCTION, lengthOf, PAVING_SPEED, STRAIGHT_COST, type Moves } from './moves';
import type { Route } from './route';
import type { Trail } from './trail';

/** A band of costs is as wide as the cheapest step, so no cell in a band can offer another a better walk. */
const BAND = STRAIGHT_COST / PAVING_SPEED;
/** The dearest step spans fewer bands than this, so they can be used round and round. */
const BANDS = 4;

export interface Found {
  index: number;
  route: Route;
}

/** Dijkstra's search with bands in place of a heap: finds the nearest cell that passes a test. */
export class OutwardSearch {
  /** Cells settled so far, for the tick's search budget. */
  visited = 0;
  private readonly bands: Int32Array[];
  private readonly sizes = new Int32Array(BANDS);
  private readonly linked = new Int32Array(MAX_NEIGHBOURS);

  constructor(
    private readonly grid: Grid,
    private readonly moves: Moves,
    private readonly trail: Trail,
  ) {
    this.bands = Array.from({ length: BANDS }, () => new Int32Array(grid.size * 2));
  }

  /** On a tie, the cell with the lowest index. It gives up once it has looked at about `mostCells`. */
  nearest(start: number, test: (index: number) => boolean, mostCells = Infinity): Found | null {
    const { trail, sizes } = this;
    const limit = this.visited + mostCells;
    sizes.fill(0);
    trail.begin();
    trail.improve(start, start, 0);
    this.bands[0][sizes[0]++] = start;
    for (let band = 0, empty = 0; empty < BANDS && this.visited < limit; band = (band + 1) % BANDS) {
      const cells = this.bands[band];
      let best = -1;
      empty = sizes[band] === 0 ? empty + 1 : 0;
      for (let n = 0; n < sizes[band]; n++) {
        const index = cells[n];
        if (!trail.settle(index)) continue;
        this.visited++;
        if (!test(index)) this.spread(index);
        else if (best < 0 || (trail.cost(index) - trail.cost(best) || index - best) < 0) best = index;
      }
      if (best >= 0) return { index: best, route: trail.routeTo(best) };
      sizes[band] = 0;
    }
    return null;
  }

  private spread(index: number): void {
    const { moves, trail } = this;
    const bits = moves.bits[index];
    const here = trail.cost(index);
    for (let ways = bits & trail.ways(index); ways !== 0; ways &= ways - 1) {
      const direction = firstDirection(ways);
      const next = index + moves.offsets[direction];
      const cost = here + moves.cost(lengthOf(direction), next);
      if (!trail.improve(next, index, cost)) continue;
      trail.limitWays(next, moves.waysOn(next, direction));
      this.queue(next, cost);
    }
    if ((bits & JUNCTION) === 0) return;
    for (let n = this.grid.links(index, this.linked); n-- > 0;) {
      const cost = here + moves.linkCost(index, this.linked[n]);
      if (this.trail.improve(this.linked[n], index, cost)) this.queue(this.linked[n], cost);
    }
  }

  private queue(index: number, cost: number): void {
    const band = ((cost / BAND) | 0) % BANDS;
    this.bands[band][this.sizes[band]++] = index;
  }
}
