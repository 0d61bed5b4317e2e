import {
  Bird,
  BookMarked,
  Camera,
  Download,
  House,
  LifeBuoy,
  Play,
  RotateCcw,
  Save,
  Settings,
  Snowflake,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { isPeaceful } from '../../../lib/story/story';
import { has } from '../../../lib/town/modes';
import { exportGame } from '../../session/saving';
import { playAsNewGame, restartRush, showTitle } from '../../session/session';
import { act, currentGame, useView } from '../../state/game';
import { closePanel, openPanel, useUi } from '../../state/ui';
import { togglePhoto } from '../../tools/photo';
import { Button } from '../controls';
import { Panel } from './Panel';

export function PausePanel(): ReactNode {
  const isUnsaved = useUi(({ saving }) => saving !== 'saved');
  const isVisiting = useUi(({ saving }) => saving === 'visiting');
  const isRace = useView(({ world }) => has(world, 'race'));
  const hasStreet = useView(({ world }) => has(world, 'trade'));
  const peaceful = useView(({ world }) => isPeaceful(world));
  const isWinter = useView(({ world }) => world.winter);
  const unstick = (): void => {
    act({ type: 'unstuck' });
    closePanel();
  };
  return (
    <Panel title="Paused">
      <Button primary icon={Play} onClick={closePanel}>
        Resume
      </Button>
      {isRace && (
        <Button icon={RotateCcw} action="restart" repeats={false} onClick={() => void restartRush()}>
          Start this map again
        </Button>
      )}
      <Button icon={LifeBuoy} title="Takes you back to where you started" onClick={unstick}>
        Unstuck
      </Button>
      <Button icon={Settings} onClick={() => openPanel({ kind: 'settings' })}>
        Settings and controls
      </Button>
      {hasStreet && (
        <Button icon={Bird} aria-pressed={peaceful} onClick={() => act({ type: 'setInspectors', on: peaceful })}>
          Peaceful: {peaceful ? 'on, with no inspectors' : 'off'}
        </Button>
      )}
      {hasStreet && (
        <Button icon={Snowflake} aria-pressed={isWinter} onClick={() => act({ type: 'setWinter', on: !isWinter })}>
          Winter: {isWinter ? 'on' : 'off'}
        </Button>
      )}
      {hasStreet && (
        <Button icon={BookMarked} onClick={() => openPanel({ kind: 'book' })}>
          Keep or share a building
        </Button>
      )}
      <Button icon={Camera} action="photo" repeats={false} onClick={togglePhoto}>
        Photo mode
      </Button>
      {isVisiting && (
        <Button icon={Save} onClick={() => void playAsNewGame(structuredClone(currentGame().world))}>
          Keep this sandbox as a game
        </Button>
      )}
      <Button icon={Download} onClick={exportGame}>
        Export this game
      </Button>
      <Button icon={House} onClick={showTitle}>
        {isUnsaved ? 'Leave without saving' : 'Save and go to the title'}
      </Button>
    </Panel>
  );
}
