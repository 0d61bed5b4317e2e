import { del, get, update } from 'idb-keyval';
import { nameUnlike } from '../../lib/core/names';
import { parseSave, type ParsedSave } from '../../lib/save/save';
import { unshelve } from './shelving';
import { namesAfter, readText, removeText, storageKey, writeText } from './storage';

// The player's saved games. The newest save of each is in localStorage, and its older copies are in IndexedDB.

const OLDER_COPIES = 3;
const COPY_GAP_MS = 2 * 60_000;

export interface Copy {
  text: string;
  savedAt: number;
}

export interface Entry {
  id: string;
  name: string | null;
  savedAt: number;
  save: ParsedSave;
}

const copiesKey = (id: string): string => storageKey(`copies:${id}`);

export const newGameId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
const savedAtOf = (id: string): number => Number(readText(`savedAt:${id}`));
/** Where a tab writes when it may have lost the game. The name ties it to the save that it follows, so it hides no newer one. */
const unsureName = (id: string): string => `unsure:${id}:${savedAtOf(id)}`;

export const readGame = (id: string): string | null => readText(unsureName(id)) ?? readText(`game:${id}`);
export const saveTextOf = (id: string): string => unshelve(readGame(id) ?? '');

export function listGames(): Entry[] {
  return namesAfter('game:')
    .map((id) => ({ id, name: readText(`name:${id}`), savedAt: savedAtOf(id), save: parseSave(saveTextOf(id)) }))
    .sort((a, b) => b.savedAt - a.savedAt);
}

function removeUnsure(id: string): void {
  for (const savedAt of namesAfter(`unsure:${id}:`)) removeText(`unsure:${id}:${savedAt}`);
}

/** Returns whether the save was written. */
export function writeGame(id: string, text: string, isSureOwner: boolean): boolean {
  if (!isSureOwner && readText(`game:${id}`) !== null) return writeText(unsureName(id), text);
  if (!writeText(`game:${id}`, text)) return false;
  removeUnsure(id);
  writeText(`savedAt:${id}`, String(Date.now()));
  return true;
}

/** Gives a game that has no name one that no other has. */
export function nameGame(id: string, name: string): void {
  const taken = namesAfter('name:').map((other) => readText(`name:${other}`));
  if (readText(`name:${id}`) === null) writeText(`name:${id}`, nameUnlike(taken, name));
}

export const isClockStopped = (id: string): boolean => readText(`stopped:${id}`) !== null;

export function noteClock(id: string, isStopped: boolean): void {
  if (isStopped) writeText(`stopped:${id}`, '');
  else removeText(`stopped:${id}`);
}

const copiedAt = new Map<string, number>();

/** Adds a save to a game's older copies if the last is minutes old. They are a spare, so a failure here stops nothing. */
export async function keepCopy(id: string, text: string): Promise<void> {
  const savedAt = Date.now();
  if (savedAt - (copiedAt.get(id) ?? 0) < COPY_GAP_MS) return;
  copiedAt.set(id, savedAt);
  try {
    await update<Copy[]>(copiesKey(id), (copies = []) =>
      savedAt - (copies.at(0)?.savedAt ?? 0) < COPY_GAP_MS
        ? copies
        : [{ text, savedAt }, ...copies].slice(0, OLDER_COPIES),
    );
  } catch {
    copiedAt.delete(id);
  }
}

export async function lastGoodCopy(id: string): Promise<Copy | null> {
  try {
    const copies = await get<Copy[]>(copiesKey(id));
    return (
      copies?.map((copy) => ({ ...copy, text: unshelve(copy.text) })).find(({ text }) => parseSave(text).ok) ?? null
    );
  } catch {
    return null;
  }
}

export function deleteGame(id: string): void {
  for (const note of ['game', 'savedAt', 'name', 'stopped']) removeText(`${note}:${id}`);
  removeUnsure(id);
  void del(copiesKey(id)).catch(() => undefined);
}
