import { BookOpen, Hammer, Map, Menu, Pause, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { has } from '../../../lib/town/modes';
import { useGameEvents, useView } from '../../state/game';
import { closePanel, setSpeed, SPEEDS, toggleClock, togglePanel, useUi } from '../../state/ui';
import { toggleBuilding, useBuild } from '../../tools/buildMode';
import { Button } from '../controls';
import { SoundButton } from '../SoundButton';

export function MenuBar(): ReactNode {
  const isRush = useView(({ world }) => has(world, 'race'));
  const speed = useUi((ui) => ui.speed);
  const isStopped = useUi((ui) => ui.isStopped);
  const isBuilding = useBuild((build) => build.active);
  // Nobody could run from a chase, or round a crowd, on a fast clock.
  useGameEvents(({ type }) => (type === 'chaseBegan' || type === 'rallyBegan') && useUi.setState({ speed: 1 }));
  const onBuild = (): void => {
    closePanel();
    toggleBuilding();
  };
  return (
    <nav className="menu" aria-label="Game">
      <fieldset className="card choice" aria-label="Game speed">
        <Button icon={Pause} label="Pause" aria-pressed={isStopped} onClick={toggleClock} />
        {SPEEDS.filter((each) => !isRush || each === 1).map((each) => (
          <Button key={each} aria-pressed={!isStopped && speed === each} onClick={() => setSpeed(each)}>
            {each}x
          </Button>
        ))}
      </fieldset>
      <div className="card cluster">
        {!isRush && <Button icon={Hammer} label="Build" action="build" aria-pressed={isBuilding} onClick={onBuild} />}
        <Button icon={Users} label="Crew" action="crew" onClick={() => togglePanel('crew')} />
        {!isRush && <Button icon={BookOpen} label="Journal" action="journal" onClick={() => togglePanel('journal')} />}
        <Button icon={Map} label="Map" action="map" onClick={() => togglePanel('map')} />
        <SoundButton />
        <Button icon={Menu} label="Menu" repeats onClick={() => togglePanel('pause')} />
      </div>
    </nav>
  );
}
