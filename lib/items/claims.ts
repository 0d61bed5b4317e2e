import type { ById } from '../core/collections';

/** Which worker has each item, blueprint, mark or station to itself. A job is the saved record; this is its index. */
export class Claims {
  /** Told of each id that is claimed or released. */
  readonly watchers: ((id: number) => void)[] = [];
  private readonly owners: ById<number> = [];

  /** A fixture's id is below zero, where an array's own methods would miss it. */
  count(): number {
    return Object.values(this.owners).filter((owner) => owner !== undefined).length;
  }

  has(id: number): boolean {
    return this.owners[id] !== undefined;
  }

  ownerOf(id: number): number | undefined {
    return this.owners[id];
  }

  /** Gives an id to a worker, or with `null` releases it. */
  set(id: number, workerId: number | null): void {
    this.owners[id] = workerId ?? undefined;
    for (const watcher of this.watchers) watcher(id);
  }
}
