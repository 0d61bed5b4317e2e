import type { MouseEvent, ReactNode } from 'react';
import { useView } from '../../state/game';
import { useUi } from '../../state/ui';
import { useBuild } from '../../tools/buildMode';
import { OpenPanel } from '../panels/OpenPanel';
import { briefAtHand, BriefCard } from './BriefCard';
import { BuildBar } from './BuildBar';
import { EdgeArrows } from './EdgeArrows';
import { GoalCard } from './GoalCard';
import { MenuBar } from './MenuBar';
import { Notices } from './Notices';
import { PhotoBar } from './PhotoBar';
import { Pointed, Prompt } from './Prompt';
import { RushCard } from './RushCard';
import { Status } from './Status';
import { TouchStick } from './TouchStick';
import { TourCard } from './TourCard';
import { TowerCard } from './TowerCard';
import { useEnding } from './useEnding';

const SIDE_CARDS = { story: GoalCard, rush: RushCard, sandbox: TourCard, sketch: () => null };

/** A clicked button does not take the focus, so no later key can press it again. */
function keepFocus(event: MouseEvent): void {
  const target = event.target as Element;
  const body = target.closest<HTMLElement>('.panel .body');
  if (target.closest('input') || (body && !target.closest('button'))) return;
  event.preventDefault();
  body?.focus({ preventScroll: true });
}

export function Hud(): ReactNode {
  const SideCard = SIDE_CARDS[useView(({ world }) => world.mode)];
  const hasPanel = useUi((ui) => ui.panel !== null);
  const isTouch = useUi((ui) => ui.device === 'touch');
  const isBuilding = useBuild((build) => build.active);
  const isPhoto = useUi((ui) => ui.photo !== null);
  const brief = useView(briefAtHand);
  useEnding();
  if (isPhoto && !hasPanel)
    return (
      <div className="hud" role="presentation" onMouseDown={keepFocus}>
        <Notices />
        <PhotoBar />
      </div>
    );

  return (
    <div className="hud" role="presentation" data-panel={hasPanel} data-building={isBuilding} onMouseDown={keepFocus}>
      <h1 className="unseen">Fizz &amp; Mortar</h1>
      {!hasPanel && <EdgeArrows />}
      <Status />
      <MenuBar />
      <div className="side">{brief ? <BriefCard id={brief} /> : <SideCard />}</div>
      <Notices />
      <OpenPanel />
      {!hasPanel && (
        <>
          <TowerCard />
          <div className="foot">
            {isTouch && <TouchStick />}
            <div className="prompts">
              <Pointed />
              {!isBuilding && <Prompt />}
            </div>
            {isBuilding && <BuildBar />}
          </div>
        </>
      )}
    </div>
  );
}
