import { create } from 'zustand';
import { useSettings } from '../state/settings';
import { useUi } from '../state/ui';
import { ACTIONS, keyOf, type Action } from './actions';

/** What is printed on the player's keys, where the browser will say. */
const useLayout = create<{ letters: ReadonlyMap<string, string> }>(() => ({ letters: new Map() }));

export function learnKeyboardLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap: () => Promise<ReadonlyMap<string, string>> } };
  void keyboard?.getLayoutMap().then(
    (letters) => useLayout.setState({ letters }),
    () => undefined,
  );
}

export function keyName(action: Action): string {
  const code = keyOf(action);
  return (
    useLayout.getState().letters.get(code)?.toUpperCase() ??
    code.replace(/^(Key|Digit|Arrow)|(?<=Shift|Alt|Control)(Left|Right)$/, '')
  );
}

/** Names the control for an action on the device in use; nothing, if that device has only a button on screen. */
export function usePrompts(): (action: Action | 'move') => string | undefined {
  const device = useUi((ui) => ui.device);
  useSettings((settings) => settings.keys);
  useLayout();
  return (action) => {
    if (action !== 'move') return { keyboard: keyName(action), gamepad: ACTIONS[action].pad, touch: undefined }[device];
    const names = (['forward', 'left', 'back', 'right'] as const).map(keyName);
    return device === 'keyboard' ? names.join(names.some(({ length }) => length > 1) ? ', ' : '') : undefined;
  };
}
