import { centreOf, grown, TILE_METRES, type Area } from '../../../lib/core/tiles';
import type { World } from '../../../lib/game/world';
import { dealingWith } from '../../../lib/player/reach';
import { depotArea } from '../../../lib/tower/depots';
import { MATERIALS } from '../../../lib/tower/materials';
import { has, type WorldMode } from '../../../lib/town/modes';
import { MCS, PROPS } from '../../../lib/town/places';
import { TOWN_PLAN, type PropRole } from '../../../lib/town/townPlan';
import { placeCaptions, type Box, type Caption } from './captions';

export type PinKind = PropRole['kind'] | 'lock' | 'goal' | 'redBull' | 'you';

export const PIN_RADIUS = 2.2;
/** A small map has larger letters, so it numbers the stations, and a key under it names them. */
const LETTERINGS = {
  large: { places: 3.4, districts: 4.4, numbered: [] as string[] },
  small: { places: 4.8, districts: 5.4, numbered: ['station'] },
};
export type MapSize = keyof typeof LETTERINGS;

export function boxOf(place: Area): Box {
  const { x, z } = centreOf(place);
  return { x, z, width: place.width * TILE_METRES, depth: place.depth * TILE_METRES };
}

const pinAt = (place: Area): Box => ({ ...boxOf(place), width: 2 * PIN_RADIUS, depth: 2 * PIN_RADIUS });

/** The shops, buyers and stations, none of which a Rush has. */
export function pinnedIn(mode: WorldMode): { place: Area; role: PropRole }[] {
  return !has({ mode }, 'trade') ? [] : PROPS.flatMap(({ role, ...place }) => (role ? [{ place, role }] : []));
}

/** What the numbers on a map stand for, from 1. */
export function keyFor(mode: WorldMode, size: MapSize): string[] {
  const numbered = pinnedIn(mode).filter(({ role }) => LETTERINGS[size].numbered.includes(role.kind));
  return [...new Set(numbered.map(({ role }) => dealingWith(role).label))];
}

/** The names of the districts and of every place in them, laid out so that none covers another. */
export function captionsFor({ mode, depots }: Pick<World, 'mode' | 'depots'>, size: MapSize): (Caption & Box)[] {
  const letters = LETTERINGS[size];
  const pinned = pinnedIn(mode);
  const key = keyFor(mode, size);
  const textFor = (name: string): string => {
    if (key.includes(name)) return String(key.indexOf(name) + 1);
    return name.replace(size === 'small' ? /^The |^After-Hours | Store$/ : /^The /, '');
  };
  const plans = Object.values(TOWN_PLAN);
  const gates = plans.flatMap(({ corridor, gate }) => (corridor && gate ? [pinAt(corridor)] : []));
  const places = [
    ...depots.map((depot) => ({ text: MATERIALS[depot.material].name, subject: boxOf(depotArea(depot)) })),
    { text: 'Tower', subject: boxOf(MCS) },
    ...pinned.map(({ place, role }) => ({
      text: textFor(dealingWith(role).label),
      subject: pinAt(place),
    })),
  ].map((caption) => ({ ...caption, size: letters.places }));
  const districts = placeCaptions(
    plans.map(({ name, bounds }) => ({ text: name, size: letters.districts, subject: boxOf(grown(bounds, 0.7)) })),
    plans.map(({ bounds }) => boxOf(bounds)),
  );
  const marks = [...gates, ...pinned.map(({ place }) => pinAt(place)), ...places.map(({ subject }) => subject)];
  return [...districts, ...placeCaptions(places, [...districts, ...marks])];
}
