import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { gameStore } from './state/game';
import { useSettings } from './state/settings';
import { useUi } from './state/ui';
import { CrashGuard } from './ui/CrashGuard';
import { Hud } from './ui/hud/Hud';
import { Loading } from './ui/screens/Loading';
import { Title } from './ui/screens/Title';
import { TroubleDialog } from './ui/screens/TroubleDialog';
import { useSound } from './ui/SoundButton';

const Scene = lazy(() => import('./scene/Scene'));

export function App(): ReactNode {
  const screen = useUi((ui) => ui.screen);
  const canDraw = useUi((ui) => ui.canDraw);
  const hasGame = useStore(gameStore, ({ game }) => game !== null);
  const { scale, stillness } = useSettings((settings) => settings);
  useSound();
  useEffect(() => {
    document.documentElement.style.setProperty('--scale', String(scale));
    document.documentElement.classList.toggle('still', stillness);
  }, [scale, stillness]);

  return (
    <main>
      <CrashGuard>
        <Suspense>{canDraw && hasGame && <Scene />}</Suspense>
      </CrashGuard>
      <CrashGuard>{screen === 'title' ? <Title /> : screen === 'game' && <Hud />}</CrashGuard>
      <Loading />
      <TroubleDialog />
    </main>
  );
}
