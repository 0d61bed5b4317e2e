import { releaseKeys } from './controls';
import { scrollerOf } from './focus';

// Keeps the browser, and any site that frames the game, from acting on input that is meant for the game.

const isTextField = (target: EventTarget | null): boolean => target instanceof HTMLInputElement;

/** A browser sends no click for a tap while another finger is down, as one is on the stick. */
function clickWithSecondFinger(event: TouchEvent): void {
  if (event.touches.length === 0 || !event.cancelable) return;
  for (const { target, clientX, clientY } of event.changedTouches) {
    const control = (target as Element).closest('button:enabled, summary');
    if (!control?.contains(document.elementFromPoint(clientX, clientY))) continue;
    event.preventDefault();
    control.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, clientX, clientY }));
  }
}

function keepWheel(event: WheelEvent): void {
  if (event.ctrlKey || !scrollerOf(event.target as Element, event.deltaY)) event.preventDefault();
}

export function keepInputInPage(): void {
  addEventListener('wheel', keepWheel, { passive: false });
  // Safari's own event for a pinch.
  addEventListener('gesturestart', (event) => event.preventDefault());
  addEventListener('touchend', clickWithSecondFinger, { passive: false });
  addEventListener('pointerdown', () => document.hasFocus() || window.focus(), { capture: true });
  addEventListener('contextmenu', (event) => {
    const isInGame = event.target instanceof Element && event.target.closest('.world, .hud') !== null;
    // While a menu is open, keys come up without the page hearing of it.
    if (isInGame && !isTextField(event.target)) event.preventDefault();
    else releaseKeys();
  });
}
