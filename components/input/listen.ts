import { noteDevice, useUi } from '../state/ui';
import { releaseAll } from './controls';
import { pollGamepad } from './gamepad';
import { listenToKeyboard } from './keyboard';
import { keepInputInPage } from './page';
import { learnKeyboardLayout } from './prompts';

/** Another device lays the HUD out anew, which must not move a button from under the press that is on it. */
function notePointer({ pointerType, target }: PointerEvent): void {
  const note = (): void => noteDevice(pointerType === 'touch' ? 'touch' : 'keyboard');
  if (!(target as Element).closest('button')) return note();
  // A click with no `detail` is by key or gamepad, after a press that slid off.
  addEventListener('click', ({ detail }) => detail > 0 && note(), { once: true });
}

export function listenToInput(): void {
  listenToKeyboard();
  keepInputInPage();
  learnKeyboardLayout();
  addEventListener('pointerdown', notePointer, { capture: true });

  // After each of these, a key may come up without the page hearing of it.
  addEventListener('blur', releaseAll);

  document.addEventListener('visibilitychange', releaseAll);
  useUi.subscribe((ui, before) => {
    if ((ui.panel && !before.panel) || (ui.trouble && !before.trouble) || ui.screen !== before.screen) releaseAll();
  });

  let last = performance.now();
  requestAnimationFrame(function poll(now) {
    requestAnimationFrame(poll);
    pollGamepad(Math.min(0.1, (now - last) / 1000));
    last = now;
  });
}
