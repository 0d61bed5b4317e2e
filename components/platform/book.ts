import { nameUnlike } from '../../lib/core/names';
import { namesAfter, readText, removeText, writeText } from './storage';

// The book of designs, which every game shares. Each has a key of its own, so two tabs never overwrite each other's.

export interface Page {
  name: string;
  design: string;
}

export const MAX_DESIGN_NAME = 32;

export const readBook = (): Page[] =>
  namesAfter('design:')
    .sort()
    .map((name) => ({ name, design: readText(`design:${name}`) ?? '' }));

/** Returns whether it was written. It never replaces another design. */
export function addToBook(wanted: string, design: string): boolean {
  const taken = readBook()
    .filter((page) => page.design !== design)
    .map(({ name }) => name);
  return writeText(`design:${nameUnlike(taken, wanted, MAX_DESIGN_NAME)}`, design);
}

export const removeFromBook = (name: string): void => removeText(`design:${name}`);
