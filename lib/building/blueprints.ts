import { Buckets, NOTHING } from '../core/collections';
import { TOP_BUILD_LEVEL, type Tile } from '../core/tiles';
import type { Claims } from '../items/claims';
import { EVERYWHERE, slotOf, type Ledger } from '../items/ledger';
import type { Nav } from '../nav/nav';
import { NO_REGION } from '../nav/regions';
import { Outlook } from './outlook';
import { isPaving, PIECES, standsOf, type Blocker, type Blueprint } from './pieces';
import { Placed } from './placed';
import { Shelves } from './shelves';
import { isSupported } from './support';

/** The blueprints: which sleep, which are ready to be served, and what they ask of the ledger. */
export class Blueprints extends Placed<Blueprint> {
  /** Rises with every change, for whatever draws them. */
  revision = 0;
  /** How many are above the ground. */
  aloft = 0;
  private readonly sleepers = new Buckets<Blueprint, Blocker>();
  private planned: { outlook: Outlook; shelves: Shelves } | null = null;

  constructor(
    rows: Blueprint[],
    private readonly nav: Nav,
    private readonly claims: Claims,
    private readonly ledger: Ledger,
    private readonly home: Tile | null,
  ) {
    super(rows, nav.grid);
    for (const blueprint of rows) this.enter(blueprint);
    this.plan();
    claims.watchers.push((id) => {
      const blueprint = this.get(id);
      if (blueprint) this.recount(blueprint);
    });
  }

  get outlook(): Outlook {
    return this.plan().outlook;
  }

  get shelves(): Shelves {
    return this.plan().shelves;
  }

  override add(blueprint: Blueprint): void {
    this.replan();
    super.add(blueprint);
    this.enter(blueprint);
  }

  /** For one that is built, which leaves the finished ground as it was planned. */
  override remove(blueprint: Blueprint): void {
    if (blueprint.blocker !== null) this.sleepers.remove(blueprint.blocker, blueprint);
    if (blueprint.at.level > 0) this.aloft--;
    super.remove(blueprint);
    this.ledger.post(blueprint.id, []);
    this.planned?.shelves.remove(blueprint);
    this.wake(blueprint.id);
    this.revision++;
  }

  cancel(blueprint: Blueprint): void {
    this.remove(blueprint);
    this.replan();
  }

  change(blueprint: Blueprint, change: Partial<Omit<Blueprint, 'id' | 'kind' | 'at'>>): void {
    if (blueprint.blocker !== null) this.sleepers.remove(blueprint.blocker, blueprint);
    Object.assign(blueprint, change);
    if (blueprint.blocker !== null) this.sleepers.add(blueprint.blocker, blueprint);
    this.recount(blueprint);
    this.revision++;
  }

  /** Wakes those that sleep on one blocker, or with none given all of them. */
  wake(blocker?: Blocker): void {
    const sleeping = blocker === undefined ? this.sleepers.all() : this.sleepers.get(blocker).slice();
    for (const blueprint of sleeping) this.change(blueprint, { blocker: null });
  }

  /** What the finished ground will look like has changed, and with it why any blueprint sleeps. */
  replan(): void {
    this.planned = null;
    this.wake();
  }

  /** Those that could be built from a cell, or rest on what is in it. */
  near(cell: number): Blueprint[] {
    const { grid } = this;
    const cells = grid.around(cell);
    cells.push(cell);
    if (this.aloft > 0) cells.push(cell + grid.layer, ...grid.corners(cell + grid.layer));
    const found: Blueprint[] = [];
    for (const each of cells) for (const blueprint of this.allAt(each)) found.push(blueprint);
    return found;
  }

  isAnyBeside(cell: number): boolean {
    return this.grid.sides.some((side) => this.allAt(cell + side).length > 0) || this.allAt(cell).length > 1;
  }

  recountNear(cells: readonly number[]): void {
    const near = new Set<Blueprint>();
    for (const cell of this.rows.length > 0 ? cells : NOTHING)
      for (const blueprint of this.near(cell)) near.add(blueprint);
    for (const blueprint of near) this.recount(blueprint);
  }

  private plan(): { outlook: Outlook; shelves: Shelves } {
    if (this.planned) return this.planned;
    this.planned = { outlook: new Outlook(this.nav, this.rows, this.home), shelves: new Shelves(this.grid.bounds) };
    for (const blueprint of this.rows) this.recount(blueprint);
    return this.planned;
  }

  private enter(blueprint: Blueprint): void {
    if (blueprint.blocker !== null) this.sleepers.add(blueprint.blocker, blueprint);
    if (blueprint.at.level > 0) this.aloft++;
    this.recount(blueprint);
    this.revision++;
  }

  /** Ways up and upper floors go first, as they close nothing. Then storey by storey, and a block of walls from the inside out. */
  private rankOf(blueprint: Blueprint): number {
    const opensAWay = !isPaving(blueprint) && PIECES[blueprint.kind].passes !== 'nobody';
    return (
      TOP_BUILD_LEVEL + (opensAWay ? 1 : -blueprint.at.level) + this.outlook.depthOf(this.grid.index(blueprint.at))
    );
  }

  /** An unclaimed blueprint counts in every region that it could be built from. */
  private recount(blueprint: Blueprint): void {
    const { id, requiredItemType: type, at, blocker, urgent } = blueprint;
    this.planned?.shelves.remove(blueprint);
    if (this.claims.has(id)) return this.ledger.post(id, []);
    const isReady = blocker === null && isSupported(this.grid, blueprint);
    const slots = at.level > 0 ? [slotOf(EVERYWHERE, 'wanted', type)] : [];
    const regions = [NO_REGION];
    for (const stand of standsOf(this.grid, blueprint)) {
      const region = this.nav.region(stand);
      if (regions.includes(region)) continue;
      regions.push(region);
      if (at.level === 0) slots.push(slotOf(region, 'wanted', type));
      if (isReady) slots.push(slotOf(region, 'ready', type));
      if (isReady && urgent) slots.push(slotOf(region, 'urgent', type));
    }
    this.ledger.post(id, slots);
    if (isReady && regions.length > 1) this.planned?.shelves.add(blueprint, this.rankOf(blueprint));
  }
}
