import type { Tile } from '../core/tiles';
import { RAMP, SOLID } from '../nav/grid';
import type { Nav } from '../nav/nav';
import { isSolid, type Blueprint } from './pieces';

/**
 * The ground as it will be once every blueprint is built. Building a blueprint changes nothing here, which is what
 * keeps "outside" from flipping as walls rise.
 */
export class Outlook {
  /** For each ground cell, a number for the area that it will lie in; zero where it will be solid. */
  private readonly areas: Int32Array;
  /** For each ground cell that will be solid, the number of steps to ground that will not. */
  private readonly depths: Uint16Array;
  /** One cell of each area: the home's first, then from the largest down. */
  private readonly anchors: number[];

  constructor(
    private readonly nav: Nav,
    blueprints: readonly Blueprint[],
    home: Tile | null,
  ) {
    const { grid } = nav;
    const solid = new Uint8Array(grid.layer).map((_, index) => Number(grid.has(index, SOLID | RAMP)));
    for (const blueprint of blueprints) {
      if (blueprint.at.level === 0 && isSolid(blueprint)) solid[grid.index(blueprint.at)] = 1;
    }
    const isFree = (index: number): boolean => !solid[index] && grid.isOpen(index);

    this.areas = new Int32Array(grid.layer);
    const found: number[][] = [];
    for (let index = 0; index < grid.layer; index++) {
      if (this.areas[index] !== 0 || !isFree(index)) continue;
      this.areas[index] = found.length + 1;
      found.push(this.spread([index], this.areas, isFree, 0));
    }
    this.depths = new Uint16Array(grid.layer);
    this.spread(found.flat(), this.depths, (index) => solid[index] === 1, 1);

    const homeArea = home ? this.areas[grid.groundIndex(home)] : 0;
    const rank = (cells: number[]): number => (this.areas[cells[0]] === homeArea ? grid.layer : cells.length);
    this.anchors = found.sort((a, b) => rank(b) - rank(a)).map((cells) => cells[0]);
  }

  /** A cell of a region's outside: the dorm's side, or else its largest area. None if it will keep no ground. */
  anchorOf(region: number): number | undefined {
    for (const anchor of this.anchors) if (this.nav.region(anchor) === region) return anchor;
    return undefined;
  }

  /** Whether a cell is ground that no blueprint will cover or cut off. */
  isOutside(index: number): boolean {
    if (index >= this.areas.length || this.areas[index] === 0) return false;
    return this.areas[index] === this.areas[this.anchorOf(this.nav.region(index))!];
  }

  /** How many walls lie between a cell and open ground. */
  depthOf(index: number): number {
    return index < this.depths.length ? Math.max(0, this.depths[index] - 1) : 0;
  }

  /** Floods the ground from `cells`, giving each new cell the value of the one before it plus `increase`. */
  private spread(
    cells: number[],
    values: Int32Array | Uint16Array,
    enters: (i: number) => boolean,
    increase: number,
  ): number[] {
    for (const cell of cells) {
      for (const side of this.nav.grid.sides) {
        if (values[cell + side] !== 0 || !enters(cell + side)) continue;
        values[cell + side] = values[cell] + increase;
        cells.push(cell + side);
      }
    }
    return cells;
  }
}
