import { PerformanceMonitor } from '@react-three/drei';
import { Canvas, type RootState } from '@react-three/fiber';
import { Physics } from '@react-three/rapier';
import { Suspense, use, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { TICKS_PER_SECOND } from '../../lib/core/time';
import type { Game } from '../../lib/game/game';
import { WORLD_POINTER } from '../input/pointer';
import { FONT } from '../models/atlas';
import { options } from '../platform/options';
import { stopFor } from '../session/saving';
import { gameStore } from '../state/game';
import { QUALITIES, useSettings } from '../state/settings';
import { useUi } from '../state/ui';
import { Ambience } from './Ambience';
import { CameraRig, FIELD_OF_VIEW } from './CameraRig';
import { Gates } from './Gates';
import { Doors } from './houses/Doors';
import { Structures } from './houses/Structures';
import { Labels } from './Labels';
import { Loop } from './Loop';
import { LooseItems } from './LooseItems';
import { Markers } from './Markers';
import { Obstacles } from './Obstacles';
import { Outlets } from './Outlets';
import { Particles } from './Particles';
import { Paving } from './Paving';
import { Buyers } from './people/Buyers';
import { Inspectors } from './people/Inspectors';
import { People } from './people/People';
import { Rival } from './people/Rival';
import { Townsfolk } from './people/Townsfolk';
import { Ghost, Plans } from './Plans';
import { Sky } from './Sky';
import { TileMap } from './TileMap';
import { Tower } from './Tower';
import { theTown } from './town';
import { Winter } from './Winter';

const QUALITY = {
  high: { pixelRatio: Math.min(2, devicePixelRatio), shadowSize: 2048 },
  medium: { pixelRatio: 1, shadowSize: 1024 },
  low: { pixelRatio: 0.7, shadowSize: 0 },
};
const LEAST_FRAME_RATE = 28;
const LAYERS = [
  Loop,
  Gates,
  Tower,
  TileMap,
  Obstacles,
  Paving,
  Structures,
  Doors,
  LooseItems,
  Outlets,
  Plans,
  Ghost,
  People,
  Townsfolk,
  Buyers,
  Inspectors,
  Rival,
  Winter,
  Markers,
  Ambience,
  Particles,
  Labels,
];

useUi.setState({ loaded: 0.7 });
const fontLoaded = document.fonts.load(FONT).catch(() => []);

/** Each game gets a physics world and layers of its own. */
const serials = new WeakMap<Game, number>();
let gamesSeen = 0;
function serialOf(game: Game): number {
  if (!serials.has(game)) serials.set(game, ++gamesSeen);
  return serials.get(game)!;
}

function watchContext({ gl: { domElement } }: RootState): void {
  domElement.addEventListener('webglcontextlost', () => domElement.isConnected && stopFor({ kind: 'contextLost' }));
  domElement.addEventListener('webglcontextrestored', () => {
    if (useUi.getState().trouble?.kind === 'contextLost') useUi.setState({ trouble: null });
  });
}

export default function Scene(): ReactNode {
  use(fontLoaded);
  const game = useStore(gameStore, (store) => store.game!);
  const chosen = useSettings((settings) => settings.quality);
  const slowdowns = useUi((ui) => ui.slowdowns);
  const isStopped = useUi((ui) => ui.manual || ui.trouble?.kind === 'crash');
  const level = options.debug
    ? 'high'
    : chosen === 'auto'
      ? QUALITIES[Math.min(slowdowns, QUALITIES.length - 1)]
      : chosen;
  const { pixelRatio, shadowSize } = QUALITY[level];

  return (
    <div className="world" data-quality={level} {...WORLD_POINTER}>
      <Canvas
        flat
        shadows="percentage"
        dpr={pixelRatio}
        frameloop={isStopped ? 'never' : 'always'}
        camera={{ fov: FIELD_OF_VIEW, near: 2, far: 400 }}
        onCreated={watchContext}
      >
        <PerformanceMonitor
          iterations={4}
          bounds={() => [LEAST_FRAME_RATE, Infinity]}
          onDecline={() => useUi.setState((ui) => ({ slowdowns: ui.slowdowns + 1 }))}
        />
        <CameraRig />
        <Sky game={game} shadowSize={shadowSize} />
        <Suspense>
          <Physics key={serialOf(game)} paused timeStep={1 / TICKS_PER_SECOND}>
            <primitive object={theTown().group} />
            {LAYERS.map((Layer, n) => (
              <Layer key={n} game={game} />
            ))}
          </Physics>
        </Suspense>
      </Canvas>
    </div>
  );
}
