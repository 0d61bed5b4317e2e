import { dequal } from 'dequal';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { refuse, type Refusal } from './core/result';
import { dispatch, type Command, type ResultOf } from './game/dispatch';
import { gameOf, type Game } from './game/game';
import { step } from './game/tick';
import type { World } from './game/world';

export interface GameStore {
  /** The game being played. Its world changes in place, so read it through `viewOf`. */
  game: Game | null;
  /** Rises after each command and frame, which has every view compared again. */
  revision: number;
  open: (world: World | null) => void;
  publish: () => void;
  /** The one way in which the view changes the game, apart from the clock. */
  dispatch: <C extends Command>(command: C) => ResultOf<C> | Refusal;
  step: (ticks: number) => void;
  buyKey: (keyId: string) => boolean;
}

export function createGameStore(): StoreApi<GameStore> {
  return createStore<GameStore>((set, get) => ({
    game: null,
    revision: 0,
    open: (world) => set({ game: world && gameOf(world) }),
    publish: () => set({ revision: get().revision + 1 }),
    dispatch(command) {
      const { game, publish } = get();
      const result = game ? dispatch(game.world, command) : refuse('No game is open.');
      // The player moves on every tick, and the frame publishes that.
      if (command.type !== 'movePlayer') publish();
      return result;
    },
    step: (ticks) => step(get().game!.world, ticks),
    buyKey: (keyId) => get().dispatch({ type: 'buyKey', keyId }).ok,
  }));
}

/** A selector that hands out a copy of what it reads, and the same copy again for as long as the value is the same. */
export function viewOf<View>(): (current: View) => View {
  let held: { copy: View } | undefined;
  return (current) => {
    if (!held || !dequal(held.copy, current)) held = { copy: structuredClone(current) };
    return held.copy;
  };
}
