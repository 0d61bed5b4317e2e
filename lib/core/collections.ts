/** The keys of a table, typed as its ids. */
export const idsOf = <Id extends string>(table: Partial<Record<Id, unknown>>): Id[] => Object.keys(table) as Id[];

export function recordOf<Id extends string, T>(ids: readonly Id[], valueOf: (id: Id) => T): Record<Id, T> {
  return Object.fromEntries(ids.map((id) => [id, valueOf(id)])) as Record<Id, T>;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const clamp = (value: number, lowest: number, highest: number): number =>
  Math.min(highest, Math.max(lowest, value));

/** The first of the values with the lowest score. */
export function least<T>(values: Iterable<T>, scoreOf: (value: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const value of values) {
    const score = scoreOf(value);
    if (score >= lowest) continue;
    best = value;
    lowest = score;
  }
  return best;
}

/** The next of the values, round and round. */
export const after = <T>(values: readonly T[], value: T): T => values[(values.indexOf(value) + 1) % values.length];

export function addOnce<T>(list: T[], value: T): void {
  if (!list.includes(value)) list.push(value);
}

export function removeFrom<T>(list: T[], value: T): void {
  const position = list.indexOf(value);
  if (position >= 0) list.splice(position, 1);
}

/** Values by id. Ids are handed out in order, so an array finds one faster than a `Map`. */
export type ById<Value> = (Value | undefined)[];

/** Finds, adds and removes the rows of one of the world's arrays in constant time. */
export class Table<Row extends { id: number }> {
  private readonly positions: ById<number> = [];

  constructor(readonly rows: Row[]) {
    rows.forEach(({ id }, position) => (this.positions[id] = position));
  }

  get(id: number): Row | undefined {
    const position = this.positions[id];
    return position === undefined ? undefined : this.rows[position];
  }

  add(row: Row): void {
    this.positions[row.id] = this.rows.push(row) - 1;
  }

  remove(row: Row): void {
    const position = this.positions[row.id]!;
    const last = this.rows.pop()!;
    if (last !== row) {
      this.rows[position] = last;
      this.positions[last.id] = position;
    }
    this.positions[row.id] = undefined;
  }
}

export const NOTHING: readonly never[] = [];

/** Buckets for the whole numbers below a limit, such as cells. They change too often for a `Map`. */
export class NumberedBuckets<Row extends object> {
  /** Most hold one row, which is kept with no list round it. */
  private readonly buckets: (Row | Row[] | undefined)[];

  constructor(limit: number) {
    this.buckets = Array<undefined>(limit).fill(undefined);
  }

  get(key: number): readonly Row[] {
    const bucket = this.buckets[key];
    return bucket === undefined ? NOTHING : Array.isArray(bucket) ? bucket : [bucket];
  }

  add(key: number, row: Row): void {
    const bucket = this.buckets[key];
    if (Array.isArray(bucket)) bucket.push(row);
    else this.buckets[key] = bucket === undefined ? row : [bucket, row];
  }

  remove(key: number, row: Row): void {
    const bucket = this.buckets[key];
    if (Array.isArray(bucket) && bucket.length > 1) removeFrom(bucket, row);
    else this.buckets[key] = undefined;
  }
}

/** Values grouped by key. The order within a bucket differs after a load, so it must never decide an outcome. */
export class Buckets<Value, Key> {
  private readonly lists = new Map<Key, Value[]>();

  get(key: Key): readonly Value[] {
    return this.lists.get(key) ?? NOTHING;
  }

  add(key: Key, value: Value): void {
    const list = this.lists.get(key);
    if (list) list.push(value);
    else this.lists.set(key, [value]);
  }

  remove(key: Key, value: Value): void {
    const list = this.lists.get(key)!;
    if (list.length === 1) this.lists.delete(key);
    else removeFrom(list, value);
  }

  all(): Value[] {
    return [...this.lists.values()].flat();
  }
}
