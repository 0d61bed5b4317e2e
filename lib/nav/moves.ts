import { FLOOR, LINKING, RAMP, type Grid } from './grid';

/** The eight directions, clockwise from north. Odd ones are diagonal. */
const DX = [0, 1, 1, 1, 0, -1, -1, -1];
const DZ = [-1, -1, 0, 1, 1, 1, 0, -1];

/** Marks a cell with a ladder, a ramp or the edge of paving within one step, where a search must look every way. */
export const JUNCTION = 256;
const PAVED = 1024;

// 577/408 is so close to the root of two that whole-number costs rank walks as their true lengths do.
export const STRAIGHT_COST = 408 * 3;
export const DIAGONAL_COST = 577 * 3;
export const CLIMB_COST = STRAIGHT_COST * 1.5;
export const PAVING_SPEED = 1.5;

export const EVERY_WAY = 255;
export const bit = (direction: number): number => 1 << (direction & 7);
export const firstDirection = (ways: number): number => 31 - Math.clz32(ways & -ways);
export const lengthOf = (direction: number): number =>
  STRAIGHT_COST + (direction & 1) * (DIAGONAL_COST - STRAIGHT_COST);

/** The cost of a walk across open ground. */
export function openCost(dx: number, dz: number): number {
  const [across, down] = [Math.abs(dx), Math.abs(dz)];
  return STRAIGHT_COST * Math.max(across, down) + (DIAGONAL_COST - STRAIGHT_COST) * Math.min(across, down);
}

/** On plain ground, a walk need turn only round a corner: towards a side that was shut on the cell behind. */
function waysAfter(direction: number, behind: number): number {
  if (direction & 1) return bit(direction - 1) | bit(direction) | bit(direction + 1);
  const left = behind & bit(direction - 2) ? 0 : bit(direction - 2) | bit(direction - 1);
  const right = behind & bit(direction + 2) ? 0 : bit(direction + 2) | bit(direction + 1);
  return left | bit(direction) | right;
}
const WAYS_AFTER = Uint8Array.from({ length: 8 << 8 }, (_, n) => waysAfter(n >> 8, n & EVERY_WAY));

/** For each cell, one bit for each direction that can be walked without cutting a corner. */
export class Moves {
  readonly bits: Uint16Array;
  readonly offsets: Int32Array;

  constructor(private readonly grid: Grid) {
    this.bits = new Uint16Array(grid.size);
    this.offsets = Int32Array.from(DX, (dx, direction) => dx + DZ[direction] * grid.width);
    for (let index = 0; index < grid.size; index++) if (grid.flags[index] !== 0) this.bits[index] = this.read(index);
  }

  /** Catches up after the flags of a cell and the one above changed. */
  refresh(index: number): void {
    for (const middle of [index, index + this.grid.layer]) {
      this.bits[middle] = this.read(middle);
      for (const offset of this.offsets) this.bits[middle + offset] = this.read(middle + offset);
    }
  }

  /** The time that a step of this length onto a cell takes. */
  cost(length: number, onto: number): number {
    return this.bits[onto] & PAVED ? (length / PAVING_SPEED) | 0 : length;
  }

  /** The directions worth trying from a cell entered this way. Any other cell is reached as quickly without it. */
  waysOn(index: number, direction: number): number {
    const bits = this.bits[index];
    const behind = this.bits[index - this.offsets[direction]] & EVERY_WAY;
    return bits & (bits & JUNCTION ? EVERY_WAY : WAYS_AFTER[(direction << 8) | behind]);
  }

  linkCost(from: number, onto: number): number {
    return this.cost(Math.abs(onto - from) <= this.grid.width ? STRAIGHT_COST : CLIMB_COST, onto);
  }

  private read(index: number): number {
    const { grid, offsets } = this;
    const { flags, layer } = grid;
    const paved = grid.has(index, FLOOR) ? PAVED : 0;
    if (!grid.isOpen(index)) return grid.has(index, RAMP) ? JUNCTION | paved : 0;
    let open = 0;
    let unusual = flags[index] & LINKING;
    for (let direction = 0; direction < 8; direction++) {
      const beside = index + offsets[direction];
      if (grid.isOpen(beside)) {
        open |= 1 << direction;
        unusual |= (flags[beside] ^ flags[index]) & FLOOR;
      }
      unusual |= (flags[beside] & RAMP) | (beside >= layer ? flags[beside - layer] & RAMP : 0);
    }
    const bothSides = (open << 1) & ((open >> 1) | (open << 7));
    return (open & (0b01010101 | bothSides)) | (unusual ? JUNCTION : 0) | paved;
  }
}
