import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { GIFTS } from '../../../lib/story/gifts';
import { charge, dollars } from '../../../lib/town/wallet';
import { act, useView } from '../../state/game';
import { Button, Row } from '../controls';
import { Panel } from './Panel';

export function FountainPanel(): ReactNode {
  const { made, prices } = useView(({ world }) => ({
    made: world.story.giftsMade,
    prices: GIFTS.map(({ price }) => charge(world, price)),
  }));
  return (
    <Panel title="Wishing Fountain">
      <blockquote>
        “{made > 0 ? GIFTS[made - 1].thanks : 'Emptied nightly by the council. Wishes are considered in order of size.'}
        ”
      </blockquote>
      <p>
        Gifts raise your standing, and each can be made once: {made} of {GIFTS.length} so far.
      </p>
      <ul>
        {GIFTS.slice(0, made + 1).map(({ name, xp }, n) => (
          <Row key={name} title={name} note={`${xp} XP, and a vote for repeal`}>
            {n < made ? (
              <Check aria-label="Made" />
            ) : (
              <Button primary about={name} onClick={() => act({ type: 'makeGift' })}>
                Throw in {dollars(prices[n])}
              </Button>
            )}
          </Row>
        ))}
      </ul>
    </Panel>
  );
}
