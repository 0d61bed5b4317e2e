import { useFrame } from '@react-three/fiber';
import { useRef } from 'react';
import { frame } from '../frame';

/** A rebuild may take this share of the time. A busy crew changes something on every frame. */
const TIME_SHARE = 0.05;
/** After a frame this long there is no smoothness left to protect. */
const SLOW_FRAME_SECONDS = 1;

/** Rebuilds when `urgent` changes, and when `lazy` does as soon as there is time to, which it may do a part at a time. */
export function useRebuild(
  keys: () => { urgent: unknown; lazy: string },
  rebuild: (isUrgent: boolean) => 'unfinished' | void,
): void {
  const last = useRef({ urgent: undefined as unknown, lazy: undefined as unknown, restSeconds: 0 });
  useFrame(() => {
    const { urgent, lazy } = keys();
    last.current.restSeconds -= frame.delta;
    const isUrgent = urgent !== last.current.urgent;
    if (!isUrgent && (lazy === last.current.lazy || last.current.restSeconds > 0)) return;
    const start = performance.now();
    const outcome = rebuild(isUrgent || frame.delta > SLOW_FRAME_SECONDS);
    last.current = {
      urgent,
      lazy: outcome ?? lazy,
      restSeconds: Math.min(1, (performance.now() - start) / 1000 / TIME_SHARE),
    };
  });
}
