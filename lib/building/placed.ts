import { NOTHING, Table } from '../core/collections';
import type { Cell } from '../core/tiles';
import type { Grid } from '../nav/grid';
import { PIECES, type Placement, type Slot } from './pieces';

export const slotKey = (index: number, slot: Slot): number => index * 2 + Number(slot === 'floor');

/** Pieces or blueprints, by id and by where they are. */
export class Placed<Row extends Placement & { id: number }> extends Table<Row> {
  private readonly bySlot = new Map<number, Row>();
  /** Most cells hold nothing, and this says so faster than the map. */
  private readonly counts: Uint8Array;

  constructor(
    rows: Row[],
    protected readonly grid: Grid,
  ) {
    super(rows, ({ id }) => id);
    this.counts = new Uint8Array(grid.size);
    for (const row of rows) this.place(row);
  }

  at(index: number, slot: Slot): Row | undefined {
    return this.counts[index] > 0 ? this.bySlot.get(slotKey(index, slot)) : undefined;
  }

  /** What stands in a cell, and then its floor. */
  allAt(index: number): readonly Row[] {
    if (!this.counts[index]) return NOTHING;
    const upright = this.at(index, 'upright');
    if (upright && this.counts[index] === 1) return [upright];
    return upright ? [upright, this.at(index, 'floor')!] : [this.at(index, 'floor')!];
  }

  /** The same, for a cell that may be off the map. */
  inCell(cell: Cell): readonly Row[] {
    return this.grid.contains(cell) ? this.allAt(this.grid.index(cell)) : NOTHING;
  }

  inPlaceOf({ kind, at }: Placement): Row | undefined {
    return this.grid.contains(at) ? this.at(this.grid.index(at), PIECES[kind].slot) : undefined;
  }

  override add(row: Row): void {
    super.add(row);
    this.place(row);
  }

  override remove(row: Row): void {
    const index = this.grid.index(row.at);
    super.remove(row);
    this.bySlot.delete(slotKey(index, PIECES[row.kind].slot));
    this.counts[index]--;
  }

  private place(row: Row): void {
    const index = this.grid.index(row.at);
    this.bySlot.set(slotKey(index, PIECES[row.kind].slot), row);
    this.counts[index]++;
  }
}
