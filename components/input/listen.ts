import { noteDevice, useUi } from '../state/ui';
import { releaseAll } from './controls';
import { pollGamepad } from './gamepad';
import { listenToKeyboard } from './keyboard';
import { keepInputInPage } from './page';
import { learnKeyboardLayout } from './prompts';

export function listenToInput(): void {
  listenToKeyboard();
  keepInputInPage();
  learnKeyboardLayout();
  addEventListener('pointerdown', ({ pointerType }) => noteDevice(pointerType === 'touch' ? 'touch' : 'keyboard'), {
    capture: true,
  });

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
