import { del, get, update } from 'idb-keyval';
import { nameUnlike } from '../../lib/core/names';
import { refuse } from '../../lib/core/result';
import { readGhost } from '../../lib/race/ghost';
import { MAX_SAVE_BYTES, parseSave, TOO_LARGE, type ParsedSave } from '../../lib/save/save';
import type { Season } from '../../lib/town/squalls';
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

/** Unlike `File.text`, a `FileReader` also reads what an editor saved as UTF-16. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    Object.assign(reader, { onload: () => resolve(reader.result as string), onerror: reject }).readAsText(file);
  });
}

export async function readSaveFile(file: File): Promise<ParsedSave> {
  if (file.size > MAX_SAVE_BYTES) return refuse(TOO_LARGE);
  const save = await textOf(file).then(parseSave, () => refuse('The file could not be read.'));
  return save.ok && save.world.mode === 'sketch' ? refuse('That is a test sketch, with no town to walk in.') : save;
}

export const downloadSave = (text: string, name: string): void =>
  download(new Blob([text], { type: 'application/json' }), `${name}.json`);

export function download(content: Blob, fileName: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: `fizz-and-mortar-${fileName}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A seed's Winter Rush has records of its own. */
export const courseOf = ({ seed, winter }: Season): string => (winter ? `winter:${seed}` : String(seed));
export const bestGhostOf = (map: Season): ReturnType<typeof readGhost> =>
  readGhost(readText(`ghost:${courseOf(map)}`) ?? '', map.seed);

/** Notes a Rush's time and its ghost, and returns the best time for its course, in ticks. An older best may have no ghost. */
export function recordRush(map: Season, ticks: number, ghost: string): number {
  const kept = bestGhostOf(map);
  if (!kept.ok || ticks < kept.ghost.splits.at(-1)!) writeText(`ghost:${courseOf(map)}`, ghost);
  const best = Math.min(ticks, Number(readText(`best:${courseOf(map)}`)) || Infinity);
  writeText(`best:${courseOf(map)}`, String(best));
  return best;
}
