import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { currentGoal, LAST_GOAL } from '../../../lib/story/goals';
import { ACTIONS, type Action } from '../../input/actions';
import { usePrompts } from '../../input/prompts';
import { act, useView } from '../../state/game';
import { Button } from '../controls';

/** What to call a control that has no key or gamepad button. */
const ON_SCREEN: Partial<Record<Action | 'move', string>> = {
  move: 'the stick',
  run: 'the stick at its edge',
  interact: 'the prompt',
  build: 'the hammer',
};

export function GoalCard(): ReactNode {
  const promptFor = usePrompts();
  const goal = useView(({ world }) => {
    const current = currentGoal(world);
    return current && { title: current.title, hint: current.hint, canSkip: current !== LAST_GOAL };
  });
  const { title, hint, canSkip } = goal ?? {
    title: 'The town is yours',
    hint: 'The tower stands. Finish the commissions, or build what you like.',
    canSkip: false,
  };
  const control = (action: Action | 'move'): ReactNode =>
    promptFor(action) ? (
      <kbd key={action}>{promptFor(action)}</kbd>
    ) : (
      (ON_SCREEN[action] ?? `the ${ACTIONS[action as Action].name} button`)
    );

  return (
    <section className="card goal" aria-label="Goal">
      <h2>
        <Flag aria-hidden /> {title}
      </h2>
      <p>{hint.split(/[{}]/).map((part, n) => (n % 2 ? control(part as Action) : part))}</p>
      {canSkip && (
        <Button className="quiet" onClick={() => act({ type: 'skipGoal' })}>
          Skip
        </Button>
      )}
    </section>
  );
}
