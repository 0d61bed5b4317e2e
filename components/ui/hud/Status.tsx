import { Coins, MapPin, Milk, Moon, Sun } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { isNight } from '../../../lib/town/clock';
import { DISTRICTS } from '../../../lib/town/districts';
import { has } from '../../../lib/town/modes';
import { rankForXp } from '../../../lib/town/ranks';
import { dollars } from '../../../lib/town/wallet';
import { bottlesHeld } from '../../../lib/trade/trade';
import { useGameEvents, useView } from '../../state/game';
import { prefersStillness } from '../../state/settings';
import { Meter } from '../controls';
import { HeatBadge } from '../icons';

const MOST_COINS = 8;

/** Coins arc from the player, in the middle of the screen, to the counter; the sum floats up beside it. */
function showTakings(counter: HTMLElement, cash: number, coins: number): void {
  const fly = (className: string, text: string, frames: Keyframe[], options: KeyframeAnimationOptions): void => {
    const element = counter.appendChild(
      Object.assign(document.createElement('span'), { className, textContent: text, ariaHidden: 'true' }),
    );
    element.animate(frames, { fill: 'both', ...options }).onfinish = () => element.remove();
  };
  fly('takings', `+${dollars(cash)}`, [{ opacity: 1 }, { opacity: 1, offset: 0.7 }, { opacity: 0 }], {
    duration: 1600,
  });
  const { left, top } = counter.getBoundingClientRect();
  const [x, y] = [innerWidth * 0.36 - left, innerHeight / 2 - top];
  for (let n = 0; n < Math.min(MOST_COINS, coins) && !prefersStillness(); n++) {
    const arc = [`${x}px ${y}px`, `${x * 0.75 + n * 8}px ${y * 0.3}px`, '0 0'].map((translate) => ({ translate }));
    fly('coin', '', arc, { duration: 650, delay: n * 60, easing: 'ease-in' });
  }
}

export function Status(): ReactNode {
  const counter = useRef<HTMLSpanElement>(null);

  const view = useView(({ world }) => ({
    hasTrade: has(world, 'trade'),
    isFree: !has(world, 'prices'),
    cash: world.cash,
    xp: Math.floor(world.xp),
    bottles: bottlesHeld(world.trade),
    heat: world.heat[world.currentDistrict],
    district: DISTRICTS[world.currentDistrict].name,
    night: isNight(world.tick),
  }));
  useGameEvents((event) => {
    if ('cash' in event && counter.current)
      showTakings(counter.current, event.cash, event.type === 'sold' ? event.bottles + 2 : 0);
  });

  const { rank, title, fromXp, nextXp } = rankForXp(view.xp);
  const Sky = view.night ? Moon : Sun;
  return (
    <section className="card status" aria-label="Status">
      {view.hasTrade && (
        <>
          <span className="cash" ref={counter}>
            <Coins aria-hidden />
            <b>{view.isFree ? 'Free' : dollars(view.cash)}</b>
          </span>
          <span title="Bottles">
            <Milk aria-label="Bottles" />
            {view.bottles}
          </span>
          <span className="rank" title={title}>
            <span>
              <b>Rank {rank}</b> <small>{nextXp ? `${view.xp} / ${nextXp}` : view.xp} XP</small>
            </span>
            <Meter label="Progress to the next rank" share={nextXp ? (view.xp - fromXp) / (nextXp - fromXp) : 1} />
          </span>
        </>
      )}
      <span>
        <MapPin aria-hidden className="wide-only" />
        {view.district}
        <Sky aria-label={view.night ? 'Night' : 'Day'} />
        <HeatBadge heat={view.heat} />
      </span>
    </section>
  );
}
