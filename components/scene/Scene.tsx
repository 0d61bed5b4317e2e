import { Canvas, useFrame, type RootState } from '@react-three/fiber';
import { Physics } from '@react-three/rapier';
import { Suspense, use, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { TICKS_PER_SECOND } from '../../lib/core/time';
import type { Game } from '../../lib/game/game';
import { WORLD_POINTER } from '../input/pointer';
import { FONT } from '../models/atlas';
import { shading } from '../models/material';
import { Governor } from '../platform/qualities';
import { stopFor } from '../session/saving';
import { gameStore } from '../state/game';
import { QUALITY_LOOKS, useAuto, useQuality } from '../state/quality';
import { useSettings } from '../state/settings';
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
import { Plans } from './Plans';
import { Sky } from './Sky';
import { StrokePreview } from './StrokePreview';
import { TileMap } from './TileMap';
import { Tower } from './Tower';
import { theTown } from './town';
import { view } from './view';
import { Winter } from './Winter';

const governor = new Governor();

function AutoQuality(): null {
  useFrame((_, seconds) => {
    const { quality } = useAuto.getState();
    const next = governor.judge(quality, seconds);
    if (next !== quality) useAuto.setState({ quality: next });
  });
  return null;
}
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
  StrokePreview,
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
  const isAuto = useSettings((settings) => settings.quality === 'auto');
  const isStopped = useUi((ui) => ui.manual || ui.trouble?.kind === 'crash');
  const quality = useQuality();
  const { pixelRatio, shadowSize, isPlain } = (view.look = QUALITY_LOOKS[quality]);
  // Antialiasing is fixed when a canvas is made, so the plain look has a canvas of its own, which compiles its own shaders.
  shading.isPlain = isPlain;

  return (
    <div className="world" data-quality={quality} {...WORLD_POINTER}>
      <Canvas
        key={String(isPlain)}
        gl={{ antialias: !isPlain, alpha: false }}
        flat
        shadows="percentage"
        dpr={pixelRatio}
        frameloop={isStopped ? 'never' : 'always'}
        camera={{ fov: FIELD_OF_VIEW, near: 2, far: 400 }}
        onCreated={watchContext}
      >
        <CameraRig />
        <Sky game={game} shadowSize={shadowSize} />
        <Suspense>
          <Physics key={serialOf(game)} paused timeStep={1 / TICKS_PER_SECOND}>
            {isAuto && <AutoQuality />}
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
