import { Download, Play, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isFinished } from '../../../lib/tower/tower';
import { has, MODE_RULES } from '../../../lib/town/modes';
import { rankOf } from '../../../lib/town/ranks';
import { downloadSave } from '../../platform/files';
import { deleteGame, listGames, saveTextOf, type Entry } from '../../platform/library';
import { ownGame } from '../../platform/ownership';
import { openGame } from '../../session/session';
import { toast } from '../../state/toasts';
import { Button, Row } from '../controls';
import { clockText } from '../format';

const dateOf = (savedAt: number): string =>
  new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function summaryOf({ name, savedAt, save }: Entry): [title: string, note: string] {
  if (!save.ok || save.world.mode === 'sketch')
    return ['A save that cannot be read', save.ok ? 'It has no town.' : save.reason];
  const { mode, tower, tick } = save.world;
  const finish = has(save.world, 'race') && isFinished(tower) ? tower.splits.at(-1) : undefined;
  const title = name ?? MODE_RULES[mode].name;
  const facts = [
    !title.startsWith(MODE_RULES[mode].name) && MODE_RULES[mode].name,
    has(save.world, 'trade') && `Rank ${rankOf(save.world)}`,
    `${tower.floorsBuilt} ${tower.floorsBuilt === 1 ? 'floor' : 'floors'}`,
    finish === undefined ? `${clockText(tick)} played` : `finished in ${clockText(finish)}`,
    savedAt > 0 && dateOf(savedAt),
  ];
  return [title, facts.filter(Boolean).join(' · ')];
}

export function SavedGames(): ReactNode {
  const [entries, setEntries] = useState(listGames);
  const [doomedId, setDoomedId] = useState('');
  const remove = async (id: string): Promise<void> => {
    const ownership = await ownGame(id, false, { onAsked: () => true, onLost: () => undefined });
    if (typeof ownership === 'string')
      return toast('That game is open in another tab. Close it there first.', 'problem');
    deleteGame(id);
    ownership.release();
    setEntries(listGames());
  };

  if (entries.length === 0) return null;
  return (
    <>
      <h2>Saved games: {entries.length}</h2>
      <ul className="games" aria-label="Saved games">
        {entries.map((entry) => {
          const { id } = entry;
          const [title, note] = summaryOf(entry);
          return doomedId === id ? (
            <Row key={id} title={`Delete this game for good?`} note={note}>
              <Button onClick={() => void remove(id)}>Delete</Button>
              <Button primary ref={(button) => button?.focus({ preventScroll: true })} onClick={() => setDoomedId('')}>
                Keep
              </Button>
            </Row>
          ) : (
            <Row key={id} title={title} note={note}>
              <Button primary icon={Play} label={`Continue: ${title}`} onClick={() => void openGame(id)}>
                <span className="wide-only">Continue</span>
              </Button>
              <Button icon={Download} label={`Export: ${title}`} onClick={() => downloadSave(saveTextOf(id), id)} />
              <Button icon={Trash2} label={`Delete: ${title}`} onClick={() => setDoomedId(id)} />
            </Row>
          );
        })}
      </ul>
      <small>A browser may clear these, as Safari does after seven days away. Export a game to keep it.</small>
      <h2>New game</h2>
    </>
  );
}
