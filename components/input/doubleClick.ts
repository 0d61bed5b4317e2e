import type { MouseEvent } from 'react';

// The second press of a double click must not land on whatever the first one put under the pointer.

const DOUBLE_CLICK_MS = 450;
const DOUBLE_CLICK_PIXELS = 24;

type Press = Pick<MouseEvent, 'timeStamp' | 'clientX' | 'clientY' | 'currentTarget'>;

let last: { ms: number; x: number; y: number; target: EventTarget | null } | null = null;

/**
 * Notes a press, and returns whether to ignore it as an echo of the one before. Only something that `repeats`, and that
 * took the first press too, takes the second. A press by key or gamepad has no place, so it echoes only on its own control.
 */
export function isEcho(
  { timeStamp: ms, clientX: x, clientY: y, currentTarget: target }: Press,
  repeats: boolean,
): boolean {
  const isSameTarget = target === last?.target;
  const isSamePlace =
    x === 0 && y === 0 ? isSameTarget : !!last && Math.hypot(x - last.x, y - last.y) < DOUBLE_CLICK_PIXELS;
  const echoes = !!last && ms - last.ms < DOUBLE_CLICK_MS && isSamePlace && !(repeats && isSameTarget);
  last = { ms, x, y, target: echoes ? last!.target : target };
  return echoes;
}

/** A key in between makes the next click a fresh one. */
export function forgetClick(): void {
  last = null;
}
