import type { World } from '../../lib/game/world';
import { serializeSave } from '../../lib/save/save';
import { downloadSave } from '../platform/files';
import { keepCopy, noteClock, readGame, writeGame } from '../platform/library';
import type { Ownership } from '../platform/ownership';
import { checkAndShelve, LARGE_SAVE, type Checked } from '../platform/shelving';
import { currentGame } from '../state/game';
import { toast } from '../state/toasts';
import { useUi, type Trouble } from '../state/ui';

const AUTOSAVE_MS = 4000;

/** The game that this tab owns, and its text as last read or written here. */
interface Owned {
  id: string;
  world: World;
  stored: string | null;
  /** The save that this tab last wrote, before any deflating. */
  text?: string;
  /** Whether that was written aside, after a stall, and has still to take the save's own place. */
  isAside?: boolean;
  ownership: Ownership;
}

let owned: Owned | null = null;

export const ownedGameId = (): string | undefined => owned?.id;

/** Saves this game from now on, or with `null` lets go of the one before. */
export function saveFromNowOn(next: Owned | null): void {
  owned?.ownership.release();
  owned = next;
}

export function loseGame(gameId: string): void {
  if (owned?.id !== gameId) return;
  saveFromNowOn(null);
  useUi.setState({ trouble: { kind: 'takenOver', gameId }, saving: 'untried' });
}

function report(problem?: string): boolean {
  useUi.setState({ saving: problem ? { problem } : 'saved' });
  return !problem;
}

function write(game: Owned, text: string, checked: Checked): boolean {
  const { id, ownership } = game;
  const current = readGame(id);
  if (current !== null && current !== game.stored) {
    loseGame(id);
    return report('Not saved: another tab has newer progress.');
  }
  if ('flaw' in checked)
    return report(`The game is in a faulty state, so your last good save is kept. ${checked.flaw}.`);
  const { stored } = checked;
  if (ownership.isSure()) void keepCopy(id, stored);
  if (!writeGame(id, stored, ownership.isSure()))
    return report("Not saved: the browser's storage is full or forbidden.");
  Object.assign(game, { stored, text, isAside: !ownership.isSure() });
  return report();
}

/** `null` once it has failed. */
let worker: Worker | null | undefined;
/** Where the worker's answer will come. Closing it drops a save that a later one has overtaken. */
let pending: MessagePort | undefined;

/** Returns false if there is no worker to leave it to. */
function writeLater(game: Owned, text: string): boolean {
  try {
    if (worker === undefined)
      worker = new Worker(new URL('../platform/saveWorker.ts', import.meta.url), { type: 'module' });
  } catch {
    worker = null;
  }
  if (!worker) return false;
  const { port1, port2 } = new MessageChannel();
  worker.onerror = () => (worker = null);
  worker.postMessage(text, [port2]);
  pending = port1;
  port1.onmessage = ({ data }: MessageEvent<Checked>) => {
    if (pending === port1 && game === owned) write(game, text, data);
    if (pending === port1) pending = undefined;
    port1.close();
  };
  return true;
}

function save(canWait: boolean): boolean {
  if (!owned) return true;
  const text = serializeSave(owned.world);
  const isWorkerBusy = pending !== undefined;
  pending?.close();
  pending = undefined;
  if (text === (owned.text ?? owned.stored) && !(owned.isAside && owned.ownership.isSure())) return report();
  if (canWait && !isWorkerBusy && text.length >= LARGE_SAVE && writeLater(owned, text)) return true;
  return write(owned, text, checkAndShelve(owned.world, text));
}

/** Returns false if there is progress that could not be saved. */
export const saveNow = (): boolean => save(false);

/** After a stall, this first finds out whether the game is still ours. A hidden page may be frozen, so it cannot wait. */
function saveWhenSure(): void {
  if (owned && !owned.ownership.isSure()) void owned.ownership.confirm().then(() => save(!document.hidden));
  else save(!document.hidden);
}

/** Saves before the game is left. If that fails, it tells the player, who loses nothing unawares. */
export function isSafeToLeave(cause = ''): boolean {
  const isSaved = saveNow();
  if (!isSaved) toast(`${cause} This tab has the only copy of its game. Export it before you leave.`.trim(), 'problem');
  return isSaved;
}

export function keepSaving(): void {
  setInterval(saveWhenSure, AUTOSAVE_MS);
  document.addEventListener('visibilitychange', saveWhenSure);
  addEventListener('pagehide', saveNow);
  useUi.subscribe(({ isStopped }, before) => {
    if (owned && isStopped !== before.isStopped) noteClock(owned.id, isStopped);
  });
}

export function exportGame(): void {
  const { world } = currentGame();
  downloadSave(serializeSave(world), `${world.mode}-${world.seed}`);
}

/** Pauses, saves, and says what went wrong. */
export function stopFor(trouble: Trouble): void {
  if (saveNow() && owned?.isAside) saveWhenSure();
  // Whatever stopped play first still holds, even after lost graphics have come back.
  useUi.setState((ui) => ({ trouble: ui.trouble && ui.trouble.kind !== 'contextLost' ? ui.trouble : trouble }));
}
