import { useEffect } from 'react';
import { isFinished } from '../../../lib/tower/tower';
import { useView } from '../../state/game';
import { useToasts } from '../../state/toasts';
import { openPanel } from '../../state/ui';

/** Opens the ending when the tenth floor is up, until the player has seen it. */
export function useEnding(): void {
  const isDue = useView(({ world }) => isFinished(world.tower) && !world.story.endingSeen);
  useEffect(() => {
    if (!isDue) return;
    // Nothing should cover the tower now.
    useToasts.setState({ toasts: [] });
    openPanel({ kind: 'ending' });
  }, [isDue]);
}
