/** Which worker has each item, blueprint, mark or station to itself. A job is the saved record; this is its index. */
export class Claims {
  /** Told of each id that is claimed or released. */
  readonly watchers: ((id: number) => void)[] = [];
  private readonly owners = new Map<number, number>();

  get size(): number {
    return this.owners.size;
  }

  has(id: number): boolean {
    return this.owners.has(id);
  }

  ownerOf(id: number): number | undefined {
    return this.owners.get(id);
  }

  /** Gives an id to a worker, or with `null` releases it. */
  set(id: number, workerId: number | null): void {
    if (workerId === null) this.owners.delete(id);
    else this.owners.set(id, workerId);
    for (const watcher of this.watchers) watcher(id);
  }
}
