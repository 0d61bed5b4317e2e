import type { Paint } from '../building/paints';
import { flagsOf, isWalling, type Drawing, type PieceKind } from '../building/pieces';
import { sameTile } from '../core/tiles';
import { nameOf, type ItemType } from '../items/items';
import { LADDER, RAMP } from '../nav/grid';

/** Something that a commission asks for, judged on the pieces of its plot. */
export interface Wish {
  words: string;
  isMet: (pieces: readonly Drawing[]) => boolean;
}

const countOf = (pieces: readonly Drawing[], test: (piece: Drawing) => unknown): number => pieces.filter(test).length;
const isUnderRoof = (pieces: readonly Drawing[], { at }: Drawing): boolean =>
  pieces.some((other) => other.kind === 'roof' && sameTile(other.at, at) && other.at.level > at.level);

export const some = (count: number, kind: PieceKind, words: string, leastLevel = 0): Wish => ({
  words,
  isMet: (pieces) => countOf(pieces, (piece) => piece.kind === kind && piece.at.level >= leastLevel) >= count,
});

export const sheltered = (kind: PieceKind, words: string): Wish => ({
  words,
  isMet: (pieces) => pieces.some((piece) => piece.kind === kind && isUnderRoof(pieces, piece)),
});

/** At least half of the walls. */
export const builtOf = (type: ItemType): Wish => ({
  words: `Walls mostly of ${nameOf(type).toLowerCase()}`,
  isMet(pieces) {
    const walls = pieces.filter(isWalling);
    return walls.length > 0 && 2 * countOf(walls, ({ requiredItemType }) => requiredItemType === type) >= walls.length;
  },
});

export const painted = (paint: Paint): Wish => ({
  words: `Something painted ${paint}`,
  isMet: (pieces) => pieces.some((piece) => piece.paint === paint),
});

/** A ladder or ramp on every level below this one. */
export const wayUpTo = (level: number): Wish => ({
  words: level > 1 ? `A way up to level ${level}` : 'A way up',
  isMet: (pieces) =>
    new Set(
      pieces.flatMap((piece) => (flagsOf(piece) & (LADDER | RAMP) && piece.at.level < level ? [piece.at.level] : [])),
    ).size === level,
});

export const both = (first: Wish, second: Wish): Wish => ({
  words: `${first.words}, and ${second.words.toLowerCase()}`,
  isMet: (pieces) => first.isMet(pieces) && second.isMet(pieces),
});
