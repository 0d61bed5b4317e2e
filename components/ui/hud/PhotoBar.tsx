import { Camera, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { NIGHTFALL } from '../../../lib/town/clock';
import { useUi } from '../../state/ui';
import { savePhoto, togglePhoto } from '../../tools/photo';
import { Button, Choice } from '../controls';
import { TouchStick } from './TouchStick';

const HOURS: Record<string, number | null> = { Now: null, Dawn: 0.02, Noon: 0.3, Dusk: NIGHTFALL - 0.035, Night: 0.8 };

/** All that is left of the HUD in photo mode. None of it is in the picture. */
export function PhotoBar(): ReactNode {
  const hour = useUi((ui) => ui.photo?.hour);
  const isTouch = useUi((ui) => ui.device === 'touch');
  return (
    <div className="foot">
      {isTouch && <TouchStick />}
      <section className="card cluster photobar" aria-label="Photo mode">
        <Choice
          label="Hour"
          values={Object.keys(HOURS)}
          value={Object.keys(HOURS).find((name) => HOURS[name] === hour)}
          onPick={(name) => useUi.setState({ photo: { hour: HOURS[name] } })}
        />
        <Button primary icon={Camera} action="interact" repeats={false} onClick={() => void savePhoto()}>
          Save a picture
        </Button>
        <Button icon={X} label="Leave photo mode" action="photo" onClick={togglePhoto} />
      </section>
    </div>
  );
}
