import { isPaving, type Blueprint } from '../building/pieces';
import { roomsOf, type Room } from '../building/rooms';
import type { Site } from '../building/site';
import { least } from '../core/collections';
import { inArea, TOP_BUILD_LEVEL, type Tile } from '../core/tiles';
import type { Crew } from '../crew/crew';
import { blueprintStatus, NO_FREE_BUILDER } from '../crew/reasons';
import { isForBrewing } from '../items/processes';
import { COMMISSION_PLOTS } from '../town/places';
import type { StoryState } from './story';

// How the rooms that the player draws for beds are coming along.

const isOnAPlot = (tile: Tile): boolean => COMMISSION_PLOTS.some((plot) => inArea(plot, tile));

export const NEEDS_A_BED = 'Furnished, so it needs a bed put in';

/** A brewery or a commission is no failed bedroom. */
export const isMeantForBeds = ({ pieces }: Site, { cells }: Room): boolean =>
  !cells.some((cell) => isOnAPlot(cell) || pieces.inCell(cell).some(({ kind }) => isForBrewing(kind)));

/** What is still to build under the roofs that the player has drawn for themselves. */
export function roomsUnderWay({ building: { blueprints } }: Site): Blueprint[] {
  const keyOf = ({ at }: Blueprint): string => [at.x, at.z].join();
  const roofed = new Set(blueprints.filter(({ kind, at }) => kind === 'roof' && !isOnAPlot(at)).map(keyOf));
  return blueprints.filter((blueprint) => roofed.has(keyOf(blueprint)) && !isPaving(blueprint));
}

/** What the crew has left to do of the walls and roofs that are drawn, or else what the room lacks. */
export function adviceOnRoom(_: StoryState, crew: Crew): string | undefined {
  const { site } = crew;
  const left = site.building.blueprints.filter((blueprint) => !isPaving(blueprint) && !isOnAPlot(blueprint.at));
  if (left.length === 0) {
    const bedless = roomsOf(site).find((room) => room.beds.length === 0 && isMeantForBeds(site, room));
    return bedless && `${bedless.missing ?? NEEDS_A_BED}.`;
  }
  const count = `Pieces still to build: ${left.length}.`;
  if (left.some(({ id }) => site.claims.has(id))) return count;
  const status = blueprintStatus(
    crew,
    least(left, ({ at, blocker }) => at.level + (blocker === null ? 0 : TOP_BUILD_LEVEL + 1))!,
  );
  const remedy = status === NO_FREE_BUILDER ? ' Use Build first on them, or make a Fetcher a Builder with {crew}.' : '';
  return `${count} ${status}.${remedy}`;
}
