import { Vote } from 'lucide-react';
import type { ReactNode } from 'react';
import { isPolling, leadOf, VOTERS, votesFor } from '../../lib/street/poll';
import { useView } from '../state/game';
import { openPanel } from '../state/ui';
import { Button } from './controls';

export function PollButton(): ReactNode {
  const votes = useView(({ world }) => isPolling(world) && votesFor(world));
  const lead = useView(({ world }) => leadOf(world));
  return (
    votes && (
      <Button icon={Vote} onClick={() => openPanel({ kind: 'poll' })}>
        Poll: {votes} for, {VOTERS - votes} against
        {lead < 0 && `. Win back ${-lead}`}
      </Button>
    )
  );
}
