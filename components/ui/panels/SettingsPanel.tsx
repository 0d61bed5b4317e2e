import { useEffect, useState, type ReactNode } from 'react';
import { ACTION_IDS, ACTIONS, rebind, type Action } from '../../input/actions';
import { keyName } from '../../input/prompts';
import { QUALITIES } from '../../platform/qualities';
import { SCALES, useSettings, VOLUMES } from '../../state/settings';
import { toast } from '../../state/toasts';
import { AskingButton, Button, Choice, Row } from '../controls';
import { capitalised, percent } from '../format';
import { SoundButton } from '../SoundButton';
import { Panel } from './Panel';

/** These work the panels and the browser, so they cannot be given away. */
const RESERVED = /^(Escape|Tab|Enter|NumpadEnter|Meta.*|Control.*|Alt.*|F\d+)$/;

function giveKey(action: Action, { code, key }: KeyboardEvent): void {
  if (code === 'Escape') return;
  if (RESERVED.test(code)) return toast(`${key} works the panels or the browser. Pick another key.`, 'problem');
  const other = rebind(action, code);
  if (other) toast(`${keyName(action)} was in use, so “${ACTIONS[other].name}” is now on ${keyName(other)}`);
}

function Keys(): ReactNode {
  const [waiting, setWaiting] = useState<Action | null>(null);
  useSettings((settings) => settings.keys);
  useEffect(() => {
    if (!waiting) return undefined;
    const onKey = (event: KeyboardEvent): void => {
      event.preventDefault();
      event.stopImmediatePropagation();
      giveKey(waiting, event);
      setWaiting(null);
    };
    const done = new AbortController();
    const options = { capture: true, signal: done.signal };
    addEventListener('keydown', onKey, options);
    addEventListener('pointerdown', () => setWaiting(null), options);
    addEventListener('focusin', () => setWaiting(null), options);
    return () => done.abort();
  }, [waiting]);

  return (
    <ul>
      {ACTION_IDS.map((action) => (
        <Row key={action} title={ACTIONS[action].name} note={ACTIONS[action].pad && `Gamepad: ${ACTIONS[action].pad}`}>
          <Button repeats about={`change the key for ${ACTIONS[action].name}`} onClick={() => setWaiting(action)}>
            {waiting === action ? 'Press a key' : keyName(action)}
          </Button>
        </Row>
      ))}
    </ul>
  );
}

export function SettingsPanel(): ReactNode {
  const { quality, scale, stillness, ...volumes } = useSettings();
  return (
    <Panel title="Settings">
      <SoundButton hasWords />
      {(['music', 'effects'] as const).map((name) => (
        <div key={name}>
          <h3>{capitalised(name)}</h3>
          <Choice
            label={`Volume of ${name}`}
            values={VOLUMES}
            value={volumes[name]}
            show={percent}
            onPick={(picked) => useSettings.setState({ [name]: picked })}
          />
        </div>
      ))}
      <h3>Quality</h3>
      <Choice
        label="Quality"
        values={['auto', ...QUALITIES] as const}
        value={quality}
        show={capitalised}
        onPick={(picked) => useSettings.setState({ quality: picked })}
      />
      <h3>Interface size</h3>
      <Choice
        label="Interface size"
        values={SCALES}
        value={scale}
        show={percent}
        onPick={(picked) => useSettings.setState({ scale: picked })}
      />
      <h3>Motion</h3>
      <Choice
        label="Motion"
        values={['As the system says', 'Reduced']}
        value={stillness ? 'Reduced' : 'As the system says'}
        onPick={(picked) => useSettings.setState({ stillness: picked === 'Reduced' })}
      />
      <h3>Controls</h3>
      <small>
        A right or middle drag, one finger or the right stick turns the camera; tilt it low to look up. The wheel, a
        pinch or the D-pad zooms. On a gamepad, View reaches the buttons on screen.
      </small>
      <Keys />
      <AskingButton question="Put every key back?" onClick={() => useSettings.setState({ keys: {} })}>
        Reset the keys
      </AskingButton>
    </Panel>
  );
}
