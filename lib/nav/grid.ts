import { inArea, SIDES, TOP_BUILD_LEVEL, type Area, type Cell, type Tile } from '../core/tiles';

// What a cell holds. A floor has one flag, and whatever stands in the cell has the others.
export const FLOOR = 1;
export const LADDER = 2;
const ON_WALL = 4;
const ON_LADDER = 8;
const GROUND = 16;
/** Encloses a room, bears what is above it, and can be walked on. */
export const WALL = 32;
export const RAMP = 64;
const FACING_SHIFT = 7;
const FACING = 3 << FACING_SHIFT;
/** Ground that is not the player's to build on. */
export const BLOCKED = 512;
/** Nobody passes. */
export const SOLID = 1024;
/** Roofs the cell below, and holds up its neighbours. */
export const COVER = 2048;
export const OPAQUE = 4096;

const FOOTING = FLOOR | LADDER | ON_WALL | ON_LADDER | GROUND;
export const LINKING = LADDER | ON_LADDER | RAMP;
const LAYERS = TOP_BUILD_LEVEL + 2;

export const facingFlags = (facing: number): number => facing << FACING_SHIFT;
const flagsAbove = (flags: number): number => (flags & WALL ? ON_WALL : 0) | (flags & LADDER ? ON_LADDER : 0);

/** The most cells that one cell can lead to. */
export const MAX_NEIGHBOURS = 16;

/**
 * Where one can stand. A cell is known by its index into flat arrays, which have a blocked rim so that no look at a
 * neighbour needs a bounds check. Indexes depend on the bounds, so they are never saved.
 */
export class Grid {
  readonly width: number;
  /** The number of cells in a level; adding it to an index goes up one. */
  readonly layer: number;
  readonly size: number;
  readonly flags: Uint16Array;
  /** Index offsets of the four sides, in the order of `FACINGS`. */
  readonly sides: readonly number[];

  constructor(readonly bounds: Area) {
    this.width = bounds.width + 2;
    this.layer = this.width * (bounds.depth + 2);
    this.size = this.layer * LAYERS;
    this.flags = new Uint16Array(this.size);
    this.sides = SIDES.map(({ x, z }) => x + z * this.width);
    for (let row = 1; row <= bounds.depth; row++) {
      this.flags.fill(GROUND, row * this.width + 1, (row + 1) * this.width - 1);
    }
  }

  contains(cell: Cell): boolean {
    const whole = Number.isInteger(cell.x) && Number.isInteger(cell.z) && Number.isInteger(cell.level);
    return whole && inArea(this.bounds, cell) && cell.level >= 0 && cell.level < LAYERS;
  }

  groundIndex(tile: Tile): number {
    return (tile.z - this.bounds.z + 1) * this.width + tile.x - this.bounds.x + 1;
  }

  index(cell: Cell): number {
    return cell.level * this.layer + this.groundIndex(cell);
  }

  /** Columns and rows count from the rim, so only their differences mean anything outside this class. */
  column(index: number): number {
    return index % this.width;
  }

  row(index: number): number {
    return ((index < this.layer ? index : index % this.layer) / this.width) | 0;
  }

  level(index: number): number {
    return index < this.layer ? 0 : (index / this.layer) | 0;
  }

  cell(index: number): Cell {
    return {
      x: this.column(index) + this.bounds.x - 1,
      z: this.row(index) + this.bounds.z - 1,
      level: this.level(index),
    };
  }

  has(index: number, flags: number): boolean {
    return (this.flags[index] & flags) !== 0;
  }

  /** Adds or removes what a cell holds, along with the footing that it gives the cell above. */
  set(index: number, flags: number, on: boolean): void {
    this.switchFlags(index, flags, on);
    this.switchFlags(index + this.layer, flagsAbove(flags), on);
  }

  /** Whether a cell is level footing with nothing in the way. */
  isOpen(index: number): boolean {
    const flags = this.flags[index];
    return (flags & (SOLID | RAMP | BLOCKED)) === 0 && (flags & FOOTING) !== 0;
  }

  isStandable(index: number): boolean {
    return this.isOpen(index) || this.has(index, RAMP);
  }

  /** The side that a ramp rises towards, or -1 where there is none. */
  rampFacing(index: number): number {
    return index >= 0 && this.has(index, RAMP) ? (this.flags[index] & FACING) >> FACING_SHIFT : -1;
  }

  /** Writes the cells that a standable cell leads to, diagonals aside, and returns how many there are. */
  neighbours(index: number, out: Int32Array): number {
    let count = this.links(index, out);
    if (this.has(index, RAMP)) return count;
    for (let side = 0; side < 4; side++) {
      if (this.isOpen(index + this.sides[side])) out[count++] = index + this.sides[side];
    }
    return count;
  }

  /** Writes the cells reached from here by ladder or ramp, and returns how many there are. Each link goes both ways. */
  links(index: number, out: Int32Array): number {
    const { layer, sides } = this;
    const facing = this.rampFacing(index);
    let count = 0;
    if (facing >= 0) {
      const foot = index - sides[facing];
      const head = index + sides[facing] + layer;
      if (this.isOpen(foot)) out[count++] = foot;
      if (this.rampFacing(foot - layer) === facing) out[count++] = foot - layer;
      if (this.isOpen(head) || this.rampFacing(head) === facing) out[count++] = head;
      return count;
    }
    const flags = this.flags[index];
    if (flags & LADDER && this.isOpen(index + layer)) out[count++] = index + layer;
    if (flags & ON_LADDER && this.isOpen(index - layer)) out[count++] = index - layer;
    for (let side = 0; side < 4; side++) {
      const beside = index + sides[side];
      if (this.rampFacing(beside) === side) out[count++] = beside;
      if (this.rampFacing(beside - layer) === (side ^ 2)) out[count++] = beside - layer;
    }
    return count;
  }

  /** The cells on a cell's four sides, on its level and the ones above and below: all that is within arm's reach. */
  around(index: number): number[] {
    const cells: number[] = [];
    const top = Math.min(index + this.layer, this.size - 1);
    for (let middle = index < this.layer ? index : index - this.layer; middle <= top; middle += this.layer) {
      for (let side = 0; side < 4; side++) cells.push(middle + this.sides[side]);
    }
    return cells;
  }

  /** The four cells that touch only a cell's corners, on its level. */
  corners(index: number): number[] {
    return this.sides.map((side, n) => index + side + this.sides[(n + 1) % 4]);
  }

  private switchFlags(index: number, flags: number, on: boolean): void {
    this.flags[index] = on ? this.flags[index] | flags : this.flags[index] & ~flags;
  }
}
