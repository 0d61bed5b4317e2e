import { readGame } from './library';
import { storageKey } from './storage';

/** How long an owner has to answer before its game is taken from it. */
const HANDOVER_MS = 3000;
/** Shorter than a handover, so a tab that owned a game this recently cannot have lost it without being asked. */
const SURE_MS = 2500;
const HEARTBEAT_MS = 500;
/** A reloaded page may hold its lock a moment longer, so a taken lock is asked about this many times. */
const TRIES = 15;
const POLL_MS = 50;
const channel = new BroadcastChannel(storageKey('handover'));

export interface OwnerDuties {
  /** Another tab wants the game: save it now. Returns false to keep it, as this tab has the only copy. */
  onAsked: () => boolean;
  onLost: () => void;
}

export interface Ownership {
  /** False after a stall in which the game could have been taken. What this tab reads from storage is then stale too. */
  isSure: () => boolean;
  /** Asks the browser whether the game is still this tab's, and calls `onLost` if not. */
  confirm: () => Promise<void>;
  release: () => void;
}

/** A tab asks for a game. Its owner hands it over, with the text that it left in storage, or keeps it. */
type Message = { id: string } & (
  { kind: 'ask'; until: number } | { kind: 'handOver'; stored: string | null } | { kind: 'keep' }
);

const send = (message: Message): void => channel.postMessage(message);
const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, POLL_MS));
const lockName = (id: string): string => storageKey(`game:${id}`);

async function holderOf(id: string): Promise<string | undefined> {
  return (await navigator.locks.query()).held?.find(({ name }) => name === lockName(id))?.clientId;
}

/** Returns how to release the lock, or `null` if another tab holds it. */
function takeLock(id: string, options: LockOptions, onLost: () => void): Promise<(() => void) | null> {
  return new Promise((resolve, reject) => {
    let isHeld = false;
    const hold = (lock: Lock | null): Promise<void> | void => {
      isHeld = lock !== null;
      return isHeld ? new Promise((release) => resolve(release)) : resolve(null);
    };
    navigator.locks.request(lockName(id), options, hold).catch((error: Error) => (isHeld ? onLost() : reject(error)));
  });
}

async function takeFreeLock(id: string, onLost: () => void): Promise<(() => void) | null> {
  for (let tries = 0; tries < TRIES; tries++, await pause()) {
    const release = await takeLock(id, { ifAvailable: true }, onLost);
    if (release) return release;
  }
  return null;
}

/**
 * Returns false if the owner keeps the game. Another tab's write reaches this one a moment late, and can be overtaken
 * by its lock, so this waits for the write.
 */
async function askFor(id: string): Promise<boolean> {
  const patience = AbortSignal.timeout(HANDOVER_MS);
  let answer: Message | undefined;
  const onAnswer = ({ data }: MessageEvent<Message>): void => {
    if (data.id === id && data.kind !== 'ask') answer = data;
  };
  const isSettled = (): boolean => (answer?.kind === 'handOver' ? readGame(id) === answer.stored : !!answer);
  channel.addEventListener('message', onAnswer, { signal: patience });
  send({ id, kind: 'ask', until: Date.now() + HANDOVER_MS });
  while (!isSettled() && !patience.aborted) await pause();
  return answer?.kind !== 'keep';
}

async function keepWatch(id: string, releaseLock: () => void, { onAsked, onLost }: OwnerDuties): Promise<Ownership> {
  let confirmedAt = performance.now();
  const holder = await holderOf(id);
  const confirm = async (): Promise<void> => {
    const askedAt = performance.now();
    if ((await holderOf(id)) === holder) confirmedAt = askedAt;
    else onLost();
  };
  const answer = ({ data }: MessageEvent<Message>): void => {
    if (data.id !== id || data.kind !== 'ask' || Date.now() > data.until) return;
    if (!onAsked()) return send({ id, kind: 'keep' });
    send({ id, kind: 'handOver', stored: readGame(id) });
    onLost();
  };
  const heartbeat = setInterval(() => void confirm(), HEARTBEAT_MS);
  channel.addEventListener('message', answer);
  return {
    isSure: () => performance.now() - confirmedAt < SURE_MS,
    confirm,
    release() {
      clearInterval(heartbeat);
      channel.removeEventListener('message', answer);
      releaseLock();
    },
  };
}

/** Without locks, the check before each write is all that keeps a tab from overwriting newer progress. */
const UNGUARDED: Ownership = { isSure: () => true, confirm: () => Promise.resolve(), release: () => undefined };

/** Makes this tab the one that plays a game, or says why another has it. */
export async function ownGame(
  id: string,
  takeOver: boolean,
  duties: OwnerDuties,
): Promise<Ownership | 'otherTab' | 'keptByOtherTab'> {
  let release;
  try {
    if (takeOver && !(await askFor(id))) return 'keptByOtherTab';
    release = await (takeOver ? takeLock(id, { steal: true }, duties.onLost) : takeFreeLock(id, duties.onLost));
  } catch {
    // Plain HTTP has no locks, and they are forbidden wherever storage is.
    return UNGUARDED;
  }
  return release ? keepWatch(id, release, duties) : 'otherTab';
}
