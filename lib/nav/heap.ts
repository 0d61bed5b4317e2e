/** Room for the index of any cell of the largest grid, so that a priority and a cell pack into one exact number. */
const CELLS = 2 ** 21;

/** Cells by priority, lowest first; on a tie, the lowest index. */
export class CellHeap {
  size = 0;
  private keys = new Float64Array(1024);

  /** The lowest priority, while there is any. */
  get lowest(): number {
    return Math.floor(this.keys[0] / CELLS);
  }

  push(index: number, priority: number): void {
    if (this.size === this.keys.length) {
      const larger = new Float64Array(this.size * 2);
      larger.set(this.keys);
      this.keys = larger;
    }
    this.rise(this.size++, priority * CELLS + index);
  }

  /** The gap sinks all the way before the last key rises into it, which leaves the processor little to guess. */
  pop(): number {
    const { keys } = this;
    const index = (keys[0] - this.lowest * CELLS) | 0;
    const size = --this.size;
    let slot = 0;
    for (let child = 1; child < size; child = 2 * slot + 1) {
      child += +(child + 1 < size) & +(keys[child + 1] < keys[child]);
      keys[slot] = keys[child];
      slot = child;
    }
    this.rise(slot, keys[size]);
    return index;
  }

  private rise(from: number, key: number): void {
    const { keys } = this;
    let slot = from;
    for (; slot > 0 && keys[(slot - 1) >> 1] > key; slot = (slot - 1) >> 1) keys[slot] = keys[(slot - 1) >> 1];
    keys[slot] = key;
  }
}
