import { create } from 'zustand';
import type { Counter } from '../../lib/player/reach';

export type Panel =
  | Counter
  | { kind: 'map' | 'journal' | 'pause' | 'settings' | 'ending' | 'book' | 'ledger' | 'tenants' | 'poll' }
  | { kind: 'shared'; design: string };

/** Something that stops play until the player has answered it. */
export type Trouble =
  | { kind: 'badLink' | 'crash'; detail: string }
  | { kind: 'noWebGl' | 'contextLost' }
  | { kind: 'otherTab' | 'keptByOtherTab' | 'takenOver'; gameId: string }
  | { kind: 'droppedFile'; name: string; play: () => void }
  | { kind: 'damaged'; gameId: string; detail: string; goodCopy: { text: string; savedAt: number } | null };

export const SPEEDS = [1, 2, 4] as const;
export const AS_A_GAME_OPENS = { speed: 1, isStopped: false, photo: null, hasFreeCamera: false } as const;
export type Device = 'keyboard' | 'gamepad' | 'touch';

interface Ui {
  screen: 'opening' | 'title' | 'game';
  canDraw: boolean;
  /** From 0 to 1, at which the scene is ready. */
  loaded: number;
  panel: Panel | null;
  trouble: Trouble | null;
  /** In photo mode: the time of day to show, from 0 to 1, or `null` for the game's own. */
  photo: { hour: number | null } | null;
  /** The sandbox's switch. Photo mode frees the camera too. */
  hasFreeCamera: boolean;
  speed: (typeof SPEEDS)[number];
  /** Whether the player has stopped the clock. It starts again at the same speed. */
  isStopped: boolean;
  /** Whether the sandbox's Tour is unfolded. Other cards take its place at times, so it cannot keep this itself. */
  isTourOpen: boolean;
  device: Device;
  /** How the last attempt to save went. A visit to a shared design is not saved. */
  saving: 'untried' | 'saved' | 'visiting' | { problem: string };
  applyUpdate: (() => void) | null;

  /** Whether a test drives the clock and the drawing. */
  manual: boolean;
}

export const useUi = create<Ui>(() => ({
  screen: 'opening',
  canDraw: false,
  loaded: 0.15,
  panel: null,
  trouble: null,
  ...AS_A_GAME_OPENS,
  isTourOpen: innerWidth > 720 && innerHeight > 500,
  device: matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard',
  saving: 'untried',
  applyUpdate: null,

  manual: false,
}));

export const openPanel = (panel: Panel): void => useUi.setState({ panel });
export const closePanel = (): void => useUi.setState({ panel: null });

const STARTLED_MS = 1500;
let snatchedAt = -Infinity;

/** Closes the panel unasked. A press that was meant to close it may be on its way, and must not pause the game. */
export function snatchPanel(): void {
  closePanel();
  snatchedAt = performance.now();
}

export const wasJustSnatched = (): boolean => performance.now() - snatchedAt < STARTLED_MS;

export function togglePanel(kind: 'map' | 'crew' | 'journal' | 'pause'): void {
  useUi.setState(({ panel }) => ({ panel: panel?.kind === kind ? null : { kind } }));
}

export const toggleClock = (): void => useUi.setState(({ isStopped }) => ({ isStopped: !isStopped }));
export const setSpeed = (speed: Ui['speed']): void => useUi.setState({ speed, isStopped: false });

export function noteDevice(device: Device): void {
  if (useUi.getState().device !== device) useUi.setState({ device });
}

/** Whether input should move the player, rather than work a panel or screen. */
export function isPlaying(): boolean {
  const { screen, panel, trouble } = useUi.getState();
  return screen === 'game' && !panel && !trouble;
}

/** Game ticks per tick of real time. */
export function clockRate(): number {
  const { panel, trouble, speed, isStopped, photo } = useUi.getState();
  const isInMenu = panel?.kind === 'pause' || panel?.kind === 'settings';
  return isStopped || isInMenu || photo || trouble || document.hidden ? 0 : speed;
}
