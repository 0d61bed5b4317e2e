import { copyCell, type Cell, type Tile } from '../core/tiles';
import { Claims } from '../items/claims';
import type { ItemType } from '../items/items';
import { Ledger } from '../items/ledger';
import { LooseItems } from '../items/looseItems';
import { Stockpiles } from '../items/stockpiles';
import { BLOCKED, OPAQUE, type Grid } from '../nav/grid';
import { Nav } from '../nav/nav';
import { Blueprints } from './blueprints';
import type { Building } from './building';
import { Foresight } from './foresight';
import type { Outlook } from './outlook';
import { dressingOf, flagsOf, isPaving, type Blueprint, type Piece } from './pieces';
import { Placed } from './placed';

/** The ground and all that is on it. Changes to the ground go through here, which keeps every index in step. */
export class Site {
  readonly nav: Nav;
  readonly claims = new Claims();
  readonly ledger = new Ledger();
  readonly stockpiles: Stockpiles;
  readonly items: LooseItems;
  readonly pieces: Placed<Piece>;
  readonly blueprints: Blueprints;

  /** Counters that rise with every change, for whatever draws or caches these things. */
  readonly revisions = { paving: 0, structures: 0, ground: 0 };

  private madeForesight: Foresight | undefined;

  /** `grid` has the terrain alone. `home` is the tile whose side of any wall is the outside. */
  constructor(
    readonly building: Building,
    readonly grid: Grid,
    readonly home: Tile | null,
  ) {
    for (const piece of building.pieces) grid.set(grid.index(piece.at), flagsOf(piece), true);
    this.nav = new Nav(grid);

    this.stockpiles = new Stockpiles(building, grid, (tiles) => {
      this.recountItems(tiles.map((tile) => grid.groundIndex(tile)));
      this.revisions.ground++;
    });
    this.items = new LooseItems(building, this.nav, this.claims, this.ledger, (item) => this.stockpiles.holds(item));
    this.pieces = new Placed(building.pieces, grid);
    this.blueprints = new Blueprints(building.blueprints, this.nav, this.claims, this.ledger, home);
  }

  get outlook(): Outlook {
    return this.blueprints.outlook;
  }

  /** It needs a second grid, which a game with nothing aloft never does. */
  get foresight(): Foresight {
    return (this.madeForesight ??= new Foresight(this.nav));
  }

  regionOf(cell: Cell): number {
    return this.nav.region(this.grid.index(cell));
  }

  /** A piece that it takes the place of leaves its item at `spoil`. */
  build(blueprint: Blueprint, itemType: ItemType, spoil: () => Cell): void {
    const { id, kind, at, facing } = blueprint;
    const piece = { id, kind, at: copyCell(at), facing, itemType, ...dressingOf(blueprint) };
    const replaced = this.pieces.inPlaceOf(blueprint);
    if (replaced) this.removePiece(replaced);
    this.blueprints.remove(blueprint);
    this.pieces.add(piece);
    this.setFlags(this.grid.index(piece.at), flagsOf(piece), true);
    this.touch(piece);
    if (replaced) this.items.make(replaced.itemType, 1, spoil());
  }

  removePiece(piece: Piece): void {
    this.pieces.remove(piece);
    this.blueprints.replan();
    this.setFlags(this.grid.index(piece.at), flagsOf(piece), false);
    this.touch(piece);
  }

  /** Notes that a piece looks different. */
  touch(piece: Piece): void {
    this.revisions[isPaving(piece) ? 'paving' : 'structures']++;
  }

  /** Opens or closes ground: an obstacle is cleared, or a gate moves, which can be seen through. */
  setBlocked(tiles: readonly Tile[], blocked: boolean): void {
    for (const tile of tiles) this.setFlags(this.grid.groundIndex(tile), blocked ? BLOCKED : BLOCKED | OPAQUE, blocked);
    this.blueprints.replan();
    this.revisions.ground++;
  }

  private setFlags(index: number, flags: number, on: boolean): void {
    const relabelled = this.nav.set(index, flags, on);
    this.recountItems(relabelled);
    this.blueprints.recountNear([index, ...relabelled]);
  }

  private recountItems(cells: readonly number[]): void {
    for (const cell of cells) for (const item of this.items.at(cell)) this.items.recount(item);
  }
}
