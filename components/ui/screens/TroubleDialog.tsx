import type { ReactNode } from 'react';
import { parseSave } from '../../../lib/save/save';
import { downloadSave } from '../../platform/files';
import { saveTextOf } from '../../platform/library';
import { exportGame } from '../../session/saving';
import { openGame, playAsNewGame, showTitle } from '../../session/session';
import { useUi, type Trouble } from '../../state/ui';
import { Button } from '../controls';

interface Telling {
  title: string;
  text: string;
  /** The first is the one to prefer. */
  choices: Record<string, () => unknown>;
}

const reload = (): void => location.reload();
const TO_TITLE = { 'Go to the title screen': showTitle };

function afterFault(): { text: string; choices: Telling['choices'] } {
  const { screen, saving } = useUi.getState();
  if (screen !== 'game') return { text: '', choices: { Reload: reload } };
  const isSaved = saving === 'saved';
  return {
    text: isSaved ? 'Your game is paused and saved.' : 'Your game could not be saved: export it first.',
    choices: { Reload: reload, 'Export this game': exportGame },
  };
}

function tellingOf(trouble: Trouble): Telling {
  switch (trouble.kind) {
    case 'noWebGl':
      return {
        title: 'This game needs WebGL 2',
        text: "Your browser has it turned off, or lacks it. Turn on hardware acceleration in the browser's settings, or try another browser.",
        choices: { 'Try again': reload },
      };
    case 'badLink':
      return {
        title: 'That link is not right',
        text: trouble.detail,
        choices: { 'Go to the title screen': () => location.assign(location.pathname) },
      };
    case 'contextLost':
      return {
        ...afterFault(),
        title: 'The graphics were lost',
        text: `${afterFault().text} Play goes on by itself if they come back.`,
      };
    case 'crash':
      return { ...afterFault(), title: 'Something went wrong', text: `${afterFault().text} (${trouble.detail})` };
    case 'droppedFile':
      return {
        title: `Open ${trouble.name}?`,
        text: 'It opens as a new game. This one stays among your saved games.',
        choices: { 'Open it': trouble.play, 'Stay in this game': () => useUi.setState({ trouble: null }) },
      };
    case 'keptByOtherTab':
      return {
        title: 'The other tab has the only copy',
        text: 'It cannot save, so it keeps the game. Export the game there, or make room by deleting another.',
        choices: { 'Try again': () => openGame(trouble.gameId, { takeOver: true }), ...TO_TITLE },
      };
    case 'otherTab':
    case 'takenOver':
      return {
        title:
          trouble.kind === 'otherTab' ? 'This game is open in another tab' : 'Another tab has taken this game over',
        text: 'Only one tab plays a game at a time. Taking it over carries on from its latest save.',
        choices: {
          'Take it over': () => openGame(trouble.gameId, { takeOver: true }),
          ...TO_TITLE,
          ...(trouble.kind === 'takenOver' && { 'Export this game as it stands here': exportGame }),
        },
      };
    case 'damaged': {
      const { gameId, detail, goodCopy } = trouble;
      const copy = goodCopy && parseSave(goodCopy.text);
      return {
        title: 'This save cannot be read',
        text: `${detail} It is kept as it is. ${goodCopy ? `There is a good copy from ${new Date(goodCopy.savedAt).toLocaleString()}.` : 'There is no older copy.'}`,
        choices: {
          ...(copy?.ok && { 'Play on from the good copy': () => playAsNewGame(copy.world) }),
          ...TO_TITLE,
          'Export the damaged save': () => downloadSave(saveTextOf(gameId), 'damaged'),
        },
      };
    }
  }
}

function showModal(dialog: HTMLDialogElement | null): void {
  dialog?.showModal();
}

export function TroubleDialog(): ReactNode {
  const trouble = useUi((ui) => ui.trouble);
  if (!trouble) return null;
  const { title, text, choices } = tellingOf(trouble);
  return (
    <dialog
      key={trouble.kind}
      className="card trouble"
      aria-label={title}
      ref={showModal}
      onCancel={(event) => event.preventDefault()}
      onClose={({ currentTarget }) => currentTarget.isConnected && showModal(currentTarget)}
    >
      <h2>{title}</h2>
      <p>{text}</p>
      {Object.entries(choices).map(([name, choose], n) => (
        <Button key={name} primary={n === 0} onClick={() => void choose()}>
          {name}
        </Button>
      ))}
    </dialog>
  );
}
