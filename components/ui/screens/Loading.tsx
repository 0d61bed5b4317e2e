import type { ReactNode } from 'react';
import { useUi } from '../../state/ui';
import { Meter } from '../controls';

export function Loading(): ReactNode {
  const loaded = useUi((ui) => (ui.trouble ? 1 : ui.loaded));
  return (
    loaded < 1 && (
      <p className="card loading">
        {loaded < 0.5 ? 'Fetching the town' : 'Laying the bricks'}
        <Meter label="Loading" share={loaded} />
      </p>
    )
  );
}
