import { clamp, NumberedBuckets, type ById } from '../core/collections';
import type { Area, Cell } from '../core/tiles';
import { REQUIREMENTS, type Requirement } from '../items/items';
import type { Blueprint } from './pieces';

const CHUNK_TILES = 8;

interface Shelf {
  count: number;
  chunks: NumberedBuckets<Blueprint>;
}

const laneOf = (type: Requirement, urgent: boolean): number => REQUIREMENTS.indexOf(type) * 2 + Number(urgent);

/** The blueprints that are ready to be started, sorted so that the one to serve is found without looking at all. */
export class Shelves {
  /** By requirement and urgency, then by depth. */
  private readonly lanes: (Shelf | undefined)[][] = Array.from({ length: REQUIREMENTS.length * 2 }, () => []);
  private readonly shelfOf: ById<Shelf> = [];
  private readonly columns: number;
  private readonly rows: number;

  constructor(private readonly bounds: Area) {
    this.columns = Math.ceil(bounds.width / CHUNK_TILES);
    this.rows = Math.ceil(bounds.depth / CHUNK_TILES);
  }

  add(blueprint: Blueprint, rank: number): void {
    const lane = this.lanes[laneOf(blueprint.requiredItemType, blueprint.urgent)];
    const shelf = (lane[rank] ??= { count: 0, chunks: new NumberedBuckets(this.columns * this.rows) });
    shelf.count++;
    shelf.chunks.add(this.chunkOf(blueprint.at), blueprint);
    this.shelfOf[blueprint.id] = shelf;
  }

  remove(blueprint: Blueprint): void {
    const shelf = this.shelfOf[blueprint.id];
    if (!shelf) return;
    shelf.count--;
    shelf.chunks.remove(this.chunkOf(blueprint.at), blueprint);
    this.shelfOf[blueprint.id] = undefined;
  }

  /** Of the blueprints that pass the test, the one of the highest rank, and then the nearest as the crow flies. */
  pick(type: Requirement, urgent: boolean, from: Cell, test: (blueprint: Blueprint) => boolean): Blueprint | undefined {
    const lane = this.lanes[laneOf(type, urgent)];
    for (let rank = lane.length; rank-- > 0;) {
      const shelf = lane[rank];
      const found = shelf && this.nearestPassing(shelf, from, test);
      if (found) return found;
    }
    return undefined;
  }

  /** The test is dear and seldom fails, so it is put only to the nearest, and to the rest if that fails. */
  private nearestPassing(shelf: Shelf, from: Cell, test: (blueprint: Blueprint) => boolean): Blueprint | undefined {
    const nearest = this.nearest(shelf, from);
    return !nearest || test(nearest) ? nearest : this.nearest(shelf, from, test);
  }

  private nearest(shelf: Shelf, from: Cell, test?: (blueprint: Blueprint) => boolean): Blueprint | undefined {
    const column = this.chunkOf(from) % this.columns;
    const row = Math.floor(this.chunkOf(from) / this.columns);
    let best: Blueprint | undefined;
    let bestSquare = Infinity;
    let unseen = shelf.count;
    for (let ring = 0; unseen > 0 && (Math.max(0, ring - 1) * CHUNK_TILES) ** 2 < bestSquare; ring++) {
      for (let z = Math.max(0, row - ring); z <= Math.min(this.rows - 1, row + ring); z++) {
        const stride = Math.abs(z - row) === ring ? 1 : 2 * ring;
        for (let x = column - ring; x <= column + ring; x += stride) {
          if (x < 0 || x >= this.columns || this.leastSquare(from, x, z) > bestSquare) continue;
          for (const blueprint of shelf.chunks.get(z * this.columns + x)) {
            unseen--;
            const { at, id } = blueprint;
            const square = (at.x - from.x) ** 2 + (at.z - from.z) ** 2 + (at.level - from.level) ** 2;
            if (square > bestSquare || (square === bestSquare && id > best!.id) || (test && !test(blueprint))) continue;
            best = blueprint;
            bestSquare = square;
          }
        }
      }
    }
    return best;
  }

  /** The square of the distance to the nearest tile of a chunk. */
  private leastSquare(from: Cell, column: number, row: number): number {
    const dx = from.x - this.bounds.x - column * CHUNK_TILES;
    const dz = from.z - this.bounds.z - row * CHUNK_TILES;
    return (dx - clamp(dx, 0, CHUNK_TILES - 1)) ** 2 + (dz - clamp(dz, 0, CHUNK_TILES - 1)) ** 2;
  }

  private chunkOf({ x, z }: Cell): number {
    return (((z - this.bounds.z) / CHUNK_TILES) | 0) * this.columns + (((x - this.bounds.x) / CHUNK_TILES) | 0);
  }
}
