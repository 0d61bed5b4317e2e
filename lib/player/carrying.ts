import { landingNear } from '../building/landing';
import { removeFrom } from '../core/collections';
import { accept, refuse, type Refusal, type Result } from '../core/result';
import { area, cellAt } from '../core/tiles';
import type { Crew, CrewState } from '../crew/crew';
import { recallFetchers } from '../crew/jobs/fetch';
import type { Load } from '../crew/worker';
import { thingOf } from '../items/items';
import { standingCell } from '../people/playerShape';
import { depotArea, depotOf } from '../tower/depots';
import { MATERIALS, type Material } from '../tower/materials';
import { isWithinReach, MCS } from '../town/places';

// What the player picks up, carries and puts down.

const HANDS_FULL = 'You can carry one thing at a time.';

function unlessAtDepot({ player, depots }: CrewState, material: Material): Refusal | null {
  const isNear = isWithinReach(player.position, depotArea(depotOf(depots, material)));
  return isNear ? null : refuse(`Walk up to the ${MATERIALS[material].name.toLowerCase()} depot first.`);
}

function carry({ player }: CrewState, load: Load | null): Result {
  player.load = load;
  return accept();
}

export function takeUnit({ state }: Crew, material: Material): Result {
  return state.player.load
    ? refuse(HANDS_FULL)
    : (unlessAtDepot(state, material) ?? carry(state, { kind: 'unit', material }));
}

export function pickUpUnit(crew: Crew, unitId: number): Result {
  const { player, tower } = crew.state;
  const unit = tower.dropped.find(({ id }) => id === unitId);
  if (player.load) return refuse(HANDS_FULL);
  if (!unit) return refuse('That is no longer there.');
  if (!isWithinReach(player.position, area(unit.at.x, unit.at.z))) return refuse('Walk up to it first.');
  crew.revoke(unitId);
  removeFrom(tower.dropped, unit);
  return carry(crew.state, { kind: 'unit', material: unit.material });
}

export function returnUnit({ state }: Crew): Result {
  const { load } = state.player;
  if (load?.kind !== 'unit') return refuse('You have nothing to put back.');
  return unlessAtDepot(state, load.material) ?? carry(state, null);
}

export function deliverUnit(crew: Crew): Result {
  const { player, tower } = crew.state;
  if (player.load?.kind !== 'unit') return refuse('You have nothing for the tower.');
  if (!isWithinReach(player.position, MCS)) return refuse('Walk up to the tower first.');
  tower.stock[player.load.material]++;
  recallFetchers(crew);
  crew.emit({ type: 'unitHauled' });
  return carry(crew.state, null);
}

export function pickUpItem(crew: Crew, itemId: number): Result {
  const { load, position } = crew.state.player;
  const item = crew.site.items.get(itemId);
  if (load) return refuse(HANDS_FULL);
  if (!item) return refuse('That is no longer there.');
  const isNear =
    item.at.level === cellAt(position).level && isWithinReach({ ...position, y: 0 }, area(item.at.x, item.at.z));
  if (!isNear) return refuse('Walk up to it first.');
  crew.revoke(item.id);
  crew.site.items.remove(item);
  return carry(crew.state, { kind: 'item', ...thingOf(item) });
}

export function putDownItem({ state, site }: Crew): Result {
  const { load, position } = state.player;
  if (load?.kind !== 'item') return refuse('You have no building item to put down.');
  const feet = standingCell(site.grid, position);
  const isFirm = site.grid.contains(feet) && site.grid.isStandable(site.grid.index(feet));
  site.items.add({ ...thingOf(load), at: isFirm ? feet : landingNear(site, feet) });
  return carry(state, null);
}
