import { Buckets, NumberedBuckets, Table } from '../core/collections';
import { copyCell, type Cell, type Tile } from '../core/tiles';
import { maskOf, type Item, type ItemType } from '../items/items';
import { Ledger } from '../items/ledger';
import { BLOCKED, type Grid } from '../nav/grid';
import { Nav } from '../nav/nav';
import { takeId, type Building, type Stockpile } from './building';
import { BuiltPieces } from './builtPieces';
import { blueprintEntry, itemEntry } from './ledgerEntries';
import { Outlook } from './outlook';
import { flagsOf, isPaving, type Blocker, type Blueprint, type Piece } from './pieces';
import { Shelves } from './shelves';

/** The one way to change a world's items, blueprints and pieces. It keeps the walk grid and every index in step. */
export class Site {
  readonly nav: Nav;
  readonly ledger = new Ledger();
  readonly items: Table<Item>;
  readonly blueprints: Table<Blueprint>;
  readonly pieces: BuiltPieces;
  readonly itemsAt: NumberedBuckets<Item>;
  /** For each cell, the types of its unclaimed items. */
  readonly freeTypes: Uint16Array;
  readonly stockpileAt = new Map<number, Stockpile>();
  /** The worker who has claimed each id. */
  readonly claims = new Map<number, number>();
  /** Counters that rise with every change, for whatever draws or caches these things. */
  readonly revisions = { paving: 0, structures: 0, blueprints: 0, items: 0, ground: 0 };
  blueprintsAloft = 0;

  private readonly blueprintIds: Float64Array;
  private readonly sleepers = new Buckets<Blueprint, Blocker>();
  private planned: { outlook: Outlook; shelves: Shelves } | null = null;

  /** `grid` has the terrain alone. `home` is the tile whose side of any wall is the outside. */
  constructor(
    readonly building: Building,
    readonly grid: Grid,
    readonly home: Tile | null,
  ) {
    for (const piece of building.pieces) grid.set(grid.index(piece.at), flagsOf(piece), true);
    this.nav = new Nav(grid);
    this.itemsAt = new NumberedBuckets(grid.size);
    this.freeTypes = new Uint16Array(grid.size);
    this.blueprintIds = new Float64Array(grid.size);
    this.pieces = new BuiltPieces(building.pieces, grid);
    this.items = new Table(building.items, (item) => item.id);
    this.blueprints = new Table(building.blueprints, (blueprint) => blueprint.id);
    for (const item of building.items) this.itemsAt.add(grid.index(item.at), item);
    for (const blueprint of building.blueprints) this.enter(blueprint);
    this.stockpilesChanged();
    this.plan();
  }

  get outlook(): Outlook {
    return this.plan().outlook;
  }

  get shelves(): Shelves {
    return this.plan().shelves;
  }

  blueprintAt(index: number): Blueprint | undefined {
    return this.blueprintIds[index] > 0 ? this.blueprints.get(this.blueprintIds[index]) : undefined;
  }

  /** The blueprint on a cell that may be off the map. */
  blueprintInCell(cell: Cell): Blueprint | undefined {
    return this.grid.contains(cell) ? this.blueprintAt(this.grid.index(cell)) : undefined;
  }

  /** A cell's flags once its blueprint, if it has one, is built. */
  plannedFlags(index: number): number {
    const blueprint = this.blueprintAt(index);
    return this.grid.flags[index] | (blueprint ? flagsOf(blueprint) : 0);
  }

  regionOf(cell: Cell): number {
    return this.nav.region(this.grid.index(cell));
  }

  isStored({ type, at }: Item): boolean {
    return type !== 'clay' && (this.stockpileAt.get(this.grid.index(at))?.accepts.includes(type) ?? false);
  }

  /** Gives an id to a worker, or with `null` releases it. */
  setClaim(id: number, workerId: number | null): void {
    if (workerId === null) this.claims.delete(id);
    else this.claims.set(id, workerId);
    const item = this.items.get(id);
    const blueprint = item ? undefined : this.blueprints.get(id);
    if (item) this.recountItem(item);
    if (blueprint) this.recountBlueprint(blueprint);
  }

  addItem(item: Item): void {
    this.items.add(item);
    this.itemsAt.add(this.grid.index(item.at), item);
    this.recountItem(item);
    this.revisions.items++;
  }

  makeItems(type: ItemType, count: number, at: Cell): void {
    for (let made = 0; made < count; made++) this.addItem({ id: takeId(this.building), type, at: copyCell(at) });
  }

  removeItem(item: Item): void {
    this.items.remove(item);
    this.itemsAt.remove(this.grid.index(item.at), item);
    this.ledger.post(item.id, []);
    this.refreshFreeTypes(this.grid.index(item.at));
    this.revisions.items++;
  }

  addBlueprint(blueprint: Blueprint): void {
    this.replan();
    this.blueprints.add(blueprint);
    this.enter(blueprint);
  }

  cancelBlueprint(blueprint: Blueprint): void {
    this.leave(blueprint);
    this.replan();
  }

  changeBlueprint(
    blueprint: Blueprint,
    change: Partial<Pick<Blueprint, 'requiredItemType' | 'urgent' | 'blocker'>>,
  ): void {
    if (blueprint.blocker !== null) this.sleepers.remove(blueprint.blocker, blueprint);
    Object.assign(blueprint, change);
    if (blueprint.blocker !== null) this.sleepers.add(blueprint.blocker, blueprint);
    this.recountBlueprint(blueprint);
    this.revisions.blueprints++;
  }

  /** Wakes the blueprints that sleep on one blocker, or with none given all of them. */
  wake(blocker?: Blocker): void {
    const sleeping = blocker === undefined ? this.sleepers.all() : this.sleepers.get(blocker).slice();
    for (const blueprint of sleeping) this.changeBlueprint(blueprint, { blocker: null });
  }

  buildPiece(blueprint: Blueprint, piece: Piece): void {
    this.leave(blueprint);
    this.wake(blueprint.id);
    this.pieces.add(piece);
    this.setFlags(this.grid.index(piece.at), flagsOf(piece), true);
    this.revisions[isPaving(piece) ? 'paving' : 'structures']++;
  }

  removePiece(piece: Piece): void {
    this.pieces.remove(piece);
    this.setFlags(this.grid.index(piece.at), flagsOf(piece), false);
    this.replan();
    this.revisions[isPaving(piece) ? 'paving' : 'structures']++;
  }

  /** Opens or closes ground: a gate moves, or an obstacle is cleared. */
  setBlocked(tiles: readonly Tile[], blocked: boolean): void {
    for (const tile of tiles) this.setFlags(this.grid.groundIndex(tile), BLOCKED, blocked);
    this.replan();
    this.revisions.ground++;
  }

  stockpilesChanged(): void {
    this.stockpileAt.clear();
    for (const stockpile of this.building.stockpiles) {
      for (const tile of stockpile.tiles) this.stockpileAt.set(this.grid.groundIndex(tile), stockpile);
    }
    for (const item of this.building.items) this.recountItem(item);
    this.revisions.ground++;
  }

  private plan(): { outlook: Outlook; shelves: Shelves } {
    if (this.planned) return this.planned;
    const { blueprints } = this.building;
    this.planned = { outlook: new Outlook(this.nav, blueprints, this.home), shelves: new Shelves(this.grid.bounds) };
    for (const blueprint of blueprints) this.recountBlueprint(blueprint);
    return this.planned;
  }

  /** What the finished ground will look like has changed, and with it why any blueprint sleeps. */
  private replan(): void {
    this.planned = null;
    this.wake();
  }

  private enter(blueprint: Blueprint): void {
    this.setPlanned(blueprint, true);
    if (blueprint.blocker !== null) this.sleepers.add(blueprint.blocker, blueprint);
    this.recountBlueprint(blueprint);
  }

  private leave(blueprint: Blueprint): void {
    this.setPlanned(blueprint, false);
    if (blueprint.blocker !== null) this.sleepers.remove(blueprint.blocker, blueprint);
    this.blueprints.remove(blueprint);
    this.ledger.post(blueprint.id, []);
    this.planned?.shelves.remove(blueprint);
  }

  private setPlanned(blueprint: Blueprint, on: boolean): void {
    const index = this.grid.index(blueprint.at);
    this.blueprintIds[index] = on ? blueprint.id : 0;
    this.grid.plan(index, flagsOf(blueprint), on);
    if (blueprint.at.level > 0) this.blueprintsAloft += on ? 1 : -1;
    this.revisions.blueprints++;
  }

  private setFlags(index: number, flags: number, on: boolean): void {
    const affected = new Set([this.blueprintAt(index + this.grid.layer)]);
    for (const cell of [index, ...this.nav.set(index, flags, on)]) {
      for (const item of this.itemsAt.get(cell)) this.recountItem(item);
      if (this.blueprintIds[cell] > 0) affected.add(this.blueprintAt(cell));
      for (const near of this.grid.around(cell)) if (this.blueprintIds[near] > 0) affected.add(this.blueprintAt(near));
    }
    for (const blueprint of affected) if (blueprint) this.recountBlueprint(blueprint);
  }

  private recountItem(item: Item): void {
    this.ledger.post(item.id, this.claims.has(item.id) ? [] : itemEntry(this.nav, item, this.isStored(item)));
    this.refreshFreeTypes(this.grid.index(item.at));
  }

  private refreshFreeTypes(index: number): void {
    this.freeTypes[index] = 0;
    for (const { id, type } of this.itemsAt.get(index)) if (!this.claims.has(id)) this.freeTypes[index] |= maskOf(type);
  }

  private recountBlueprint(blueprint: Blueprint): void {
    this.planned?.shelves.remove(blueprint);
    if (this.claims.has(blueprint.id)) return this.ledger.post(blueprint.id, []);
    const { slots, canStart } = blueprintEntry(this.nav, blueprint);
    this.ledger.post(blueprint.id, slots);
    if (canStart) this.planned?.shelves.add(blueprint, this.planned.outlook.depthOf(this.grid.index(blueprint.at)));
  }
}
