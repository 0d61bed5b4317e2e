import { addAfterEffect, addEffect, type RootStore } from '@react-three/fiber';
import { flushSync } from 'react-dom';
import type { Result } from '../../lib/core/result';
import type { Command } from '../../lib/game/dispatch';
import type { Game } from '../../lib/game/game';
import type { World } from '../../lib/game/world';
import { pollGamepad } from '../input/gamepad';
import { gameStore } from '../state/game';
import { useUi } from '../state/ui';
import type { Driver } from './driver';
import { labelSheet } from './labelSheet';

/** `window.game`: see docs/interface.md. */
interface DebugGame {
  world: World;
  dispatch: (command: Command) => Result;
  manual: () => void;
  step: (ticks: number) => void;
  draw: () => void;
  teleport: (x: number, z: number) => void;
}

declare global {
  interface Window {
    game?: DebugGame;
  }
}

/** Long enough for the camera and everything else that eases to arrive. */
const DRAWN_FRAME_SECONDS = 2;

function showFigures(three: RootStore): () => void {
  const line = Object.assign(document.createElement('div'), { className: 'figures', ariaHidden: 'true' });
  let began = 0;
  const stops = [
    addEffect(() => void (began = performance.now())),
    addAfterEffect(() => {
      const { render, memory } = three.getState().gl.info;
      const figures = {
        draws: render.calls,
        triangles: render.triangles,
        ms: (performance.now() - began).toFixed(1),
        ...memory,
      };
      Object.assign(line.dataset, figures, { labels: labelSheet.placed.map(({ text }) => text).join('|') });
      line.textContent = Object.entries(figures)
        .map(([name, value]) => `${value} ${name}`)
        .join(' · ');
    }),
    () => line.remove(),
  ];
  document.body.append(line);
  return () => stops.forEach((stop) => stop());
}

/** Sets `window.game` and shows the frame's figures. Returns how to undo that. */
export function exposeGame({ world }: Game, driver: Driver, three: RootStore): () => void {
  const { dispatch, publish } = gameStore.getState();
  const dispatchAndShow = (command: Command): Result =>
    flushSync(() => {
      const result = dispatch(command);
      publish();
      return result;
    });
  window.game = {
    world,
    dispatch: dispatchAndShow,
    manual() {
      flushSync(() => useUi.setState({ manual: true }));
      three.getState().setFrameloop('never');
    },
    step(ticks) {
      pollGamepad(0);
      flushSync(() => {
        const { isStopped, speed } = useUi.getState();
        driver.skip(ticks, isStopped ? 1 : speed);
        publish();
      });
    },
    draw() {
      const { advance, clock } = three.getState();
      flushSync(() => advance(clock.elapsedTime + DRAWN_FRAME_SECONDS, true));
    },
    teleport(x, z) {
      const result = dispatchAndShow({ type: 'movePlayer', position: { x, y: 0, z } });
      if (!result.ok) throw new RangeError(result.reason);
      driver.skip(0, 1);
    },
  };
  const hideFigures = showFigures(three);
  return () => {
    hideFigures();
    delete window.game;
  };
}
