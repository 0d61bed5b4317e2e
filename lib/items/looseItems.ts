import { NumberedBuckets, recordOf, Table } from '../core/collections';
import { copyCell, type Cell } from '../core/tiles';
import type { Nav } from '../nav/nav';
import type { Claims } from './claims';
import type { Recipe } from './goods';
import { ITEM_TYPES, type Item, type ItemType } from './items';
import { slotOf, type Ledger } from './ledger';
import { takeId, type Supplies } from './supplies';

const HINT_BITS = 31;
const BITS = recordOf(ITEM_TYPES, (type) => 1 << (ITEM_TYPES.indexOf(type) % HINT_BITS));
export const ARE_HINTS_EXACT = ITEM_TYPES.length <= HINT_BITS;

/** A quick test for any of these types. Types may share a bit, so a hit is only a hint. */
export const hintFor = (types: readonly ItemType[]): number => types.reduce((bits, type) => bits | BITS[type], 0);

/** The items that lie about: by id, by cell, and as the ledger's supply. */
export class LooseItems {
  /** For each cell, a hint of the types of its unclaimed items. */
  readonly hints: Int32Array;
  /** The cells that have a hint, in no order that can be relied on. */
  readonly hinted = new Set<number>();
  /** Rises with every change, for whatever draws them. */
  revision = 0;
  private readonly byId: Table<Item>;
  private readonly byCell: NumberedBuckets<Item>;

  constructor(
    private readonly supplies: Supplies,
    private readonly nav: Nav,
    private readonly claims: Claims,
    private readonly ledger: Ledger,
    private readonly isStored: (item: Item) => boolean,
  ) {
    this.hints = new Int32Array(nav.grid.size);
    this.byId = new Table(supplies.items);
    this.byCell = new NumberedBuckets(nav.grid.size);
    for (const item of supplies.items) this.enter(item);
    claims.watchers.push((id) => {
      const item = this.get(id);
      if (!item) return;
      this.recount(item);
      this.refreshHint(item);
    });
  }

  get(id: number): Item | undefined {
    return this.byId.get(id);
  }

  at(index: number): readonly Item[] {
    return this.byCell.get(index);
  }

  /** Of the unclaimed items on a cell that are of these types and pass the test, the one with the lowest id. */
  unclaimedAt(index: number, types: readonly ItemType[], test?: (item: Item) => boolean): Item | undefined {
    let first: Item | undefined;
    for (const item of this.at(index)) {
      if (first && first.id < item.id) continue;
      if (types.includes(item.type) && !this.claims.has(item.id) && (!test || test(item))) first = item;
    }
    return first;
  }

  add(item: Item): void {
    this.byId.add(item);
    this.enter(item);
  }

  make(type: ItemType, count: number, at: Cell, soda?: Recipe): void {
    for (let made = 0; made < count; made++)
      this.add({ id: takeId(this.supplies), type, at: copyCell(at), ...(soda && { soda }) });
  }

  remove(item: Item): void {
    this.byId.remove(item);
    this.byCell.remove(this.nav.grid.index(item.at), item);
    this.ledger.post(item.id, []);
    this.refreshHint(item);
    this.revision++;
  }

  /** Counts an item afresh, after its claim, its region or the stockpile under it changed. */
  recount(item: Item): void {
    if (this.claims.has(item.id)) return this.ledger.post(item.id, []);
    const region = this.nav.region(this.nav.grid.index(item.at));
    const free = slotOf(region, 'free', item.type);
    this.ledger.post(item.id, this.isStored(item) ? [free] : [free, slotOf(region, 'stray', item.type)]);
  }

  private enter(item: Item): void {
    const index = this.nav.grid.index(item.at);
    this.byCell.add(index, item);
    if (!this.claims.has(item.id)) this.setHint(index, this.hints[index] | BITS[item.type]);
    this.recount(item);
    this.revision++;
  }

  private refreshHint({ type, at }: Item): void {
    const index = this.nav.grid.index(at);
    const isLeft = this.at(index).some((other) => BITS[other.type] === BITS[type] && !this.claims.has(other.id));
    this.setHint(index, isLeft ? this.hints[index] | BITS[type] : this.hints[index] & ~BITS[type]);
  }

  private setHint(index: number, hint: number): void {
    if (this.hints[index] === hint) return;
    this.hints[index] = hint;
    if (hint === 0) this.hinted.delete(index);
    else this.hinted.add(index);
  }
}
