import { RotateCcw } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { sum } from '../../../lib/core/collections';
import type { World } from '../../../lib/game/world';
import { ghostTextOf } from '../../../lib/race/ghost';
import { isRepealed } from '../../../lib/story/plot';
import { marginOf, VOTERS, votesFor } from '../../../lib/street/poll';
import { has } from '../../../lib/town/modes';
import { dollars } from '../../../lib/town/wallet';
import { linkToRace } from '../../platform/options';
import { recordRush } from '../../platform/records';
import { restartRush, startGame } from '../../session/session';
import { currentGame, gameStore, useView } from '../../state/game';
import { closePanel } from '../../state/ui';
import { Button } from '../controls';
import { clockText } from '../format';
import { Medals, Splits } from '../hud/RushCard';
import { Lines } from '../Lines';
import { Share } from '../Share';
import { Panel } from './Panel';

function RushResult({ ticks }: { ticks: number }): ReactNode {
  const { world } = currentGame();
  const [ghost] = useState(() => ghostTextOf(world));
  const [best] = useState(() => recordRush(world, ticks, ghost));
  return (
    <>
      <Medals ticks={ticks} isOver />
      <p>
        <b>{best === ticks ? 'Your best on this map.' : `Your best on this map is ${clockText(best)}.`}</b> This link
        lets a friend race your ghost on it:
      </p>
      <Share label="Link to this map" link={linkToRace(world, ghost)} />
      <Button primary icon={RotateCcw} action="restart" repeats={false} onClick={() => void restartRush()}>
        Race this map again
      </Button>
      <Button onClick={() => void startGame({ mode: 'rush', winter: world.winter })}>Race a new map</Button>
    </>
  );
}

function VoteResult(): ReactNode {
  const votes = useView(({ world }) => votesFor(world));
  const { name, lines } = marginOf(votes);
  return (
    <>
      <p>
        The town meets at the foot of the tower, and raises its hands.{' '}
        <b>
          {name}: {votes} for repeal, {VOTERS - votes} against.
        </b>{' '}
        Then it raises its bottles.
      </p>
      <Lines lines={lines} />
    </>
  );
}

function figuresOf(world: World): Record<string, number | string> {
  const { figures, commissionsDone } = world.story;
  const pages = sum(world.pagesFound);
  const trade = {
    'Bottles sold': figures.bottlesSold,
    'Crates sold': world.trade.kegs.sold,
    Earned: dollars(figures.earned),
    Crew: world.crew.workers.length,
    'Pieces built': figures.piecesBuilt,
    Commissions: commissionsDone.length,
  };
  return {
    'Units you hauled': figures.unitsHauled,
    'Red Bulls': figures.cansDrunk,
    ...(pages > 0 && { 'Pages caught': pages }),
    ...(has(world, 'race') ? {} : trade),
  };
}

export function EndingPanel(): ReactNode {
  const { isRace, isVote, splits } = useView(({ world }) => ({
    isRace: has(world, 'race'),
    isVote: isRepealed(world),
    splits: world.tower.splits,
  }));
  // The town plays on behind the panel, and these are the figures at the end.
  const [rows] = useState(() => figuresOf(currentGame().world));
  useEffect(() => {
    const game = currentGame();
    // The panel also goes when another game is opened, whose ending it is not.
    return () => {
      if (currentGame() === game) gameStore.getState().dispatch({ type: 'closeEnding' });
    };
  }, []);

  const ticks = splits.at(-1) ?? 0;
  return (
    <Panel title={`Ten floors in ${clockText(ticks)}`}>
      {isRace && <RushResult ticks={ticks} />}
      {isVote && <VoteResult />}
      <dl>
        {Object.entries(rows).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Splits splits={splits} />
      <Button primary={!isRace} onClick={closePanel}>
        Keep playing
      </Button>
    </Panel>
  );
}
