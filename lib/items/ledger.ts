import { NOTHING, recordOf, type ById } from '../core/collections';
import { NO_REGION } from '../nav/regions';
import { BUILDING_ITEMS, isFor, ITEM_TYPES, type ItemType } from './items';

/**
 * What is counted. Items: `free` ones are unclaimed, and `stray` ones are free and not in a stockpile. Blueprints:
 * `wanted` ones are unclaimed, `ready` ones could be started now, and `urgent` ones are ready and go first.
 */
const COLUMNS = ['free', 'stray', 'wanted', 'ready', 'urgent'] as const;
export type Column = (typeof COLUMNS)[number];

const TYPES = [...ITEM_TYPES, 'any'] as const;
const COLUMN_OFFSETS = recordOf(COLUMNS, (column) => COLUMNS.indexOf(column) * TYPES.length);
const TYPE_OFFSETS = recordOf(TYPES, (type) => TYPES.indexOf(type));

const ROW = COLUMNS.length * TYPES.length;

/** Blueprints above the ground may have no region yet, so their want is counted here and holds everywhere. */
export const EVERYWHERE = NO_REGION;

export const slotOf = (region: number, column: Column, type: ItemType | 'any'): number =>
  region * ROW + COLUMN_OFFSETS[column] + TYPE_OFFSETS[type];

/** Supply and demand by region and type. With it a worker knows, without a search, whether there is work. */
export class Ledger {
  private counts = new Int32Array(ROW * 16);
  private readonly entries: ById<readonly number[]> = [];

  /** Replaces whatever was counted for an id. */
  post(id: number, slots: readonly number[]): void {
    for (const slot of this.entries[id] ?? NOTHING) this.counts[slot]--;
    this.entries[id] = slots.length > 0 ? slots : undefined;
    for (const slot of slots) {
      if (slot >= this.counts.length) this.grow(slot * 2);
      this.counts[slot]++;
    }
  }

  count(region: number, column: Column, type: ItemType | 'any'): number {
    const slot = slotOf(region, column, type);
    return slot < this.counts.length ? this.counts[slot] : 0;
  }

  /** The item types with a count above zero. */
  types(region: number, column: Column): readonly ItemType[] {
    const first = region * ROW + COLUMN_OFFSETS[column];
    let types: readonly ItemType[] = NOTHING;
    for (let n = 0; n < ITEM_TYPES.length && first + n < this.counts.length; n++) {
      if (this.counts[first + n] > 0) types = [...types, ITEM_TYPES[n]];
    }
    return types;
  }

  wanted(region: number, type: ItemType | 'any'): number {
    return this.count(region, 'wanted', type) + this.count(EVERYWHERE, 'wanted', type);
  }

  /** Free items beyond those that named blueprints still need. Below zero when there are too few. */
  surplus(region: number, type: ItemType): number {
    return this.count(region, 'free', type) - this.wanted(region, type);
  }

  /** The types that an 'any' blueprint may take. */
  surplusTypes(region: number): ItemType[] {
    return BUILDING_ITEMS.filter((type) => this.surplus(region, type) > 0);
  }

  /** Whether one of a type can be taken without leaving a named blueprint, or a ready 'any' one, short. */
  canSpare(region: number, type: ItemType): boolean {
    if (this.surplus(region, type) <= 0) return false;
    let surplus = 0;
    for (const other of BUILDING_ITEMS) surplus += Math.max(0, this.surplus(region, other));
    return !isFor('building', type) || surplus > this.count(region, 'ready', 'any');
  }

  private grow(length: number): void {
    const larger = new Int32Array(length);
    larger.set(this.counts);
    this.counts = larger;
  }
}
