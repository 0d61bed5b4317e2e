import { Check, Download, Info, MessageCircle, RefreshCw, Sparkles, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { exportGame } from '../../session/saving';
import { useToasts } from '../../state/toasts';
import { useUi } from '../../state/ui';
import { Button } from '../controls';
import { StreetNotice } from '../Risk';

const ICONS = { news: Info, triumph: Sparkles, problem: TriangleAlert, speech: MessageCircle };

export function Notices(): ReactNode {
  const { toasts } = useToasts();
  const saving = useUi((ui) => (ui.screen === 'game' ? ui.saving : 'untried'));
  const applyUpdate = useUi((ui) => ui.applyUpdate);
  const isInGame = useUi((ui) => ui.screen === 'game');
  const isStopped = useUi((ui) => ui.screen === 'game' && ui.isStopped);
  return (
    <>
      <output className="notices">
        {isStopped && <p className="card">The clock is stopped</p>}
        {typeof saving === 'object' && (
          <p className="card problem">
            <span>
              <TriangleAlert aria-hidden /> {saving.problem}
            </span>
            <Button icon={Download} onClick={exportGame}>
              Export
            </Button>
          </p>
        )}
        {applyUpdate && (
          <p className="card">
            <span>A new version is ready.</span>
            <Button icon={RefreshCw} onClick={applyUpdate}>
              Update
            </Button>
            <Button onClick={() => useUi.setState({ applyUpdate: null })}>Later</Button>
          </p>
        )}
        {toasts.map(({ id, text, tone }) => {
          const Icon = ICONS[tone];
          return (
            <p key={id} className={`card ${tone}`}>
              <span>
                <Icon aria-hidden /> {text}
              </span>
            </p>
          );
        })}
        {isInGame && <StreetNotice />}
      </output>
      {saving === 'saved' && (
        <small className="saved">
          <Check aria-hidden /> Saved
        </small>
      )}
    </>
  );
}
