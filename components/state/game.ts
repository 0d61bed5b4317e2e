import { useEffect, useEffectEvent, useState } from 'react';
import { useStore } from 'zustand';
import type { Listener } from '../../lib/core/events';
import type { Command } from '../../lib/game/dispatch';
import type { Game } from '../../lib/game/game';
import { interactionOf, type Interaction } from '../../lib/player/reach';
import { createGameStore, viewOf } from '../../lib/store';
import { rig } from './rig';
import { toast } from './toasts';

export const gameStore = createGameStore();
export const currentGame = (): Game => gameStore.getState().game!;

/** Reads something from the game. The component renders again only when its value has changed. */
export function useView<View>(read: (game: Game) => View): View {
  const [hold] = useState(() => viewOf<View>());
  return useStore(gameStore, ({ game }) => hold(read(game!)));
}

/** What the player can do where they stand. */
export const inReach = ({ world, crew }: Game): Interaction | undefined => interactionOf(world, crew, rig.isGoingUp);

/** Hears the events of the game being played, for as long as the component is mounted. */
export function useGameEvents(listener: Listener): void {
  const game = useStore(gameStore, (store) => store.game!);
  const onEvent = useEffectEvent(listener);
  useEffect(() => {
    const hear: Listener = (event) => onEvent(event);
    game.listeners.add(hear);
    return () => void game.listeners.delete(hear);
  }, [game]);
}

/** Carries out a command for the player, who is told if it is refused. */
export function act(command: Command): boolean {
  const result = gameStore.getState().dispatch(command);
  if (!result.ok) toast(result.reason, 'problem');
  return result.ok;
}
