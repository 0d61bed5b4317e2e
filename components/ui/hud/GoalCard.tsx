import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { textOf } from '../../../lib/building/designs';
import { recordOf } from '../../../lib/core/collections';
import type { ToolId } from '../../../lib/drawing/tools';
import { LAST_GOAL } from '../../../lib/story/goalList';
import { currentGoal } from '../../../lib/story/goals';
import { STARTERS } from '../../../lib/story/starters';
import { ACTIONS, type Action } from '../../input/actions';
import { usePrompts } from '../../input/prompts';
import { act, useView } from '../../state/game';
import { openPanel, useUi, type Device } from '../../state/ui';
import { pasteDesign, pickTool, useBuild } from '../../tools/buildMode';
import { Button } from '../controls';

/** What to call a control that has no key or gamepad button. */
const ON_SCREEN: Partial<Record<string, string>> = {
  move: 'the stick',
  run: 'the stick at its edge',
  interact: 'the prompt',
  build: 'the hammer',
  faster: '4x',
};
const CAMERA: Record<Device, string> = { keyboard: 'A right-drag', gamepad: 'The right stick', touch: 'A drag' };

const AFTER_THE_END = {
  title: 'The town is yours',
  id: 'afterwards',
  hint: 'The ban is repealed. Sell in the open, finish the commissions, or build what you like.',
  advice: undefined,
  canSkip: false,
};

const openCrew = (): void => openPanel({ kind: 'crew' });
const openLedger = (): void => openPanel({ kind: 'ledger' });
const startDrawing = (tool: ToolId) => (): void => {
  pickTool(tool);
  useBuild.setState({ active: true, level: 0 });
};

/** A button on the card that goes straight to what a goal needs. */
const SHORTCUTS: Partial<Record<string, [words: string, go: () => void]>> = {
  tenant: ['Choose a tenant', () => openPanel({ kind: 'tenants' })],
  brewery: ['Use the ready-made one', () => pasteDesign(textOf(STARTERS['First Brewery']))],
  room: ['Pick the Room tool', startDrawing('room')],
  pave: ['Pick the Floor tool', startDrawing('floor')],
  ...recordOf(['crate', 'outlets', 'rank4', 'rank5'], (): [string, () => void] => ['Open the ledger', openLedger]),
  ...recordOf(['woodCrew', 'brewer', 'runner', 'glassCrew'], (): [string, () => void] => [
    'Open the crew panel',
    openCrew,
  ]),
};

/** A goal's words, with the player's own control in place of each word in braces. */
function WithControls({ text }: { text: string }): ReactNode {
  const promptFor = usePrompts();
  const device = useUi((ui) => ui.device);
  return text.split(/[{}]/).map((part, n) => {
    if (n % 2 === 0) return part;
    if (part === 'camera') return CAMERA[device];
    const name = promptFor(part as Action);
    return name ? <kbd key={n}>{name}</kbd> : (ON_SCREEN[part] ?? `the ${ACTIONS[part as Action].name} button`);
  });
}

export function GoalCard(): ReactNode {
  const { id, title, hint, advice, canSkip } = useView(({ world, crew }) => {
    const goal = currentGoal(world, crew);
    if (!goal) return AFTER_THE_END;
    return {
      id: goal.id,
      title: goal.title,
      hint: goal.hint,
      advice: goal.advice?.(world, crew),
      canSkip: goal !== LAST_GOAL,
    };
  });
  return (
    <section className="card goal" aria-label="Goal">
      <h2>
        <Flag aria-hidden /> {title}
      </h2>
      <p>
        <WithControls text={hint} />
      </p>
      {advice && (
        <p className="advice">
          <WithControls text={advice} />
        </p>
      )}
      {canSkip && (
        <div className="cluster">
          {SHORTCUTS[id] && (
            <Button primary onClick={SHORTCUTS[id][1]}>
              {SHORTCUTS[id][0]}
            </Button>
          )}
          <Button className="quiet" onClick={() => act({ type: 'skipGoal' })}>
            Skip
          </Button>
        </div>
      )}
    </section>
  );
}
