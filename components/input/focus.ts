import { least } from '../../lib/core/collections';

/** The controls of the topmost dialog, or else of the whole page. */
function controls(): HTMLElement[] {
  const scope = document.querySelector('dialog[open]') ?? document.querySelector('[role=dialog]') ?? document;
  return [...scope.querySelectorAll<HTMLElement>('button:enabled, input, summary, a')].filter((control) =>
    control.checkVisibility(),
  );
}

export const focusedControl = (): HTMLElement | undefined =>
  controls().find((control) => control === document.activeElement);

/** Moves the focus to the nearest control in a direction on screen, or to the first if none has it. */
export function moveFocus(x: number, y: number): void {
  const from = focusedControl()?.getBoundingClientRect();
  const scoreOf = (control: HTMLElement): number => {
    if (!from) return 0;
    const to = control.getBoundingClientRect();
    const dx = Math.max(to.left - from.right, 0) + Math.min(to.right - from.left, 0);
    const dy = Math.max(to.top - from.bottom, 0) + Math.min(to.bottom - from.top, 0);
    const isAhead = x
      ? (to.left - from.left) * x > 1 && (to.right - from.right) * x > 1
      : (to.top - from.top) * y > 1 && (to.bottom - from.bottom) * y > 1;
    return isAhead ? Math.abs(dx) * (x ? 1 : 0.2) + Math.abs(dy) * (y ? 1 : 8) : Infinity;
  };
  least(controls(), scoreOf)?.focus({ focusVisible: true } as FocusOptions);
}
