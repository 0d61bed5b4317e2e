import { Bed } from 'lucide-react';
import type { ReactNode } from 'react';
import { crewLimit } from '../../lib/crew/hiring';
import { roomsUnderWay } from '../../lib/story/bedrooms';
import { has } from '../../lib/town/modes';
import { act, currentGame, useView } from '../state/game';
import { Button } from './controls';

function buildRoomsFirst(): void {
  for (const { at } of roomsUnderWay(currentGame().site)) act({ type: 'setBlueprintUrgent', at, urgent: true });
}

/** While every bed is taken, how far off the next room is. */
export function BedsUnderWay({ children }: { children?: ReactNode }): ReactNode {
  const { left, isFirst } = useView(({ world, site, crew }) => {
    const isFull = has(world, 'prices') && world.crew.workers.length >= crewLimit(crew);
    const blueprints = isFull ? roomsUnderWay(site) : [];
    return { left: blueprints.length, isFirst: blueprints.every(({ urgent }) => urgent) };
  });
  if (left === 0) return null;
  return (
    <p>
      <Bed aria-hidden /> Pieces until your room is done: {left}. {children}{' '}
      {!isFirst && (
        <Button className="quiet" onClick={buildRoomsFirst}>
          Build it first
        </Button>
      )}
    </p>
  );
}
