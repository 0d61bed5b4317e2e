import { MAX_NEIGHBOURS, type Grid } from './grid';
import { CellHeap } from './heap';
import {
  bit,
  DIAGONAL_COST,
  firstDirection,
  JUNCTION,
  lengthOf,
  openCost,
  PAVING_SPEED,
  STRAIGHT_COST,
  type Moves,
} from './moves';
import type { Route } from './route';
import type { Trail } from './trail';

/** Set on the ends' move bits while a search runs, so that a jump stops there at no extra cost. */
const END = 512;
/** What its work is charged at, against one cell of an outward search. */
const JUMPED_CELLS_PER_VISIT = 8;
const VISITS_PER_JUMP_POINT = 3;

/** A* with jump points: finds the quickest walk to a known place. It jumps over plain ground, and stops at junctions. */
export class JumpSearch {
  /** Work done so far, in cells, for the tick's search budget. */
  visited = 0;
  private readonly heap = new CellHeap();
  /** A bend in a passage leaves no choice, so it is followed at once and never enters the heap. */
  private readonly bends: number[] = [];
  private readonly linked = new Int32Array(MAX_NEIGHBOURS);
  /** The estimate from each start. */
  private readonly waiting: number[] = [];
  private jumped = 0;
  private target = { x: 0, z: 0, slack: 0, speed: 1 };

  constructor(
    private readonly grid: Grid,
    private readonly moves: Moves,
    private readonly trail: Trail,
  ) {}

  /** The quickest walk from any of the starts to any of the ends, which lie on `near`'s tile or on one that shares a side with it; aloft, a corner will do. */
  toward(starts: readonly number[], ends: readonly number[], near: number, anyPaving: boolean): Route | null {
    const { heap, trail, moves, grid } = this;
    this.target = {
      x: grid.column(near),
      z: grid.row(near),
      slack: ends.length === 1 && ends[0] === near ? 0 : near < grid.layer ? STRAIGHT_COST : DIAGONAL_COST,
      speed: anyPaving ? PAVING_SPEED : 1,
    };
    // Short walks on open ground would otherwise scan to the edge of the map.
    const { waiting } = this;
    waiting.length = 0;
    let shortest = Infinity;
    for (const start of starts) {
      const estimate = this.estimate(start);
      waiting.push(estimate);
      shortest = Math.min(shortest, estimate);
    }
    const reach = 2 + ((shortest / STRAIGHT_COST) | 0);
    for (const end of ends) moves.bits[end] |= END;
    this.jumped = 0;
    trail.begin();
    heap.size = 0;
    let reached = -1;
    // Most of many starts are too far off to matter, so they are let in a band at a time.
    for (let [admitted, left] = [-1, starts.length]; reached < 0 && heap.size + left > 0;) {
      if (left > 0 && (heap.size === 0 || heap.lowest > admitted)) {
        const limit = Math.max(admitted, shortest) * 1.25 + STRAIGHT_COST;
        for (let n = 0; n < starts.length; n++) {
          if (waiting[n] <= admitted || waiting[n] > limit) continue;
          if (trail.improve(starts[n], starts[n], 0)) this.queue(starts[n]);
          left--;
        }
        admitted = limit;
        continue;
      }
      const index = heap.pop();
      if (moves.bits[index] & END) reached = index;
      else if (trail.settle(index)) this.expand(index, reach);
    }
    for (const end of ends) moves.bits[end] &= ~END;
    this.visited += (this.jumped / JUMPED_CELLS_PER_VISIT) | 0;
    return reached < 0 ? null : trail.routeTo(reached);
  }

  private expand(first: number, reach: number): void {
    const { moves, trail, bends } = this;
    for (let index: number | undefined = first; index !== undefined; index = bends.pop()) {
      const bits = moves.bits[index];
      this.visited += VISITS_PER_JUMP_POINT;
      for (let ways = bits & trail.ways(index); ways !== 0; ways &= ways - 1) {
        const direction = firstDirection(ways);
        const steps = direction & 1 ? this.jumpDiagonal(index, direction, reach) : this.jump(index, direction, reach);
        const next = index + steps * moves.offsets[direction];
        if (
          steps === 0 ||
          !trail.improve(next, index, trail.cost(index) + steps * moves.cost(lengthOf(direction), next))
        )
          continue;
        const onward = moves.waysOn(next, direction);
        trail.limitWays(next, onward);
        const isBend = (onward & ((onward - 1) | bit(direction))) === 0 && (moves.bits[next] & (END | JUNCTION)) === 0;
        if (isBend) bends.push(next);
        else this.queue(next);
      }
      for (let n = bits & JUNCTION ? this.grid.links(index, this.linked) : 0; n-- > 0;) {
        const next = this.linked[n];
        if (trail.improve(next, index, trail.cost(index) + moves.linkCost(index, next))) this.queue(next);
      }
    }
  }

  private queue(index: number): void {
    this.heap.push(index, this.trail.cost(index) + this.estimate(index));
  }

  /** The number of straight steps to the next cell worth stopping on: where a side opens, say. Zero at a dead end. */
  private jump(start: number, direction: number, reach: number): number {
    const { bits } = this.moves;
    const offset = this.moves.offsets[direction];
    const ahead = 1 << direction;
    const sides = bit(direction - 2) | bit(direction + 2);
    let steps = 0;
    for (let index = start + offset, before = bits[start]; before & ahead; index += offset) {
      const here = bits[index];
      if (++steps === reach || here & ((sides & ~before) | JUNCTION | END)) {
        this.jumped += steps;
        return steps;
      }
      before = here;
    }
    this.jumped += steps;
    return 0;
  }

  private jumpDiagonal(start: number, direction: number, reach: number): number {
    const { bits, offsets } = this.moves;
    for (let index = start, steps = 1; bits[index] & (1 << direction); steps++) {
      index += offsets[direction];
      if (steps === reach || bits[index] & (JUNCTION | END)) return steps;
      if (this.jump(index, direction - 1, reach) || this.jump(index, (direction + 1) & 7, reach)) return steps;
    }
    return 0;
  }

  private estimate(index: number): number {
    const length = openCost(this.grid.column(index) - this.target.x, this.grid.row(index) - this.target.z);
    return (Math.max(0, length - this.target.slack) / this.target.speed) | 0;
  }
}
