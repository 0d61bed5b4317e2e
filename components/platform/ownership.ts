import { readGame } from './library';
import { storageKey } from './storage';

/** A reloaded page may hold its lock a moment longer. */
const WAIT_MS = 700;
const HANDOVER_MS = 3000;
const POLL_MS = 25;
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

/** A tab asks for a game; its owner answers with the text that it left in storage. */
type Message = { id: string; kind: 'ask' } | { id: string; kind: 'answer'; stored: string | null };

const send = (message: Message): void => channel.postMessage(message);

/** Another tab's write reaches this one a moment late, and can be overtaken by its lock. So this waits for the write. */
async function askFor(id: string): Promise<void> {
  const patience = AbortSignal.timeout(HANDOVER_MS);
  let hasArrived = (): boolean => false;
  const onAnswer = ({ data }: MessageEvent<Message>): void => {
    if (data.id === id && data.kind === 'answer') hasArrived = () => readGame(id) === data.stored;
  };
  channel.addEventListener('message', onAnswer, { signal: patience });
  send({ id, kind: 'ask' });
  while (!hasArrived() && !patience.aborted) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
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
  if (takeOver) await askFor(id);
  const granted = await request(name, { signal: AbortSignal.timeout(WAIT_MS) }, onLost);
  const release = granted ?? (takeOver ? await request(name, { steal: true }, onLost) : null);
  if (!release) return null;

  const handOver = ({ data }: MessageEvent<Message>): void => {
    if (data.id !== id || data.kind !== 'ask') return;
    onAsked();
    send({ id, kind: 'answer', stored: readGame(id) });
    onLost();
  };
  channel.addEventListener('message', handOver);
  return () => {
    channel.removeEventListener('message', handOver);
    release();
  };
}
