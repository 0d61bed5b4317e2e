import { Floods, hasWayRound } from './floods';
import { MAX_NEIGHBOURS, type Grid } from './grid';

export const NO_REGION = 0;

/**
 * Labels each standable cell so that two share a label exactly when one can walk between them.
 * The numbers differ after a load: compare them for equality, and never let one break a tie.
 */
export class Regions {
  readonly labels: Int32Array;
  private readonly sizes: number[] = [0];
  /** Floods of its own, because what a repair costs depends on the labels and so must not count against a budget. */
  private readonly floods: Floods;
  private readonly isOpen = (index: number): boolean => this.grid.isOpen(index);
  private readonly next = new Int32Array(MAX_NEIGHBOURS);

  constructor(private readonly grid: Grid) {
    this.labels = new Int32Array(grid.size);
    this.floods = new Floods(grid);
    for (let index = 0; index < grid.size; index++) {
      if (this.labels[index] === NO_REGION && grid.isStandable(index)) this.repaint(index, this.newLabel());
    }
  }

  /** Mends the labels after the flags of a cell and the one above changed. Returns the cells that were relabelled. */
  repair(index: number): number[] {
    const { grid, labels } = this;
    const touched = [index, index + grid.layer];
    const nearby = [...touched, ...grid.around(index)];
    if (index >= grid.layer) nearby.push(index - grid.layer);
    const changed = touched.filter((cell) => grid.isStandable(cell) !== (labels[cell] !== NO_REGION));
    for (const cell of changed) this.relabel(cell, grid.isStandable(cell) ? this.newLabel() : NO_REGION);

    const standing = nearby.filter((cell) => labels[cell] !== NO_REGION);
    for (const label of new Set(standing.map((cell) => labels[cell]))) {
      const seeds = standing.filter((cell) => labels[cell] === label);
      if (seeds.length > 1 && !this.areJoinedRound(index, seeds)) this.divide(label, seeds, changed);
    }
    for (const cell of standing) this.join(cell, changed);
    return changed;
  }

  /** The usual case, which needs no flood: they are all at the cell's sides, and there is a way round it. */
  private areJoinedRound(index: number, cells: readonly number[]): boolean {
    const { grid, isOpen } = this;
    return cells.every((cell) => grid.sides.includes(cell - index) && isOpen(cell)) && hasWayRound(grid, index, isOpen);
  }

  private divide(label: number, seeds: readonly number[], changed: number[]): void {
    for (const part of this.floods.split(seeds, { within: (cell) => this.labels[cell] === label })) {
      const fresh = this.newLabel();
      for (const cell of part) {
        this.relabel(cell, fresh);
        changed.push(cell);
      }
    }
  }

  private join(index: number, changed: number[]): void {
    const { labels, sizes, next } = this;
    for (let n = this.grid.neighbours(index, next); n-- > 0;) {
      if (labels[next[n]] === labels[index]) continue;
      const [small, large] = sizes[labels[index]] < sizes[labels[next[n]]] ? [index, next[n]] : [next[n], index];
      for (const cell of this.repaint(small, labels[large])) changed.push(cell);
      return this.join(index, changed);
    }
  }

  /** Gives a new label to `start` and to all that is joined to it under its old one. */
  private repaint(start: number, label: number): number[] {
    const old = this.labels[start];
    const cells = [start];
    this.relabel(start, label);
    for (const cell of cells) {
      for (let n = this.grid.neighbours(cell, this.next); n-- > 0;) {
        if (this.labels[this.next[n]] !== old) continue;
        this.relabel(this.next[n], label);
        cells.push(this.next[n]);
      }
    }
    return cells;
  }

  private relabel(index: number, label: number): void {
    this.sizes[this.labels[index]]--;
    this.sizes[label]++;
    this.labels[index] = label;
  }

  private newLabel(): number {
    return this.sizes.push(0) - 1;
  }
}
