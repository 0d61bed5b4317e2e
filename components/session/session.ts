import { cropped, readDesign, textOf, type Design } from '../../lib/building/designs';
import { dispatch } from '../../lib/game/dispatch';
import type { World } from '../../lib/game/world';
import { parseSave } from '../../lib/save/save';
import { isFinished } from '../../lib/tower/tower';
import { has, MODE_RULES, type Mode } from '../../lib/town/modes';
import { createWorld } from '../../lib/worlds/createWorld';
import { showroomFor } from '../../lib/worlds/showroom';
import { isClockStopped, lastGoodCopy, nameGame, newGameId, readGame } from '../platform/library';
import { linkedGameId, showInAddress } from '../platform/options';
import { ownGame } from '../platform/ownership';
import { readOptions } from '../platform/readOptions';
import { unshelve } from '../platform/shelving';
import { announce } from '../state/announcements';
import { resetBench } from '../state/bench';
import { currentGame, gameStore } from '../state/game';
import { resetRig, turnCamera, zoomCamera } from '../state/rig';
import { findRival } from '../state/rival';
import { toast, useToasts } from '../state/toasts';
import { AS_A_GAME_OPENS, useUi, type Trouble } from '../state/ui';
import { resetBuilding } from '../tools/buildMode';
import { isSafeToLeave, loseGame, ownedGameId, saveFromNowOn, saveNow } from './saving';

// Opening and leaving games.

interface Opening {
  takeOver?: boolean;
  /** A game to play under this id, in place of any that is saved there. */
  fresh?: World;
  name?: string;
}

let isOpening = false;

const isRaceOver = (world: World): boolean => has(world, 'race') && isFinished(world.tower);

async function findWorld(id: string, stored: string | null): Promise<World | Trouble> {
  const { game: link } = readOptions(location.search);
  const linked = link && linkedGameId(link) === id ? createWorld(link) : undefined;
  if (stored === null) return linked ?? { kind: 'badLink', detail: 'This browser has no saved game by that name.' };
  const save = parseSave(unshelve(stored));
  if (save.ok && save.world.mode !== 'sketch') return linked && isRaceOver(save.world) ? linked : save.world;
  return {
    kind: 'damaged',
    gameId: id,
    detail: save.ok ? 'It has no town.' : save.reason,
    goodCopy: await lastGoodCopy(id),
  };
}

function show(world: World, isStopped: boolean): void {
  resetRig();
  resetBuilding();
  resetBench(world);
  useToasts.setState({ toasts: [] });
  gameStore.getState().open(world);
  currentGame().listeners.add(announce);

  useUi.setState({ screen: 'game', panel: null, trouble: null, ...AS_A_GAME_OPENS, isStopped, saving: 'untried' });
}

async function open(id: string, { takeOver = false, fresh, name }: Opening): Promise<Trouble | undefined> {
  const ownership = await ownGame(id, takeOver, {
    onAsked: () => isSafeToLeave('Another tab asked for this game.'),
    onLost: () => loseGame(id),
  });
  if (typeof ownership === 'string') return { kind: ownership, gameId: id };
  const stored = readGame(id);
  const world = fresh ?? (await findWorld(id, stored));
  if ('kind' in world) {
    ownership.release();
    return world;
  }
  saveFromNowOn({ id, world, stored, ownership });
  show(world, !fresh && isClockStopped(id));
  showInAddress(id);
  findRival(world);
  // Once a race is over, its link starts a new one, and a reload keeps the result.
  currentGame().listeners.add(({ type }) => type === 'floorFinished' && isRaceOver(world) && showInAddress(id, false));
  if (saveNow()) nameGame(id, name ?? MODE_RULES[world.mode].name);
  if (isSecureContext) void navigator.storage?.persist?.().catch(() => false);
  return undefined;
}

export async function openGame(id: string, opening: Opening = {}): Promise<void> {
  if (isOpening) return;
  isOpening = true;
  saveNow();
  saveFromNowOn(null);
  const trouble = await open(id, opening).finally(() => (isOpening = false));
  if (trouble) useUi.setState({ trouble });
}

export const playAsNewGame = (fresh: World, name?: string): Promise<void> => openGame(newGameId(), { fresh, name });
export const startGame = (choices: { mode: Mode; inspectors?: boolean; winter: boolean }): Promise<void> =>
  playAsNewGame(createWorld({ seed: Math.floor(Math.random() * 1e6), ...choices }));

/** Everyone gets the same map on the same day, by the date at Greenwich. */
export function startDailyRush(winter: boolean): Promise<void> {
  const seed = Number(new Date().toISOString().slice(0, 10).replaceAll('-', ''));
  return playAsNewGame(createWorld({ seed, mode: 'rush', winter }), 'Map of the day');
}

/** Starts the same map again, in place of the run so far. */
export function restartRush(): Promise<void> {
  const { seed, winter } = currentGame().world;
  const fresh = createWorld({ seed, mode: 'rush', winter });
  return openGame(ownedGameId() ?? newGameId(), { fresh });
}

/** Shows a shared design in a sandbox of its own, which is not saved unless the player keeps it. */
export function visitDesign(design: string): void {
  const read = readDesign(design);
  if (!read.ok) return useUi.setState({ trouble: { kind: 'badLink', detail: read.reason } });
  if (!isSafeToLeave()) return;
  const { world, leftOut } = showroomFor(read.design);
  saveFromNowOn(null);
  show(world, false);
  frameDesign(cropped(read.design));
  useUi.setState({ saving: 'visiting', panel: { kind: 'shared', design: textOf(read.design) } });
  if (leftOut > 0) toast(`Pieces that found no room in this Yard: ${leftOut}`, 'problem');
}

function frameDesign({ width, depth }: Design): void {
  zoomCamera(Math.max(1, Math.max(width, depth) / 6));
  turnCamera(0.35, 0);
}

/** The title screen has a town of its own at work behind it, unless the player has already begun a game. */
export function showBackdrop(): void {
  if (useUi.getState().screen !== 'title') return;
  const backdrop = createWorld({ seed: 3, mode: 'sandbox' });
  dispatch(backdrop, { type: 'jumpToFloor', floor: 8 });
  gameStore.getState().open(backdrop);
}

export function showTitle(): void {
  saveNow();
  saveFromNowOn(null);
  useUi.setState({ screen: 'title', panel: null, trouble: null, ...AS_A_GAME_OPENS });
  showBackdrop();
  showInAddress(null);
}
