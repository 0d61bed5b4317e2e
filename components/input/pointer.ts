import type { DOMAttributes, PointerEvent, WheelEvent } from 'react';
import { counterAt } from '../../lib/player/inspect';
import { currentGame } from '../state/game';
import { turnCamera, zoomCamera } from '../state/rig';
import { isPlaying, openPanel } from '../state/ui';
import { beginStroke, endStroke, useBuild } from '../tools/buildMode';
import { aimAt, stopAiming } from '../tools/cursor';
import { releaseKeys } from './controls';
import { isEcho } from './doubleClick';

const TURN_PER_PIXEL = 0.006;
const ZOOM_PER_PIXEL = 0.0012;
/** A trackpad's pinch arrives as a wheel with Ctrl down, in much smaller steps. */
const PINCH = { gain: 8, mostPixels: 15 };
const CLICK_PIXELS = 8;
/** Windows asks for its menu just after the button comes up. */
const MENU_MS = 100;

/** Each finger or mouse button that is down on the world. */
const pointers = new Map<number, { x: number; y: number; travelled: number; job: 'draw' | 'turn' | 'click' }>();

function fingerGap(): number {
  const [a, b] = pointers.values();
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** With Shift down, Firefox opens its menu without telling the page, and keys then come up unheard. */
function expectMenu(world: Element): void {
  const heard = new AbortController();
  const once = { once: true, signal: heard.signal };
  world.addEventListener('contextmenu', () => heard.abort(), once);
  world.addEventListener(
    'lostpointercapture',
    () => setTimeout(() => heard.signal.aborted || releaseKeys(), MENU_MS),
    once,
  );
}

function onPointerDown(event: PointerEvent): void {
  const { pointerId, clientX: x, clientY: y, button, pointerType } = event;
  event.currentTarget.setPointerCapture(pointerId);
  if (button === 0 && isEcho(event, true)) return;
  if (button === 2 && event.shiftKey) expectMenu(event.currentTarget);
  const draws = button === 0 && isPlaying() && useBuild.getState().active;
  pointers.set(pointerId, {
    x,
    y,
    travelled: 0,
    job: draws ? 'draw' : button > 0 || pointerType === 'touch' ? 'turn' : 'click',
  });
  if (pointers.size > 1) {
    // A second finger makes it a camera gesture, whatever the first had begun.
    for (const pointer of pointers.values()) Object.assign(pointer, { job: 'turn', travelled: Infinity });
    return useBuild.setState({ anchor: null });
  }
  aimAt(x, y);
  if (draws) beginStroke();
}

function onPointerMove({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
  const pointer = pointers.get(pointerId);
  if (pointer?.job !== 'turn') aimAt(x, y);
  if (!pointer) return;
  const [dx, dy] = [x - pointer.x, y - pointer.y];
  const gap = pointers.size === 2 ? fingerGap() : 0;
  Object.assign(pointer, { x, y, travelled: pointer.travelled + Math.hypot(dx, dy) });
  if (gap > 0) zoomCamera(gap / Math.max(1, fingerGap()));
  if (pointer.job === 'turn')
    turnCamera((-dx * TURN_PER_PIXEL) / pointers.size, (dy * TURN_PER_PIXEL) / 2 / pointers.size);
}

function onPointerUp({ pointerId, button }: PointerEvent): void {
  const pointer = pointers.get(pointerId);
  pointers.delete(pointerId);
  if (pointer?.job === 'draw') return endStroke();
  const { cursor } = useBuild.getState();
  const panel =
    pointer &&
    button === 0 &&
    pointer.travelled < CLICK_PIXELS &&
    cursor &&
    isPlaying() &&
    counterAt(currentGame().crew, cursor);
  if (panel) openPanel(panel);
}

function onWheel({ deltaY, deltaMode, ctrlKey }: WheelEvent): void {
  const pixels = deltaY * (deltaMode ? 30 : 1);
  zoomCamera(Math.exp(pixels * (ctrlKey && Math.abs(pixels) < PINCH.mostPixels ? PINCH.gain : 1) * ZOOM_PER_PIXEL));
}

/** For the element that holds the canvas. */
export const WORLD_POINTER: DOMAttributes<HTMLElement> = {
  onPointerDown,
  onPointerMove,
  onPointerUp,
  onPointerCancel({ pointerId }) {
    pointers.delete(pointerId);
    useBuild.setState({ anchor: null });
  },
  onPointerLeave: ({ pointerType }) => pointerType === 'mouse' && stopAiming(),
  onWheel,
};
