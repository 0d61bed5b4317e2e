import { recordOf, sum } from '../core/collections';
import { onGround } from '../core/tiles';
import { BUILDING_ITEMS, ITEM_TYPES, REQUIREMENTS, type Requirement } from '../items/items';
import { DORM_DOOR } from '../town/places';
import type { Crew } from './crew';
import { beingStored } from './jobs/store';

/** How many of each item are free where the crew can reach them. */
export function freeItems({ site }: Crew): Record<Requirement, number> {
  const region = site.regionOf(onGround(DORM_DOOR));
  const free = recordOf(ITEM_TYPES, (type) => site.ledger.count(region, 'free', type));
  return { ...free, any: sum(BUILDING_ITEMS.map((type) => free[type])) };
}

/** How many more of each the unclaimed blueprints need than there are. */
export function shortages(crew: Crew): [Requirement, number][] {
  const { site } = crew;
  const region = site.regionOf(onGround(DORM_DOOR));
  const surplus = recordOf(BUILDING_ITEMS, (type) => site.ledger.surplus(region, type) + beingStored(crew, type));
  const spare = sum(Object.values(surplus).map((count) => Math.max(0, count)));
  return REQUIREMENTS.map((type): [Requirement, number] => [
    type,
    type === 'any' ? site.ledger.wanted(region, type) - spare : -surplus[type],
  ]).filter(([, count]) => count > 0);
}
