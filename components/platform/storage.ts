import { SLUG } from '../../lib/save/save';

// localStorage, where a write is whole or not at all and is done before a closing page is gone. Any use of it may be forbidden.

export const storageKey = (name: string): string => `${SLUG}:${name}`;

function attempt<T>(action: (storage: Storage) => T, otherwise: T): T {
  try {
    return action(localStorage);
  } catch {
    return otherwise;
  }
}

export const readText = (name: string): string | null => attempt((storage) => storage.getItem(storageKey(name)), null);
export const removeText = (name: string): void => attempt((storage) => storage.removeItem(storageKey(name)), undefined);

/** Returns whether it was written. */
export function writeText(name: string, text: string): boolean {
  return attempt((storage) => {
    storage.setItem(storageKey(name), text);
    return true;
  }, false);
}

/** The rest of each name that starts this way. */
export function namesAfter(start: string): string[] {
  const prefix = storageKey(start);
  return attempt((storage) => Object.keys(storage), []).flatMap((key) =>
    key.startsWith(prefix) ? [key.slice(prefix.length)] : [],
  );
}
