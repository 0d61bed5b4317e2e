import { NOTHING, Table } from '../core/collections';
import type { Cell } from '../core/tiles';
import type { Grid } from '../nav/grid';
import { PIECES, type Placement, type Slot } from './pieces';

export const slotKey = (index: number, slot: Slot): number => index * 2 + Number(slot === 'floor');

/** Pieces or blueprints, by id and by where they are. */
export class Placed<Row extends Placement & { id: number }> extends Table<Row> {
  /** What stands in each cell, and then its floor. A list is replaced and never changed, so a caller may keep it. */
  private readonly byCell: (readonly Row[])[];

  constructor(
    rows: Row[],
    protected readonly grid: Grid,
  ) {
    super(rows);
    this.byCell = Array<readonly Row[]>(grid.size).fill(NOTHING);
    for (const row of rows) this.place(row);
  }

  at(index: number, slot: Slot): Row | undefined {
    for (const row of this.allAt(index)) if (PIECES[row.kind].slot === slot) return row;
    return undefined;
  }

  allAt(index: number): readonly Row[] {
    return this.byCell[index] ?? NOTHING;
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
    const left = this.byCell[index].filter((each) => each !== row);
    this.byCell[index] = left.length > 0 ? left : NOTHING;
  }

  private place(row: Row): void {
    const index = this.grid.index(row.at);
    const [other] = this.byCell[index];
    this.byCell[index] = !other ? [row] : PIECES[row.kind].slot === 'floor' ? [other, row] : [row, other];
  }
}
