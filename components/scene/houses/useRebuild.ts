import { useFrame } from '@react-three/fiber';
import { useRef } from 'react';
import { frame } from '../frame';

/** A rebuild may take this share of the time. A busy crew changes something on every frame. */
const TIME_SHARE = 0.05;

/** Rebuilds when `urgent` changes, and when `lazy` does as soon as there is time to. */
export function useRebuild(keys: () => { urgent: unknown; lazy: string }, rebuild: () => void): void {
  const last = useRef({ urgent: undefined as unknown, lazy: '', restSeconds: 0 });
  useFrame(() => {
    const { urgent, lazy } = keys();
    last.current.restSeconds -= frame.delta;
    if (urgent === last.current.urgent && (lazy === last.current.lazy || last.current.restSeconds > 0)) return;
    const start = performance.now();
    rebuild();
    last.current = { urgent, lazy, restSeconds: Math.min(1, (performance.now() - start) / 1000 / TIME_SHARE) };
  });
}
