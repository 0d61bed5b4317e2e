/** Room for the index of any cell of the largest grid, so that a priority and a cell pack into one exact number. */
const CELLS = 2 ** 21;

/** What a best-first search knows: each cell's cost and parent, and a heap that yields the lowest index on a tie. */
export class Frontier {
  readonly costs: Int32Array;
  readonly parents: Int32Array;
  /** `round` while a cell waits in the heap, `round + 1` once it has been taken. */
  private readonly states: Int32Array;
  private round = 0;
  private heap = new Float64Array(1024);
  private count = 0;

  constructor(size: number) {
    this.costs = new Int32Array(size);
    this.parents = new Int32Array(size);
    this.states = new Int32Array(size);
  }

  start(index: number): void {
    this.round += 2;
    this.count = 0;
    this.offer(index, index, 0, 0);
  }

  improves(index: number, cost: number): boolean {
    return this.states[index] < this.round || cost < this.costs[index];
  }

  offer(index: number, parent: number, cost: number, estimate: number): void {
    this.states[index] = this.round;
    this.costs[index] = cost;
    this.parents[index] = parent;
    if (this.count === this.heap.length) {
      const larger = new Float64Array(this.count * 2);
      larger.set(this.heap);
      this.heap = larger;
    }
    const { heap } = this;
    const key = (cost + estimate) * CELLS + index;
    let slot = this.count++;
    for (; slot > 0 && heap[(slot - 1) >> 1] > key; slot = (slot - 1) >> 1) heap[slot] = heap[(slot - 1) >> 1];
    heap[slot] = key;
  }

  /** The most promising cell not yet taken, or -1. */
  take(): number {
    const { heap } = this;
    while (this.count > 0) {
      const index = (heap[0] - Math.floor(heap[0] / CELLS) * CELLS) | 0;
      const last = heap[--this.count];
      let slot = 0;
      for (let child = 1; child < this.count; child = 2 * slot + 1) {
        if (child + 1 < this.count && heap[child + 1] < heap[child]) child++;
        if (heap[child] >= last) break;
        heap[slot] = heap[child];
        slot = child;
      }
      heap[slot] = last;
      if (this.states[index] !== this.round) continue;
      this.states[index]++;
      return index;
    }
    return -1;
  }
}
