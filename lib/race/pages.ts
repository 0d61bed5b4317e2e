import { homeGroundIn } from '../building/landing';
import { perRevision } from '../building/perRevision';
import type { Site } from '../building/site';
import type { Emit } from '../core/events';
import { randomFrom, STREAMS } from '../core/random';
import { area, centreOf, grown, inArea, metresApart, type Tile } from '../core/tiles';
import { workIn } from '../core/time';
import type { CrewState } from '../crew/crew';
import { BLOCKED } from '../nav/grid';
import { canStartFloor, workForFloor } from '../tower/tower';
import { MCS } from '../town/places';

// In a Winter Rush the wind blows the Builder's plans about the Yard. Each page that the player runs over saves some work.

export const PAGES_AT_ONCE = 3;
export const PAGE_SECONDS = 3;
const FURTHEST_TILES = 7;
const GRASP_METRES = 1.5;
const BEHIND_TOWER = area(MCS.x - 1, MCS.z - FURTHEST_TILES, MCS.width + 2, FURTHEST_TILES);

/** Each of the pages that lie about counts for itself how often it has been found, so the order changes no page's places. */
type Paged = CrewState & { pagesFound: number[] };

/** Seen from the south, none is hidden by the tower or a tree. */
const landingsOf = perRevision((site): Tile[] => {
  const isHidden = ({ x, z }: Tile): boolean =>
    inArea(BEHIND_TOWER, { x, z }) ||
    [1, 2].some((tiles) => site.grid.has(site.grid.groundIndex({ x, z: z + tiles }), BLOCKED));
  return homeGroundIn(site, grown(MCS, FURTHEST_TILES)).filter(
    (tile) => !inArea(grown(MCS, 1), tile) && !isHidden(tile),
  );
});

/** Where the pages lie on a map, once each has been found so many times. */
export const pagesAfter = (seed: number, site: Site, found: readonly number[]): Tile[] =>
  found.map((times, page) => randomFrom(seed, STREAMS.pages, page, times).pick(landingsOf(site)));

/** They are about only while a floor is going up. */
export function loosePages({ seed, tower, pagesFound }: Paged, site: Site): Tile[] {
  const isGoingUp = canStartFloor(tower) && tower.work < workForFloor(tower, tower.floorsBuilt + 1);
  return tower.plan === 'winter' && isGoingUp ? pagesAfter(seed, site, pagesFound) : [];
}

export function gatherPages(state: Paged, site: Site, emit: Emit): void {
  const { tower, player, pagesFound } = state;
  const page = loosePages(state, site).findIndex(
    (tile) => metresApart(player.position, centreOf(tile)) <= GRASP_METRES,
  );
  if (page < 0) return;
  pagesFound[page]++;
  tower.work = Math.min(tower.work + workIn(PAGE_SECONDS), workForFloor(tower, tower.floorsBuilt + 1));
  emit({ type: 'pageFound' });
}
