import { useFrame, useStore } from '@react-three/fiber';
import { useRapier } from '@react-three/rapier';
import { useEffect, useRef } from 'react';
import type { Game } from '../../lib/game/game';
import { flyCamera, isHeld } from '../input/controls';
import { atlas } from '../models/atlas';
import { uniforms } from '../models/material';
import { options } from '../platform/options';
import { stopFor } from '../session/saving';
import { gameStore } from '../state/game';
import { turnCamera } from '../state/rig';
import { prefersStillness } from '../state/settings';
import { clockRate, useUi } from '../state/ui';
import { refreshCursor } from '../tools/cursor';
import { cullScenery } from './budget';
import { exposeGame } from './debug';
import { Driver } from './driver';
import { frame, STAGES } from './frame';
import { cutaway } from './houses/cutaway';
import { PlayerBody } from './playerBody';

const KEY_TURN_PER_SECOND = 2;

export function Loop({ game }: { game: Game }): null {
  const { rapier, world: physics } = useRapier();
  const three = useStore();
  const driver = useRef<Driver | null>(null);

  useEffect(() => {
    driver.current = new Driver(game, new PlayerBody(rapier, physics, game, gameStore.getState().dispatch));
    useUi.setState({ loaded: 1 });
    if (options.debug && useUi.getState().screen === 'game') return exposeGame(game, driver.current, three);
    return undefined;
  }, [game, rapier, physics, three]);

  // React hears nothing of an error thrown in a frame, so it is caught here.
  useEffect(() => {
    const onError = ({ error, message }: ErrorEvent): void => {
      if (error && !useUi.getState().trouble) stopFor({ kind: 'crash', detail: message });
    };
    addEventListener('error', onError);
    return () => removeEventListener('error', onError);
  }, []);

  useFrame((_, delta) => {
    frame.delta = delta;
    frame.seconds += prefersStillness() ? 0 : delta;
    // The shader's waves lose their precision on large numbers.
    uniforms.uTime.value = frame.seconds % 3600;
    turnCamera(
      (Number(isHeld('turnLeft')) - Number(isHeld('turnRight'))) * KEY_TURN_PER_SECOND * Math.min(delta, 0.1),
      0,
    );
    flyCamera(Math.min(delta, 0.25));
    driver.current?.advance(delta, useUi.getState().manual ? 0 : clockRate());
    cutaway.update(game);
  }, STAGES.loop);

  useFrame(() => {
    refreshCursor();
    gameStore.getState().publish();
  }, STAGES.publish);
  useFrame(({ gl, scene, camera }) => {
    cullScenery();
    atlas.upload(gl);
    gl.render(scene, camera);
  }, STAGES.draw);

  return null;
}
