import { createWorld } from '../../lib/game/createWorld';
import { dispatch } from '../../lib/game/dispatch';
import type { World } from '../../lib/game/world';
import { parseSave, serializeSave, whyUnfitToSave } from '../../lib/save/save';
import type { Mode } from '../../lib/town/modes';
import { resetBuilding } from '../build/buildMode';
import { resetBench } from '../state/bench';
import { currentGame, gameStore } from '../state/game';
import { resetRig } from '../state/rig';
import { announce, toast, useToasts } from '../state/toasts';
import { useUi, USUAL_CLOCK, type Trouble } from '../state/ui';
import { downloadSave, keepCopy, lastGoodCopy, newGameId, readGame, writeGame } from './library';
import { linkedGameId, options, showInAddress } from './options';
import { ownGame } from './ownership';

const AUTOSAVE_MS = 4000;

/** The game that this tab owns, and its text as last read or written here. */
let session: { id: string; world: World; stored: string | null; release: () => void } | null = null;
let opening = false;

function endSession(): void {
  session?.release();
  session = null;
}

function loseGame(gameId: string): void {
  if (session?.id !== gameId) return;
  endSession();
  useUi.setState({ trouble: { kind: 'takenOver', gameId } });
}

function report(problem?: string): boolean {
  useUi.setState({ saving: problem ? { problem } : 'saved' });
  return !problem;
}

/** Returns false if there is progress that could not be saved. */
function saveNow(): boolean {
  if (!session) return true;
  const { id, world, stored } = session;
  const text = serializeSave(world);
  if (text === stored) return report();
  const current = readGame(id);
  if (current !== null && current !== stored) {
    loseGame(id);
    return report('Not saved: another tab has newer progress.');
  }
  const flaw = whyUnfitToSave(world);
  if (flaw) return report(`The game is in a faulty state, so your last good save is kept. ${flaw}.`);
  void keepCopy(id, text);
  if (!writeGame(id, text)) return report("Not saved: the browser's storage is full or forbidden.");
  session.stored = text;
  return report();
}

/** Saves before the game is left. If that fails, it tells the player, who loses nothing unawares. */
export function isSafeToLeave(): boolean {
  const isSaved = saveNow();
  if (!isSaved) toast('This game is not saved. Export it, then leave it from the menu.', 'problem');
  return isSaved;
}

export function keepSaving(): void {
  setInterval(saveNow, AUTOSAVE_MS);
  addEventListener('pagehide', saveNow);
  document.addEventListener('visibilitychange', saveNow);
}

export function exportGame(): void {
  const { world } = currentGame();
  downloadSave(serializeSave(world), `${world.mode}-${world.seed}`);
}

/** Pauses, saves, and says what went wrong. */
export function stopFor(trouble: Trouble): void {
  saveNow();
  // Whatever stopped play first still holds, even after lost graphics have come back.
  useUi.setState((ui) => ({ trouble: ui.trouble && ui.trouble.kind !== 'contextLost' ? ui.trouble : trouble }));
}

async function findWorld(id: string, stored: string | null, fresh?: World): Promise<World | Trouble> {
  const linked = options.game && linkedGameId(options.game) === id ? createWorld(options.game) : undefined;
  if (stored === null)
    return fresh ?? linked ?? { kind: 'badLink', detail: 'This browser has no saved game by that name.' };
  const save = parseSave(stored);
  if (save.ok && save.world.mode !== 'sketch') return save.world;
  return {
    kind: 'damaged',
    gameId: id,
    detail: save.ok ? 'It has no town.' : save.reason,
    goodCopy: await lastGoodCopy(id),
  };
}

/** Opens a saved game, or with `fresh` starts one under an id that has no save. */
export async function openGame(
  id: string,
  { takeOver = false, fresh }: { takeOver?: boolean; fresh?: World } = {},
): Promise<void> {
  if (opening) return;
  opening = true;
  saveNow();
  endSession();
  const release = await ownGame(id, takeOver, { onAsked: saveNow, onLost: () => loseGame(id) });
  const stored = readGame(id);
  const finding = release ? findWorld(id, stored, fresh) : Promise.resolve<Trouble>({ kind: 'otherTab', gameId: id });
  const found = await finding.finally(() => (opening = false));
  if (!release || 'kind' in found) {
    release?.();
    return useUi.setState({ trouble: found as Trouble });
  }
  session = { id, world: found, stored, release };
  resetRig();
  resetBuilding();
  resetBench(found);
  useToasts.setState({ toasts: [] });
  gameStore.getState().open(found);
  currentGame().listeners.add(announce);
  useUi.setState({ screen: 'game', panel: null, trouble: null, ...USUAL_CLOCK, saving: 'untried' });
  showInAddress(id);
  saveNow();
  if (isSecureContext) void navigator.storage.persist().catch(() => false);
}

export const playAsNewGame = (world: World): Promise<void> => openGame(newGameId(), { fresh: world });
export const startGame = (mode: Mode, seed = Math.floor(Math.random() * 1e6)): Promise<void> =>
  playAsNewGame(createWorld({ seed, mode }));

/** The title screen has a town of its own at work behind it, unless the player has already begun a game. */
export function showBackdrop(): void {
  if (useUi.getState().screen !== 'title') return;
  const backdrop = createWorld({ seed: 3, mode: 'sandbox' });
  dispatch(backdrop, { type: 'jumpToFloor', floor: 8 });
  gameStore.getState().open(backdrop);
}

export function showTitle(): void {
  saveNow();
  endSession();
  useUi.setState({ screen: 'title', panel: null, trouble: null, ...USUAL_CLOCK });
  showBackdrop();
  showInAddress(null);
}
