import type { Item } from '../items/items';
import { EVERYWHERE, slotOf } from '../items/ledger';
import type { Nav } from '../nav/nav';
import { NO_REGION } from '../nav/regions';
import { standsOf, type Blueprint } from './pieces';
import { isSupported } from './support';

// Where in the ledger an unclaimed item or blueprint is counted.

export function itemEntry(nav: Nav, { type, at }: Item, isStored: boolean): number[] {
  const region = nav.region(nav.grid.index(at));
  return isStored ? [slotOf(region, 'free', type)] : [slotOf(region, 'free', type), slotOf(region, 'stray', type)];
}

/** A blueprint counts in every region that it could be built from. */
export function blueprintEntry(nav: Nav, blueprint: Blueprint): { slots: number[]; canStart: boolean } {
  const { requiredItemType: type, at, kind, blocker, urgent } = blueprint;
  const index = nav.grid.index(at);
  const isReady = blocker === null && isSupported(nav.grid, index, kind);
  const slots = at.level > 0 ? [slotOf(EVERYWHERE, 'wanted', type)] : [];
  const regions = [NO_REGION];
  for (const stand of standsOf(nav.grid, blueprint)) {
    const region = nav.region(stand);
    if (regions.includes(region)) continue;
    regions.push(region);
    if (at.level === 0) slots.push(slotOf(region, 'wanted', type));
    if (isReady) slots.push(slotOf(region, 'ready', type));
    if (isReady && urgent) slots.push(slotOf(region, 'urgent', type));
  }
  return { slots, canStart: isReady && regions.length > 1 };
}
