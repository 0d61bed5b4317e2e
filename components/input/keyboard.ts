import { isPlaying, noteDevice } from '../state/ui';
import { BUILD_ACTIONS, useBuild } from '../tools/buildMode';
import { actionForKey } from './actions';
import { goBack, press, release, releaseAll } from './controls';
import { forgetClick } from './doubleClick';
import { focusedControl, moveFocus, scrollOn } from './focus';

const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

const PAGE_KEYS: Partial<Record<string, number>> = { PageUp: -1, PageDown: 1, Home: -99, End: 99 };

function onShortcut(event: KeyboardEvent): void {
  const letter = event.key.toLowerCase();
  if (!isPlaying() || !useBuild.getState().active || (letter !== 'z' && letter !== 'y')) return;
  event.preventDefault();
  BUILD_ACTIONS[letter === 'y' || event.shiftKey ? 'redo' : 'undo']!();
}

function onKeyDown(event: KeyboardEvent): void {
  noteDevice('keyboard');
  if (!focusedControl()) forgetClick();
  // While Meta is down, a Mac sends no key-up for other keys.
  if (event.key === 'Meta') return releaseAll();
  if (event.code === 'Escape') return goBack();
  if (event.target instanceof HTMLInputElement && event.target.type === 'text') return;
  if (event.ctrlKey || event.metaKey) return onShortcut(event);
  // Left to the browser, these would also scroll a page that frames the game.
  const [arrow, page] = [ARROWS[event.code], PAGE_KEYS[event.code]];
  if (!event.altKey && (arrow || page || (event.code === 'Space' && !focusedControl()))) event.preventDefault();
  if (!isPlaying() && arrow) return moveFocus(...arrow);
  if (!isPlaying() && page) return void scrollOn(page);
  // In a panel, Space belongs to the control that the keyboard has moved to.
  if (!isPlaying() && event.code === 'Space' && focusedControl()) return;
  const action = event.altKey ? undefined : actionForKey(event.code);
  if (action && (event.repeat ? isPlaying() : press(event.code, action))) event.preventDefault();
}

function onKeyUp(event: KeyboardEvent): void {
  // Space presses a focused button when it comes up.
  if (isPlaying() && actionForKey(event.code)) event.preventDefault();
  release(event.code);
}

export function listenToKeyboard(): void {
  addEventListener('keydown', onKeyDown);
  addEventListener('keyup', onKeyUp);
}
