import type { Listener } from '../../lib/core/events';
import type { Point } from '../../lib/core/tiles';
import type { Game } from '../../lib/game/game';
import { isNight } from '../../lib/town/clock';
import { TOWN_PLAN } from '../../lib/town/townPlan';
import { currentGame, gameStore } from '../state/game';
import { rig } from '../state/rig';
import { useSettings } from '../state/settings';
import { useUi } from '../state/ui';
import { airOf } from './air';
import { Bustle } from './bustle';
import { cuesFor, listenToInterface, type Cue } from './cues';
import { Mixer, type Bearing } from './mixer';
import { barOf, type Mood, type Stretch } from './music';
import { playNotes } from './notes';

// The live end of the sound: the audio context, and all that feeds it. The page loads this only once sound is turned on.

const POLL_MS = 50;
/** Music is queued this far ahead, which outlasts a slow frame. */
const AHEAD_SECONDS = 1;

function moodOf({ world }: Game): Mood {
  return {
    theme: TOWN_PLAN[world.currentDistrict].theme,
    isNight: isNight(world.tick),
    isHurried: world.street.chase !== null || world.redBullBuff.active,
  };
}

/** Returns what keeps one stretch queued after another. It starts somewhere new each time. */
function keepQueued(into: AudioNode, stretchOf: (mood: Mood, number: number) => Stretch): (mood: Mood) => void {
  let [number, dueAt] = [Math.floor(Math.random() * 1e4) * 32, 0];
  return (mood) => {
    const { currentTime } = into.context;
    if (dueAt > currentTime + AHEAD_SECONDS) return;
    const { notes, seconds } = stretchOf(mood, number++);
    dueAt = Math.max(dueAt, currentTime + POLL_MS / 1000);
    playNotes(into, notes, dueAt);
    dueAt += seconds;
  };
}

function bearingOf(at: Point, { world }: Game): Bearing {
  const ears = rig.free ?? world.player.position;
  const [x, z] = [at.x - ears.x, at.z - ears.z];
  return { away: Math.hypot(x, at.y - ears.y, z), toTheRight: x * Math.cos(rig.yaw) - z * Math.sin(rig.yaw) };
}

/** Plays until the signal says to stop. Nothing that goes wrong in here reaches the game: `onFailure` is told instead. */
export function startSound(signal: AbortSignal, onFailure: () => void): void {
  const context = new AudioContext();
  signal.addEventListener('abort', () => void context.close().catch(() => undefined));
  const mixer = new Mixer(context);
  const queues = [keepQueued(mixer.music, barOf), keepQueued(mixer.effects, airOf)];
  let heard: { game: Game; bustle: Bustle } | undefined;

  const safely = (action: () => void): void => {
    try {
      if (context.state === 'running' && !document.hidden) action();
    } catch {
      onFailure();
    }
  };
  const hear = (cues: Cue[]): void =>
    safely(() => {
      const placed = cues.map((cue) => ({ ...cue, from: cue.at && bearingOf(cue.at, currentGame()) }));
      for (const { sound, from, step, delay = 0 } of placed.sort((a, b) => (a.from?.away ?? 0) - (b.from?.away ?? 0)))
        mixer.play(sound, { from, step, when: context.currentTime + delay });
    });
  const onEvent: Listener = (event) => safely(() => hear(cuesFor(event)));
  const follow = (game: Game | null): void => {
    if (game === (heard?.game ?? null)) return;
    heard?.game.listeners.delete(onEvent);
    heard = game ? { game, bustle: new Bustle(game) } : undefined;
    game?.listeners.add(onEvent);
  };
  const poll = (): void => {
    const { game } = gameStore.getState();
    const { music, effects } = useSettings.getState();
    mixer.music.gain.setTargetAtTime(music ** 2, context.currentTime, 0.02);
    mixer.effects.gain.setTargetAtTime(effects ** 2, context.currentTime, 0.02);
    follow(useUi.getState().screen === 'game' ? game : null);
    if (heard) hear(heard.bustle.catchUp());
    if (game) for (const queue of queues) queue(moodOf(game));
  };

  // A browser holds a context silent until the page has been pressed.
  const matchTab = (): void => void (document.hidden ? context.suspend() : context.resume()).catch(() => undefined);
  for (const name of ['visibilitychange', 'pointerup', 'keydown'])
    document.addEventListener(name, matchTab, { signal });
  matchTab();
  const [timer, stopListening] = [setInterval(() => safely(poll), POLL_MS), listenToInterface(hear)];
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    stopListening();
    follow(null);
  });
}
