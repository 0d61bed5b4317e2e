import { noteDevice, useUi, type Device } from '../state/ui';
import { releaseAll } from './controls';
import { pollGamepad } from './gamepad';
import { listenToKeyboard } from './keyboard';
import { keepInputInPage } from './page';
import { learnKeyboardLayout } from './prompts';

/** Another device lays the HUD out anew, which must not move a button from under the press that is on it. */
function listenForDevice(): void {
  let pointer: Device = 'keyboard';
  const onPress = ({ pointerType, target }: PointerEvent): void => {
    pointer = pointerType === 'touch' ? 'touch' : 'keyboard';
    if (!(target instanceof Element && target.closest('button'))) noteDevice(pointer);
  };
  addEventListener('pointerdown', onPress, { capture: true });
  // A click with no `detail` is by key or gamepad.
  addEventListener('click', ({ detail }) => detail > 0 && noteDevice(pointer));
}

export function listenToInput(): void {
  listenToKeyboard();
  keepInputInPage();
  learnKeyboardLayout();
  listenForDevice();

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
