import { Download, House, LifeBuoy, Play, RotateCcw, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { exportGame } from '../../session/saving';
import { restartRush, showTitle } from '../../session/session';
import { act, useView } from '../../state/game';
import { closePanel, openPanel, useUi } from '../../state/ui';
import { Button } from '../controls';
import { Panel } from './Panel';

export function PausePanel(): ReactNode {
  const isUnsaved = useUi(({ saving }) => saving !== 'saved');
  const mode = useView(({ world }) => world.mode);
  const unstick = (): void => {
    act({ type: 'unstuck' });
    closePanel();
  };
  return (
    <Panel title="Paused">
      <Button primary icon={Play} onClick={closePanel}>
        Resume
      </Button>
      {mode === 'rush' && (
        <Button icon={RotateCcw} onClick={() => void restartRush()}>
          Start this map again
        </Button>
      )}
      <Button icon={LifeBuoy} title="Takes you back to where you started" onClick={unstick}>
        Unstuck
      </Button>
      <Button icon={Settings} onClick={() => openPanel({ kind: 'settings' })}>
        Settings and controls
      </Button>
      <Button icon={Download} onClick={exportGame}>
        Export this game
      </Button>
      <Button icon={House} onClick={showTitle}>
        {isUnsaved ? 'Leave without saving' : 'Save and go to the title'}
      </Button>
    </Panel>
  );
}
