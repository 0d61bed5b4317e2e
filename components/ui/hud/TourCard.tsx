import { Castle, FlaskRound, House, KeyRound, Siren, Sparkles, Video, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { landingNear } from '../../../lib/building/landing';
import { centreOf } from '../../../lib/core/tiles';
import { DISTRICT_IDS, DISTRICTS, isOpenTo } from '../../../lib/town/districts';
import { KEY_IDS, KEY_NAMES } from '../../../lib/town/keys';
import { doorOf, GREEN } from '../../../lib/town/places';
import { rankOf, TOP_RANK } from '../../../lib/town/ranks';
import { act, currentGame, useView } from '../../state/game';
import { toast } from '../../state/toasts';
import { useUi } from '../../state/ui';
import { startDrawing } from '../../tools/buildMode';
import { AskingButton, Button, Choice } from '../controls';

const RANKS = Array.from({ length: TOP_RANK + 1 }, (_, rank) => rank);

function demonstrate(): void {
  if (!act({ type: 'demonstrate' })) return;
  act({ type: 'goTo', district: 'yard' });
  toast('A thousand workers are paving the town and raising a lane of houses east of the tower', 'triumph');
}

function startAHouse(): void {
  act({ type: 'movePlayer', position: centreOf(landingNear(currentGame().site, doorOf(GREEN))) });
  act({ type: 'buildAtOnce', on: true });
  useUi.setState({ isTourOpen: false });
  startDrawing('room');
  toast('Drag out a house on the grass. To watch the crew build it, turn off Instant building in the Tour');
}

const DEMONSTRATION = { icon: Castle, onClick: demonstrate, children: 'Show 1,000 workers' };

export function TourCard(): ReactNode {
  const view = useView(({ world }) => ({
    rank: rankOf(world),
    keys: world.keys,
    open: DISTRICT_IDS.filter((id) => isOpenTo(world, id)),
    district: world.currentDistrict,
    floors: world.tower.floorsBuilt,
    buildsAtOnce: world.buildsAtOnce,
    hasBuilt: world.building.pieces.length + world.building.blueprints.length > 0,
  }));
  const hasFreeCamera = useUi((ui) => ui.hasFreeCamera);
  const isOpen = useUi((ui) => ui.isTourOpen);
  return (
    <details
      className="card tour"
      open={isOpen}
      onToggle={({ currentTarget }) => useUi.setState({ isTourOpen: currentTarget.open })}
    >
      <summary>Tour</summary>
      <div className="cluster">
        <Button primary icon={House} onClick={startAHouse}>
          Build a house
        </Button>
        <Button
          icon={Sparkles}
          aria-pressed={view.buildsAtOnce}
          onClick={() => act({ type: 'buildAtOnce', on: !view.buildsAtOnce })}
        >
          Instant building
        </Button>
        <Button
          icon={Video}
          aria-pressed={hasFreeCamera}
          onClick={() => useUi.setState({ hasFreeCamera: !hasFreeCamera })}
        >
          Free camera
        </Button>
      </div>
      <small>Rank: gates open at 2 and 5</small>
      <Choice label="Set the rank" values={RANKS} value={view.rank} onPick={(rank) => act({ type: 'setRank', rank })} />
      <small>Go to</small>
      <Choice
        label="Go to"
        values={view.open}
        value={view.district}
        show={(id) => DISTRICTS[id].name.replace('The ', '')}
        onPick={(district) => act({ type: 'goTo', district })}
      />
      <small>Jump to floor: wood follows 3, glass 7</small>
      <Choice
        label="Jump to floor"
        values={[0, 3, 7]}
        value={view.floors}
        show={(floor) => `Floor ${floor}`}
        onPick={(floor) => act({ type: 'jumpToFloor', floor })}
      />
      <div className="cluster">
        {KEY_IDS.map((keyId) => (
          <Button
            key={keyId}
            icon={KeyRound}
            onClick={() => act({ type: 'setKey', keyId, owned: !view.keys.includes(keyId) })}
          >
            {view.keys.includes(keyId) ? 'Take away' : 'Give'} the {KEY_NAMES[keyId]}
          </Button>
        ))}
        <Button icon={Zap} onClick={() => act({ type: 'callRedBull' })}>
          Call a Red Bull
        </Button>
        <Button
          icon={FlaskRound}
          onClick={() =>
            act({ type: 'showBrewery' }) &&
            toast('The crew is building a brewery. The Crew panel has its ledger', 'triumph')
          }
        >
          Show a brewery
        </Button>
        <Button icon={Siren} onClick={() => act({ type: 'showChase' })}>
          Show a chase
        </Button>
        {view.hasBuilt ? (
          <AskingButton {...DEMONSTRATION} question="They will pave this town and build in its Yard. Go ahead?" />
        ) : (
          <Button {...DEMONSTRATION} />
        )}
      </div>
    </details>
  );
}
