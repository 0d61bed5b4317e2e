import { dequal } from 'dequal';
import { after } from '../../lib/core/collections';
import { boonsOnOffer } from '../../lib/race/boons';
import { nearestOnMap } from '../../lib/town/districts';
import { has } from '../../lib/town/modes';
import { restartRush } from '../session/session';
import { act, currentGame, inReach } from '../state/game';
import { rig } from '../state/rig';
import { toggleSound } from '../state/settings';
import {
  closePanel,
  isPlaying,
  openPanel,
  setSpeed,
  SPEEDS,
  toggleClock,
  togglePanel,
  useUi,
  wasJustSnatched,
} from '../state/ui';
import { beginStroke, BUILD_ACTIONS, endStroke, toggleBuilding, useBuild } from '../tools/buildMode';
import { aimAhead } from '../tools/cursor';
import { savePhoto, togglePhoto } from '../tools/photo';
import { BOON_ACTIONS, type Action } from './actions';

// What every device feeds: the actions held, the sticks' tilt, and what a press does.

/** What the player asks for in a tick: a direction on the ground, of length 0 to 1. */
export interface Intent {
  x: number;
  z: number;
  running: boolean;
  /** Up or down a ladder. */
  climb: -1 | 0 | 1;
}

/** The action of each key or button that is down. */
const held = new Map<string, Action>();
export const sticks = { gamepad: { x: 0, y: 0 }, touch: { x: 0, y: 0 } };
/** On a touch screen, the stick pushed all the way runs. */
const RUN_TILT = 0.95;
let climb: Intent['climb'] = 0;

export const isHeld = (action: Action): boolean => [...held.values()].includes(action);

export const releaseKeys = (): void => held.clear();

export function releaseAll(): void {
  releaseKeys();
  sticks.touch = { x: 0, y: 0 };
  if (useBuild.getState().anchor) useBuild.setState({ anchor: null });
}

export function interact(): void {
  if (useUi.getState().photo) return void savePhoto();
  const { opens, command, climb: rise = 0 } = inReach(currentGame()) ?? {};
  if (opens) openPanel(opens);
  if (command) act(command);
  climb = rise;
}

/** Esc, or a gamepad's B: steps back out of whatever is innermost. */
export function goBack(): void {
  const { screen, panel, trouble, photo } = useUi.getState();
  if (trouble) return;
  if (panel) closePanel();
  else if (photo) togglePhoto();
  else if (useBuild.getState().anchor) useBuild.setState({ anchor: null });
  else if (useBuild.getState().active) toggleBuilding();
  else if (screen === 'game' && !wasJustSnatched()) togglePanel('pause');
}

const isRush = (): boolean => has(currentGame().world, 'race');

/** These also work while a panel is open. */
const PANEL_ACTIONS: Partial<Record<Action, () => void>> = {
  interact: () => (isPlaying() ? interact() : isDealing() && closePanel()),
  map: () => togglePanel('map'),
  crew: () => togglePanel('crew'),
  journal: () => isRush() || togglePanel('journal'),
  pause: toggleClock,
  restart: () => isRush() && void restartRush(),
  faster() {
    const { speed, isStopped } = useUi.getState();
    setSpeed(isStopped || isRush() ? speed : after(SPEEDS, speed));
  },
};

const PLAY_ACTIONS: Partial<Record<Action, () => void>> = {
  build: () => isRush() || useUi.getState().photo || toggleBuilding(),
  photo: togglePhoto,
  ...Object.fromEntries(
    BOON_ACTIONS.map((action, choice) => [
      action,
      () => boonsOnOffer(currentGame().world).length > 0 && act({ type: 'takeBoon', choice }),
    ]),
  ),
};

const WALKING: readonly Action[] = ['forward', 'left', 'back', 'right'];

/** Whether the open panel is that of the place where the player stands. */
function isDealing(): boolean {
  const { panel } = useUi.getState();
  return panel !== null && dequal(panel, inReach(currentGame())?.opens);
}

/** Returns whether the game took the press. */
export function press(source: string, action: Action): boolean {
  const { screen, trouble } = useUi.getState();
  if (action === 'sound') toggleSound();
  if (screen !== 'game' || trouble) return false;
  if (WALKING.includes(action) && isDealing()) closePanel();
  if (!isPlaying() && !PANEL_ACTIONS[action]) return false;
  if (isPlaying()) held.set(source, action);
  (PANEL_ACTIONS[action] ?? PLAY_ACTIONS[action])?.();
  if (useBuild.getState().active) BUILD_ACTIONS[action]?.();
  if (action === 'draw' && useBuild.getState().active) {
    aimAhead();
    beginStroke();
  }
  return true;
}

export function release(source: string): void {
  if (held.get(source) === 'draw') endStroke();
  held.delete(source);
}

const FLYING_METRES_PER_SECOND = 14;

/** While the camera is free, the controls that would walk the player move it instead. */
export function flyCamera(seconds: number): void {
  const { photo, hasFreeCamera } = useUi.getState();
  rig.free = photo || hasFreeCamera ? (rig.free ?? currentGame().world.player.position) : null;
  if (!rig.free) return;
  const { x, z, running } = heading();
  const metres = FLYING_METRES_PER_SECOND * seconds * (running ? 2 : 1);
  if (x || z) rig.heading = Math.atan2(x, z);
  rig.free = nearestOnMap({ ...rig.free, x: rig.free.x + x * metres, z: rig.free.z + z * metres });
}

/** What the player asks of this tick. */
export function takeIntent(): Intent {
  const intent = { ...heading(), ...(rig.free && { x: 0, z: 0 }), climb };
  climb = 0;
  return intent;
}

/** The way that the controls are pushed, turned from the screen's directions into the world's. */
function heading(): Omit<Intent, 'climb'> {
  const axis = (minus: Action, plus: Action): number => Number(isHeld(plus)) - Number(isHeld(minus));
  const across = axis('left', 'right') + sticks.gamepad.x + sticks.touch.x;
  const down = axis('forward', 'back') + sticks.gamepad.y + sticks.touch.y;
  const scale = isPlaying() ? 1 / Math.max(1, Math.hypot(across, down)) : 0;
  const [sin, cos] = [Math.sin(rig.yaw) * scale, Math.cos(rig.yaw) * scale];
  const running = isHeld('run') || Math.hypot(sticks.touch.x, sticks.touch.y) > RUN_TILT;
  return { x: across * cos + down * sin, z: down * cos - across * sin, running };
}
