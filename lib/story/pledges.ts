import type { Emit } from '../core/events';
import { MATERIALS, TOP_FLOOR } from '../tower/materials';
import { unitsLacking, type TowerState } from '../tower/tower';
import { has } from '../town/modes';
import { buyerOf } from '../trade/buyers';
import type { Story } from './story';

// As the vote nears, a buyer whose request is filled backs it with glass. Each glass floor opens a few more pledges.

const PLEDGES_PER_FLOOR = 4;
export const MOST_PLEDGES = (TOP_FLOOR - MATERIALS.wood.lastFloor) * PLEDGES_PER_FLOOR;
const PANES_PER_PLEDGE = 3;

type Pledged = TowerState & { story: Story };

export function pledgesOpen(state: Pledged): number {
  const { tower, story } = state;
  if (!has(state, 'goals') || unitsLacking(tower, 'glass') <= 0) return 0;
  return Math.max(0, (tower.floorsBuilt + 1 - MATERIALS.wood.lastFloor) * PLEDGES_PER_FLOOR - story.pledges);
}

/** The glass that filling a request would bring now. */
export const panesPledged = (state: Pledged): number =>
  pledgesOpen(state) > 0 ? Math.min(PANES_PER_PLEDGE, unitsLacking(state.tower, 'glass')) : 0;

export function takePledge(state: Pledged, buyerId: string, emit: Emit): void {
  const panes = panesPledged(state);
  if (panes === 0) return;
  state.story.pledges++;
  state.tower.stock.glass += panes;
  emit({ type: 'pledged', name: buyerOf(buyerId).name, panes });
}
