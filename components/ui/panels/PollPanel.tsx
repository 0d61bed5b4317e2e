import type { ReactNode } from 'react';
import { leadOf, marginOf, MARGINS, MAJORITY, SWAYS, VOTERS, votesFor } from '../../../lib/street/poll';
import { useView } from '../../state/game';
import { Meter, Row } from '../controls';
import { Panel } from './Panel';

export function PollPanel(): ReactNode {
  const { votes, lead, swayed } = useView(({ world }) => ({
    lead: leadOf(world),
    votes: votesFor(world),
    swayed: SWAYS.map((sway) => sway.votes(world)),
  }));
  const next = MARGINS.findLast(({ from }) => from > votes);
  return (
    <Panel title="The poll">
      <div>
        <b>
          {marginOf(votes).name}: {votes} of {VOTERS} would vote for repeal.
        </b>{' '}
        {next && `${next.name} takes ${next.from}.`}
        {lead < 0 && <span className="warning"> Flatt is {-lead} ahead: the count moves once you pass her.</span>}
        <Meter label="Votes for repeal" share={votes / VOTERS} />
      </div>
      <small>
        The vote is held when the tenth floor is finished. {MAJORITY} are sure to be for you, which is just enough. The
        margin decides how the story ends.
      </small>
      <ul>
        {SWAYS.map(({ name, how, most }, n) => (
          <Row key={name} title={name} note={how}>
            <b className={swayed[n] < 0 ? 'warning' : undefined}>
              {swayed[n]}
              {most && ` of ${most}`}
            </b>
          </Row>
        ))}
      </ul>
    </Panel>
  );
}
