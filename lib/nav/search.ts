import { Frontier } from './frontier';
import { MAX_NEIGHBOURS, type Grid } from './grid';
import { CLIMB_COST, DIAGONAL_COST, JUNCTION, PAVING_SPEED, STRAIGHT_COST, type Moves } from './moves';
import { stepOf, type Route } from './route';

/** Set on the goals' move bits while a search runs, so that a jump stops there at no extra cost. */
const GOAL = 512;
const EVERY_WAY = 255;
/** A jump looks at cells far faster than the heap takes them, so it is charged less. */
const JUMPED_CELLS_PER_VISIT = 16;

const bit = (direction: number): number => 1 << (direction & 7);
const lengthOf = (direction: number): number => (direction & 1 ? DIAGONAL_COST : STRAIGHT_COST);

export interface Found {
  index: number;
  route: Route;
}

/** The two searches: outward to the nearest cell that passes a test, and jump point search to a known place. */
export class Search {
  /** Work done so far, in cells, for the tick's search budget. */
  visited = 0;
  private readonly frontier: Frontier;
  /** For each cell reached by a jump, the directions that can hold a better walk than its parent offers. */
  private readonly onward: Uint8Array;
  private readonly linked = new Int32Array(MAX_NEIGHBOURS);
  private jumped = 0;
  private target = { x: 0, z: 0, slack: 0, speed: 1 };

  constructor(
    private readonly grid: Grid,
    private readonly moves: Moves,
  ) {
    this.frontier = new Frontier(grid.size);
    this.onward = new Uint8Array(grid.size);
  }

  nearest(start: number, test: (index: number) => boolean): Found | null {
    const { frontier, moves } = this;
    frontier.start(start);
    for (let index = frontier.take(); index >= 0; index = frontier.take()) {
      this.visited++;
      if (test(index)) return { index, route: this.routeTo(index) };
      const bits = moves.bits[index];
      for (let direction = 0; direction < 8; direction++) {
        if ((bits & (1 << direction)) === 0) continue;
        const next = index + moves.offsets[direction];
        const cost = frontier.costs[index] + moves.cost(lengthOf(direction), next);
        if (frontier.improves(next, cost)) frontier.offer(next, index, cost, 0);
      }
      if (bits & JUNCTION) this.followLinks(index, false);
    }
    return null;
  }

  /** The quickest walk to any of the goals, which lie on `near`'s tile or on one that shares a side with it. */
  toward(start: number, goals: readonly number[], near: number, anyPaving: boolean): Route | null {
    const { frontier, moves, grid } = this;
    this.target = {
      x: near % grid.width,
      z: ((near % grid.layer) / grid.width) | 0,
      slack: goals.length === 1 && goals[0] === near ? 0 : STRAIGHT_COST,
      speed: anyPaving ? PAVING_SPEED : 1,
    };
    // Short walks on open ground would otherwise scan to the edge of the map.
    const reach = 2 + ((this.estimate(start) / STRAIGHT_COST) | 0);
    for (const goal of goals) moves.bits[goal] |= GOAL;
    this.jumped = 0;
    this.onward[start] = EVERY_WAY;
    frontier.start(start);
    let index = frontier.take();
    for (; index >= 0 && (moves.bits[index] & GOAL) === 0; index = frontier.take()) this.expand(index, reach);
    for (const goal of goals) moves.bits[goal] &= ~GOAL;
    this.visited += (this.jumped / JUMPED_CELLS_PER_VISIT) | 0;
    return index < 0 ? null : this.routeTo(index);
  }

  private expand(index: number, reach: number): void {
    const { frontier, moves } = this;
    const bits = moves.bits[index];
    const ways = bits & JUNCTION ? bits : bits & this.onward[index];
    this.visited++;
    for (let direction = 0; direction < 8; direction++) {
      if ((ways & (1 << direction)) === 0) continue;
      const steps = direction & 1 ? this.jumpDiagonal(index, direction, reach) : this.jump(index, direction, reach);
      if (steps === 0) continue;
      const next = index + steps * moves.offsets[direction];
      const cost = frontier.costs[index] + steps * moves.cost(lengthOf(direction), next);
      if (!frontier.improves(next, cost)) continue;
      this.onward[next] = this.waysOn(next, direction);
      frontier.offer(next, index, cost, this.estimate(next));
    }
    if (bits & JUNCTION) this.followLinks(index, true);
  }

  private waysOn(index: number, direction: number): number {
    if (direction & 1) return bit(direction - 1) | bit(direction) | bit(direction + 1);
    const behind = this.moves.bits[index - this.moves.offsets[direction]];
    const left = behind & bit(direction - 2) ? 0 : bit(direction - 2) | bit(direction - 1);
    const right = behind & bit(direction + 2) ? 0 : bit(direction + 2) | bit(direction + 1);
    return left | bit(direction) | right;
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
      if (++steps === reach || here & ((sides & ~before) | JUNCTION | GOAL)) {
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
      if (steps === reach || bits[index] & (JUNCTION | GOAL)) return steps;
      if (this.jump(index, direction - 1, reach) || this.jump(index, (direction + 1) & 7, reach)) return steps;
    }
    return 0;
  }

  private followLinks(index: number, guided: boolean): void {
    const { frontier, grid } = this;
    for (let n = grid.links(index, this.linked); n-- > 0; ) {
      const next = this.linked[n];
      const level = Math.abs(next - index) <= grid.width;
      const cost = frontier.costs[index] + this.moves.cost(level ? STRAIGHT_COST : CLIMB_COST, next);
      if (frontier.improves(next, cost)) frontier.offer(next, index, cost, guided ? this.estimate(next) : 0);
    }
  }

  private estimate(index: number): number {
    const { width, layer } = this.grid;
    const dx = Math.abs((index % width) - this.target.x);
    const dz = Math.abs((((index % layer) / width) | 0) - this.target.z);
    const length = STRAIGHT_COST * Math.max(dx, dz) + (DIAGONAL_COST - STRAIGHT_COST) * Math.min(dx, dz);
    return (Math.max(0, length - this.target.slack) / this.target.speed) | 0;
  }

  private routeTo(end: number): Route {
    const { parents } = this.frontier;
    const route: Route = [];
    for (let index = end, to = this.grid.cell(end); parents[index] !== index; index = parents[index]) {
      const from = this.grid.cell(parents[index]);
      const step = stepOf(Math.sign(to.x - from.x), Math.sign(to.z - from.z), to.level - from.level);
      for (let n = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.z - from.z)); n > 0; n--) route.push(step);
      to = from;
    }
    return route;
  }
}
