import { storageKey } from './storage';

/** A reloaded page may hold its lock a moment longer. */
const WAIT_MS = 700;
const HANDOVER_MS = 3000;
const channel = new BroadcastChannel(storageKey('handover'));

export interface OwnerDuties {
  /** Another tab wants the game: save it now. */
  onAsked: () => void;
  onLost: () => void;
}

function request(name: string, options: LockOptions, onLost: () => void): Promise<(() => void) | null> {
  return new Promise((resolve) => {
    let isHeld = false;
    const hold = (): Promise<void> =>
      new Promise((release) => {
        isHeld = true;
        resolve(release);
      });
    navigator.locks.request(name, options, hold).catch((error: Error) => {
      if (isHeld) onLost();
      // Where locks are forbidden, so is storage, and there is nothing to guard.
      else resolve(error.name === 'SecurityError' ? () => undefined : null);
    });
  });
}

/**
 * Makes this tab the one that plays a game. Returns how to give it up, or `null` if another tab has it.
 * A page on plain HTTP has no locks; the check before each write still keeps it from overwriting newer progress.
 */
export async function ownGame(
  id: string,
  takeOver: boolean,
  { onAsked, onLost }: OwnerDuties,
): Promise<(() => void) | null> {
  const name = storageKey(`game:${id}`);
  if (!isSecureContext) return () => undefined;
  if (takeOver) channel.postMessage(name);
  const granted = await request(name, { signal: AbortSignal.timeout(takeOver ? HANDOVER_MS : WAIT_MS) }, onLost);
  const release = granted ?? (takeOver ? await request(name, { steal: true }, onLost) : null);
  if (!release) return null;

  const handOver = ({ data }: MessageEvent): void => {
    if (data !== name) return;
    onAsked();
    onLost();
  };
  channel.addEventListener('message', handOver);
  return () => {
    channel.removeEventListener('message', handOver);
    release();
  };
}
