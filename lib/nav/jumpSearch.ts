import { MAX_NEIGHBOURS, type Grid } from './grid';
import { CellHeap } from './heap';
import { DIAGONAL_COST, JUNCTION, lengthOf, PAVING_SPEED, STRAIGHT_COST, type Moves } from './moves';
import type { Route } from './route';
import type { Trail } from './trail';

/** Set on the goals' move bits while a search runs, so that a jump stops there at no extra cost. */
const GOAL = 512;
const EVERY_WAY = 255;
/** What its work is charged at, against one cell of an outward search. */
const JUMPED_CELLS_PER_VISIT = 8;
const VISITS_PER_JUMP_POINT = 3;

const bit = (direction: number): number => 1 << (direction & 7);

/** A* with jump points: finds the quickest walk to a known place. It jumps over plain ground, and stops at junctions. */
export class JumpSearch {
  /** Work done so far, in cells, for the tick's search budget. */
  visited = 0;
  private readonly heap = new CellHeap();
  /** For each cell reached by a jump, the directions that can hold a better walk than its parent offers. */
  private readonly onward: Uint8Array;
  private readonly linked = new Int32Array(MAX_NEIGHBOURS);
  private jumped = 0;
  private target = { x: 0, z: 0, slack: 0, speed: 1 };

  constructor(
    private readonly grid: Grid,
    private readonly moves: Moves,
    private readonly trail: Trail,
  ) {
    this.onward = new Uint8Array(grid.size);
  }

  /** The quickest walk to any of the goals, which lie on `near`'s tile or on one that shares a side with it. */
  toward(start: number, goals: readonly number[], near: number, anyPaving: boolean): Route | null {
    const { heap, trail, moves, grid } = this;
    this.target = {
      x: grid.column(near),
      z: grid.row(near),
      slack: goals.length === 1 && goals[0] === near ? 0 : STRAIGHT_COST,
      speed: anyPaving ? PAVING_SPEED : 1,
    };
    // Short walks on open ground would otherwise scan to the edge of the map.
    const reach = 2 + ((this.estimate(start) / STRAIGHT_COST) | 0);
    for (const goal of goals) moves.bits[goal] |= GOAL;
    this.jumped = 0;
    this.onward[start] = EVERY_WAY;
    trail.begin(start);
    heap.size = 0;
    heap.push(start, 0);
    let end = -1;
    while (end < 0 && heap.size > 0) {
      const index = heap.pop();
      if (moves.bits[index] & GOAL) end = index;
      else if (trail.settle(index)) this.expand(index, reach);
    }
    for (const goal of goals) moves.bits[goal] &= ~GOAL;
    this.visited += (this.jumped / JUMPED_CELLS_PER_VISIT) | 0;
    return end < 0 ? null : trail.routeTo(end);
  }

  private expand(index: number, reach: number): void {
    const { moves } = this;
    const bits = moves.bits[index];
    const ways = bits & JUNCTION ? bits : bits & this.onward[index];
    this.visited += VISITS_PER_JUMP_POINT;
    for (let left = ways & EVERY_WAY; left !== 0; left &= left - 1) {
      const direction = 31 - Math.clz32(left & -left);
      const steps = direction & 1 ? this.jumpDiagonal(index, direction, reach) : this.jump(index, direction, reach);
      if (steps === 0) continue;
      const next = index + steps * moves.offsets[direction];
      if (this.offer(next, index, steps * moves.cost(lengthOf(direction), next)))
        this.onward[next] = this.waysOn(next, direction);
    }
    if ((bits & JUNCTION) === 0) return;
    for (let n = this.grid.links(index, this.linked); n-- > 0;) {
      this.offer(this.linked[n], index, moves.linkCost(index, this.linked[n]));
    }
  }

  private offer(index: number, parent: number, stepCost: number): boolean {
    const cost = this.trail.costs[parent] + stepCost;
    const improves = this.trail.improve(index, parent, cost);
    if (improves) this.heap.push(index, cost + this.estimate(index));
    return improves;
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

  private estimate(index: number): number {
    const dx = Math.abs(this.grid.column(index) - this.target.x);
    const dz = Math.abs(this.grid.row(index) - this.target.z);
    const length = STRAIGHT_COST * Math.max(dx, dz) + (DIAGONAL_COST - STRAIGHT_COST) * Math.min(dx, dz);
    return (Math.max(0, length - this.target.slack) / this.target.speed) | 0;
  }
}
