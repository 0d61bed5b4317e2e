import type { ReactNode } from 'react';
import { isOfUse } from '../../lib/story/gear';
import { PERKS, type PerkId } from '../../lib/town/perks';
import { useView } from '../state/game';
import { Row } from './controls';

interface PerkRowProps {
  id: PerkId;
  /** What the player lacks to have it. */
  needs?: string | null;
  children: ReactNode;
}

/** A tenant or a piece of gear, and what it does. */
export function PerkRow({ id, needs, children }: PerkRowProps): ReactNode {
  const isUseless = useView(({ world }) => !isOfUse(world, id));
  const notes = [PERKS[id].words, isUseless && 'No use without inspectors', needs && `Needs ${needs}`];
  return (
    <Row title={PERKS[id].name} note={notes.filter(Boolean).join('. ')}>
      {children}
    </Row>
  );
}
