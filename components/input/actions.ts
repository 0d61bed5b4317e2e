import { idsOf } from '../../lib/core/collections';
import { useSettings } from '../state/settings';

/** The buttons of a standard gamepad, by index. */
// prettier-ignore
export const PAD = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Menu', 'L3', 'R3', 'D-pad up', 'D-pad down', 'D-pad left', 'D-pad right'] as const;
export type PadButton = (typeof PAD)[number];

interface ActionRow {
  name: string;
  /** By position, not by letter, so that any layout works. The first can be rebound. */
  keys: string[];
  pad?: PadButton;
  /** Whether it belongs to build mode, where its gamepad button has this meaning and no other. */
  building?: true;
}

const ROWS = {
  forward: { name: 'Walk forward', keys: ['KeyW', 'ArrowUp'] },
  left: { name: 'Walk left', keys: ['KeyA', 'ArrowLeft'] },
  back: { name: 'Walk back', keys: ['KeyS', 'ArrowDown'] },
  right: { name: 'Walk right', keys: ['KeyD', 'ArrowRight'] },
  run: { name: 'Run', keys: ['ShiftLeft', 'ShiftRight'], pad: 'RT' },
  interact: { name: 'Use', keys: ['KeyE'], pad: 'A' },
  turnLeft: { name: 'Turn the camera left', keys: ['Comma'] },
  turnRight: { name: 'Turn the camera right', keys: ['Period'] },
  map: { name: 'Map', keys: ['KeyM'], pad: 'X' },
  crew: { name: 'Crew', keys: ['KeyK'], pad: 'RB' },
  journal: { name: 'Journal', keys: ['KeyJ'], pad: 'LB' },
  pause: { name: 'Stop or start the clock', keys: ['Space'] },
  faster: { name: 'Game speed', keys: ['KeyG'], pad: 'R3' },
  restart: { name: 'Start a Rush again', keys: ['Backspace'], pad: 'D-pad left' },
  boon1: { name: 'First boon', keys: ['Digit1'], pad: 'D-pad up' },
  boon2: { name: 'Second boon', keys: ['Digit2'], pad: 'D-pad right' },
  boon3: { name: 'Third boon', keys: ['Digit3'], pad: 'D-pad down' },
  sound: { name: 'Sound on or off', keys: ['KeyN'] },
  photo: { name: 'Photo mode', keys: ['KeyP'], pad: 'L3' },
  build: { name: 'Build mode', keys: ['KeyB'], pad: 'Y' },
  draw: { name: 'Draw ahead (hold and walk)', keys: ['KeyF'], pad: 'A', building: true },
  tool: { name: 'Next tool', keys: ['KeyT'], pad: 'RB', building: true },
  group: { name: 'Next group of tools', keys: ['KeyQ'], pad: 'L3', building: true },
  paint: { name: 'Next paint', keys: ['KeyH'], pad: 'R3', building: true },
  material: { name: 'Next material', keys: ['KeyC'], pad: 'X', building: true },
  shape: { name: 'Next shape', keys: ['KeyV'], pad: 'LB', building: true },
  rotate: { name: 'Turn it', keys: ['KeyR'], pad: 'LT', building: true },
  levelUp: { name: 'Level up', keys: ['KeyX', 'PageUp'], pad: 'D-pad up', building: true },
  levelDown: { name: 'Level down', keys: ['KeyZ', 'PageDown'], pad: 'D-pad down', building: true },
  undo: { name: 'Undo', keys: ['KeyU'], pad: 'D-pad left', building: true },
  redo: { name: 'Redo', keys: ['KeyY'], pad: 'D-pad right', building: true },
} satisfies Record<string, ActionRow>;

export type Action = keyof typeof ROWS;
export const ACTIONS: Record<Action, ActionRow> = ROWS;
export const ACTION_IDS = idsOf(ACTIONS);

export const BOON_ACTIONS: readonly Action[] = ['boon1', 'boon2', 'boon3'];

export const keyOf = (action: Action): string => useSettings.getState().keys[action] ?? ACTIONS[action].keys[0];

export function actionForKey(code: string): Action | undefined {
  return (
    ACTION_IDS.find((action) => keyOf(action) === code) ??
    ACTION_IDS.find((action) => ACTIONS[action].keys.includes(code, 1))
  );
}

export function actionForButton(button: PadButton, building: boolean): Action | undefined {
  const matches = ACTION_IDS.filter((action) => ACTIONS[action].pad === button);
  return (
    matches.find((action) => building && ACTIONS[action].building) ??
    matches.find((action) => !ACTIONS[action].building)
  );
}

/** Gives an action a key. An action that had that key gets this one's old key, so none is left without, and is returned. */
export function rebind(action: Action, code: string): Action | undefined {
  const other = ACTION_IDS.find((each) => each !== action && keyOf(each) === code);
  useSettings.setState(({ keys }) => ({ keys: { ...keys, ...(other && { [other]: keyOf(action) }), [action]: code } }));
  return other;
}
