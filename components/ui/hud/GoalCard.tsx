import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { textOf } from '../../../lib/building/designs';
import { LAST_GOAL } from '../../../lib/story/goalList';
import type { Goal } from '../../../lib/story/goalRules';
import { currentGoal } from '../../../lib/story/goals';
import { STARTERS } from '../../../lib/story/starters';
import { ACTIONS, type Action } from '../../input/actions';
import { usePrompts } from '../../input/prompts';
import { act, useView } from '../../state/game';
import { openPanel, useUi, type Device } from '../../state/ui';
import { pasteDesign, startDrawing } from '../../tools/buildMode';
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
  shortcut: undefined,
  hint: 'The ban is repealed. Sell in the open, finish the commissions, or build what you like.',
  advice: undefined,
  canSkip: false,
};

const SHORTCUTS: Record<NonNullable<Goal['shortcut']>, [words: string, go: () => void]> = {
  tenants: ['Choose a tenant', () => openPanel({ kind: 'tenants' })],
  crew: ['Open the crew panel', () => openPanel({ kind: 'crew' })],
  ledger: ['Open the ledger', () => openPanel({ kind: 'ledger' })],
  poll: ['Other ways to win votes', () => openPanel({ kind: 'poll' })],
  starter: ['Use the ready-made one', () => pasteDesign(textOf(STARTERS['First Brewery']))],
  room: ['Pick the Room tool', () => startDrawing('room')],
  floor: ['Pick the Floor tool', () => startDrawing('floor')],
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
  const { shortcut, title, hint, advice, canSkip } = useView(({ world, crew }) => {
    const goal = currentGoal(world, crew);
    if (!goal) return AFTER_THE_END;
    return {
      shortcut: goal.shortcut,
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
      {(canSkip || shortcut) && (
        <div className="cluster">
          {shortcut && (
            <Button primary onClick={SHORTCUTS[shortcut][1]}>
              {SHORTCUTS[shortcut][0]}
            </Button>
          )}
          {canSkip && (
            <Button className="quiet" onClick={() => act({ type: 'skipGoal' })}>
              Skip
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
