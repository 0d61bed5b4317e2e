import { dequal } from 'dequal';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { refuse, type Result } from './core/result';
import { dispatch, type Command } from './game/dispatch';
import { gameOf, type Game } from './game/game';
import type { World } from './game/world';

export interface GameStore {
  /** The game being played. Its world changes in place, so read it through `viewOf`. */
  game: Game | null;
  /** Rises after each command and frame, which has every view compared again. */
  revision: number;
  open: (world: World | null) => void;
  publish: () => void;
  dispatch: (command: Command) => Result;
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
      publish();
      return result;
    },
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
