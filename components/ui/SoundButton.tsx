import { Volume2, VolumeX } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { toggleSound, useSettings } from '../state/settings';
import { toast } from '../state/toasts';
import { Button } from './controls';

function giveUp(): void {
  useSettings.setState({ sound: 'off' });
  toast('This browser would not play sound. The game goes on without it.');
}

/** Has sound playing for as long as the player wants it. */
export function useSound(): void {
  const isOn = useSettings(({ sound }) => sound === 'on');
  useEffect(() => {
    const wanted = new AbortController();
    if (isOn)
      import('../sound/speaker')
        .then(({ startSound }) => wanted.signal.aborted || startSound(wanted.signal, giveUp))
        .catch(giveUp);
    return () => wanted.abort();
  }, [isOn]);
}

/** It stands out until it has been pressed once. */
export function SoundButton({ hasWords = false }: { hasWords?: boolean }): ReactNode {
  const sound = useSettings((settings) => settings.sound);
  const words = sound === 'on' ? 'Turn sound off' : 'Turn sound on';
  return (
    <Button
      primary={sound === 'unasked'}
      icon={sound === 'on' ? Volume2 : VolumeX}
      label={hasWords ? undefined : words}
      action="sound"
      onClick={toggleSound}
    >
      {hasWords && words}
    </Button>
  );
}
