import { Bird, Blocks, BookOpen, CalendarDays, Settings, Snowflake, Timer, Upload } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { MODE_RULES, MODES } from '../../../lib/town/modes';
import { importFile } from '../../session/boot';
import { startDailyRush, startGame } from '../../session/session';
import { openPanel, useUi } from '../../state/ui';
import { Button } from '../controls';
import { Notices } from '../hud/Notices';
import { Bottle } from '../icons';
import { OpenPanel } from '../panels/OpenPanel';
import { SoundButton } from '../SoundButton';
import { SavedGames } from './SavedGames';

const PITCHES = {
  story: { icon: BookOpen, pitch: 'Brew, sell, open the town and raise the tower. About an hour.' },
  rush: { icon: Timer, pitch: 'Ten floors against the clock. Five to ten minutes.' },
  sandbox: { icon: Blocks, pitch: 'Everything open and nothing to pay, with a quick tour.' },
};

export function Title(): ReactNode {
  const picker = useRef<HTMLInputElement>(null!);
  const [isPeaceful, setPeaceful] = useState(false);
  const [winter, setWinter] = useState(false);
  const hasPanel = useUi((ui) => ui.panel !== null);
  return (
    <div className="title">
      <div className="card front" hidden={hasPanel}>
        <header>
          <Bottle effects={['spicy', 'tingly', 'energizing']} />
          <div>
            <h1>
              Fizz <span>&amp;</span> Mortar
            </h1>
            <p>The town has banned fizzy drinks. You have a tower to pay for.</p>
          </div>
        </header>
        <SoundButton hasWords />
        <SavedGames />
        {MODES.map((mode) => (
          <Button
            key={mode}
            className={mode === 'story' ? 'primary mode' : 'mode'}
            icon={PITCHES[mode].icon}
            onClick={() => void startGame({ mode, winter, inspectors: mode === 'story' && !isPeaceful })}
          >
            <span>
              <b>{MODE_RULES[mode].name}</b> <small>{PITCHES[mode].pitch}</small>
            </span>
          </Button>
        ))}
        <div className="cluster">
          <Button
            icon={Bird}
            title="A story with no inspectors"
            aria-pressed={isPeaceful}
            onClick={() => setPeaceful(!isPeaceful)}
          >
            Peaceful
          </Button>
          <Button
            icon={Snowflake}
            title="Snow and ice, and a shorter Rush with boons"
            aria-pressed={winter}
            onClick={() => setWinter(!winter)}
          >
            Winter
          </Button>
          <Button
            icon={CalendarDays}
            title="A Rush on the same map as everyone else"
            onClick={() => void startDailyRush(winter)}
          >
            Map of the day
          </Button>
          <Button icon={Upload} title="Or drop a save file anywhere on the page" onClick={() => picker.current.click()}>
            Import a save
          </Button>
          <Button icon={Settings} onClick={() => openPanel({ kind: 'settings' })}>
            Settings
          </Button>
        </div>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            if (target.files?.length) void importFile(target.files[0]);
            target.value = '';
          }}
        />
      </div>
      <OpenPanel />
      <Notices />
    </div>
  );
}
