import { Table } from '../core/collections';
import type { Grid } from '../nav/grid';
import type { Piece, PieceKind, Placement } from './pieces';

/** A cell has a place for one floor, and one for a piece of any other kind. */
const placeKey = (index: number, kind: PieceKind): number => index * 2 + Number(kind === 'floor');

/** A world's built pieces, by where they are. */
export class BuiltPieces extends Table<Piece> {
  constructor(
    pieces: Piece[],
    private readonly grid: Grid,
  ) {
    super(pieces, ({ at, kind }) => placeKey(grid.index(at), kind));
  }

  floorAt(index: number): Piece | undefined {
    return this.get(placeKey(index, 'floor'));
  }

  /** A cell's wall, ladder or ramp. */
  uprightAt(index: number): Piece | undefined {
    return this.get(placeKey(index, 'wall'));
  }

  inPlaceOf({ kind, at }: Placement): Piece | undefined {
    return this.get(placeKey(this.grid.index(at), kind));
  }
}
