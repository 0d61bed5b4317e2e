import { least } from '../../lib/core/collections';

const SCROLL_SHARE = 0.6;

const isShown = (control: Element): boolean =>
  control.getClientRects().length > 0 && !control.closest('details:not([open]) > :not(summary)');

/** The controls of the topmost dialog, or else of the whole page. */
function controls(): HTMLElement[] {
  const scope = document.querySelector('dialog[open]') ?? document.querySelector('[role=dialog]') ?? document;
  return [...scope.querySelectorAll<HTMLElement>('button:enabled, input, summary, a')].filter(isShown);
}

/** The nearest box round an element that can still scroll down, or with `way` below zero, up. */
export function scrollerOf(element: Element | null, way: number): Element | null {
  if (!element) return null;
  const room = way < 0 ? element.scrollTop : element.scrollHeight - element.clientHeight - element.scrollTop;
  return room >= 1 && getComputedStyle(element).overflowY === 'auto' ? element : scrollerOf(element.parentElement, way);
}

/** Scrolls the open panel, or the box that has the focus, by most of its height. Returns whether there was more to see. */
export function scrollOn(way: number): boolean {
  const scroller = scrollerOf(document.activeElement, way) ?? scrollerOf(document.querySelector('.panel .body'), way);
  scroller?.scrollBy(0, way * scroller.clientHeight * SCROLL_SHARE);
  return scroller !== null;
}

export const focusedControl = (): HTMLElement | undefined =>
  controls().find((control) => control === document.activeElement);

/** Moves the focus to the nearest control in a direction, or to the first if none has it. Past the last, it scrolls. */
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
  const next = least(controls(), scoreOf);
  const leavesPanel = !next?.closest('.body') && document.activeElement?.closest('.body');
  if (from && y !== 0 && (!next || (y < 0 && leavesPanel)) && scrollOn(y)) return;
  next?.focus({ focusVisible: true } as FocusOptions);
}
