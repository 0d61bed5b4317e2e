import { useRef, type PointerEvent, type ReactNode } from 'react';
import { sticks } from '../../input/controls';

/** Follows the finger that took hold of it, and no other. */
export function TouchStick(): ReactNode {
  const finger = useRef<number | null>(null);
  const knob = useRef<HTMLDivElement>(null!);

  const tilt = (x: number, y: number): void => {
    sticks.touch = { x, y };
    knob.current.style.translate = `${x * 70}% ${y * 70}%`;
  };
  const follow = ({ pointerId, clientX, clientY, currentTarget }: PointerEvent): void => {
    if (pointerId !== finger.current) return;
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const [x, y] = [((clientX - left) / width) * 2 - 1, ((clientY - top) / width) * 2 - 1];
    const length = Math.max(1, Math.hypot(x, y));
    tilt(x / length, y / length);
  };
  const grab = (event: PointerEvent): void => {
    finger.current ??= event.pointerId;
    event.currentTarget.setPointerCapture(event.pointerId);
    follow(event);
  };
  const letGo = ({ pointerId }: PointerEvent): void => {
    if (pointerId !== finger.current) return;
    finger.current = null;
    tilt(0, 0);
  };

  return (
    <div
      className="stick"
      aria-hidden
      onPointerDown={grab}
      onPointerMove={follow}
      onPointerUp={letGo}
      onPointerCancel={letGo}
    >
      <div ref={knob} />
    </div>
  );
}
