import { turnCamera, zoomCamera } from '../state/rig';
import { isPlaying, noteDevice, togglePanel, useUi } from '../state/ui';
import { useBuild } from '../tools/buildMode';
import { actionForButton, PAD, type PadButton } from './actions';
import { goBack, press, release, sticks } from './controls';
import { focusedControl, moveFocus } from './focus';

const DEAD_ZONE = 0.2;
const MENU_TILT = 0.6;
const TURN_PER_SECOND = 2.4;
const DIRECTIONS: Partial<Record<PadButton, [number, number]>> = {
  'D-pad up': [0, -1],
  'D-pad down': [0, 1],
  'D-pad left': [-1, 0],
  'D-pad right': [1, 0],
};

let down = new Set<PadButton>();
/** Whether View has handed the gamepad to the HUD's buttons. */
let isInHud = false;

const isInMenu = (): boolean => !isPlaying() || isInHud;

function leaveHud(): void {
  isInHud = false;
  focusedControl()?.blur();
}

function onMenuButton(button: PadButton): void {
  const direction = DIRECTIONS[button];
  const control = focusedControl();
  const action = actionForButton(button, false);
  if (direction || (button === 'A' && !control)) moveFocus(...(direction ?? [0, 1]));
  else if (button === 'A') control!.click();
  else if (isPlaying() && (button === 'B' || button === 'View')) leaveHud();
  else if (button === 'B' || button === 'Menu') goBack();
  else if (action && useUi.getState().panel) press(button, action);
}

function onButton(button: PadButton): void {
  if (isInMenu()) return onMenuButton(button);
  const action = actionForButton(button, useBuild.getState().active);
  if (action) press(button, action);
  else if (button === 'B') goBack();
  else if (button === 'Menu') togglePanel('pause');
  else if (button === 'View') {
    isInHud = true;
    moveFocus(0, 1);
  }
}

/** Wheels and some mice show up as gamepads too, and a page that frames the game may forbid them all. */
function findPad(): Gamepad | undefined {
  try {
    const pads = navigator.getGamepads().filter((pad): pad is Gamepad => !!pad?.connected);
    const standard = pads.filter(({ mapping }) => mapping === 'standard');
    const isInUse = ({ buttons, axes }: Gamepad): boolean =>
      buttons.some(({ pressed }) => pressed) || axes.some((tilt) => Math.abs(tilt) >= DEAD_ZONE);
    return standard.find(isInUse) ?? standard.at(0) ?? pads.find(({ buttons }) => buttons.length >= PAD.length);
  } catch {
    return undefined;
  }
}

/** A gamepad sends no events, so this is called every frame. */
export function pollGamepad(seconds: number): void {
  const pad = findPad();
  const [x = 0, y = 0, turn = 0, tilt = 0] = (pad?.axes ?? []).map((value) =>
    Math.abs(value) < DEAD_ZONE ? 0 : value,
  );
  const now = new Set(PAD.filter((_, index) => pad?.buttons[index]?.pressed));
  if (useUi.getState().panel) isInHud = false;
  for (const button of PAD) {
    const [dx, dy] = DIRECTIONS[button] ?? [0, 0];
    if (isInMenu() && dx * x + dy * y > MENU_TILT) now.add(button);
  }
  if (now.size > 0 || x || y || turn || tilt) noteDevice('gamepad');
  sticks.gamepad = isInMenu() ? { x: 0, y: 0 } : { x, y };
  const before = down;
  down = now;
  for (const button of before) if (!now.has(button)) release(button);
  for (const button of now) if (!before.has(button)) onButton(button);
  if (isInMenu()) return;
  turnCamera(-turn * TURN_PER_SECOND * seconds, (tilt * TURN_PER_SECOND * seconds) / 2);
  if (!useBuild.getState().active)
    zoomCamera(Math.exp((Number(now.has('D-pad down')) - Number(now.has('D-pad up'))) * seconds));
}
