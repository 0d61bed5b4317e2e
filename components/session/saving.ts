import type { World } from '../../lib/game/world';
import { serializeSave, whyUnfitToSave } from '../../lib/save/save';
import { downloadSave, keepCopy, noteClock, readGame, writeGame } from '../platform/library';
import type { Ownership } from '../platform/ownership';
import { currentGame } from '../state/game';
import { toast } from '../state/toasts';
import { useUi, type Trouble } from '../state/ui';

const AUTOSAVE_MS = 4000;

/** The game that this tab owns, and its text as last read or written here. */
interface Owned {
  id: string;
  world: World;
  stored: string | null;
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

/** Returns false if there is progress that could not be saved. */
export function saveNow(): boolean {
  if (!owned) return true;
  const { id, world, stored, ownership } = owned;
  const text = serializeSave(world);
  if (text === stored && !(owned.isAside && ownership.isSure())) return report();
  const current = readGame(id);
  if (current !== null && current !== stored) {
    loseGame(id);
    return report('Not saved: another tab has newer progress.');
  }
  const flaw = whyUnfitToSave(world);
  if (flaw) return report(`The game is in a faulty state, so your last good save is kept. ${flaw}.`);
  if (ownership.isSure()) void keepCopy(id, text);
  if (!writeGame(id, text, ownership.isSure())) return report("Not saved: the browser's storage is full or forbidden.");
  Object.assign(owned, { stored: text, isAside: !ownership.isSure() });
  return report();
}

/** After a stall, this first finds out whether the game is still ours. */
function saveWhenSure(): void {
  if (owned && !owned.ownership.isSure()) void owned.ownership.confirm().then(saveNow);
  else saveNow();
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
