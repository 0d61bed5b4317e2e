import { least, sum } from '../core/collections';
import { BUILDING_ITEM_IDS, type Item } from '../items/items';
import { BUILT, PLANNED, type View } from '../nav/grid';
import { flagsOf, isSolid, standsOf, type Blueprint } from './pieces';
import type { Site } from './site';
import { isGrounded } from './support';

/** What building a blueprint now would do, as seen from one region. */
export interface Closing {
  /** The cells that it would fill or cut off. Empty for a piece that is not solid. */
  lost: readonly number[];
  /** Where its builder can stand and still get out. */
  stands: number[];
  /** A blueprint that nobody could reach afterwards. */
  shutIn: Blueprint | undefined;
}

export function surveyClosing(site: Site, blueprint: Blueprint, region: number): Closing {
  const { grid, nav } = site;
  const index = grid.index(blueprint.at);
  const stands = standsOf(grid, blueprint).filter((cell) => nav.region(cell) === region);
  if (!isSolid(blueprint)) return { lost: [], stands, shutIn: undefined };
  if (nav.region(index) !== region) return { lost: [index], stands, shutIn: shutInLater(site, blueprint, region) };

  const lost = lostCells(site, blueprint, region, BUILT).filter((cell) => nav.region(cell) === region);
  const isLost = membership(lost);
  const shutIn = firstShutIn(site, blueprint, lost, (cell) => nav.region(cell) === region && !isLost(cell));
  return {
    lost,
    stands: stands.filter((cell) => !isLost(cell)),
    shutIn: shutIn ?? shutInLater(site, blueprint, region),
  };
}

function membership(cells: readonly number[]): (cell: number) => boolean {
  if (cells.length === 1) return (cell) => cell === cells[0];
  const set = new Set(cells);
  return (cell) => set.has(cell);
}

function lostCells(site: Site, blueprint: Blueprint, region: number, view: View): number[] {
  const index = site.grid.index(blueprint.at);
  return [index].concat(site.nav.floods.pocketOf(index, flagsOf(blueprint), site.outlook.anchorOf(region), view));
}

/** A blueprint upstairs that can only be reached once others are built, and only through the cells lost. */
function shutInLater(site: Site, blueprint: Blueprint, region: number): Blueprint | undefined {
  const { grid, nav } = site;
  const index = grid.index(blueprint.at);
  if (site.blueprintsAloft === 0) return undefined;
  const leadsHere = (start: number): boolean =>
    grid.isStandable(start, PLANNED) && nav.floods.reaches(start, (cell) => nav.region(cell) === region, PLANNED);
  if (!leadsHere(index)) return undefined;
  const lost = lostCells(site, blueprint, region, PLANNED);
  const isLost = membership(lost);
  grid.set(index, flagsOf(blueprint), true);
  const shutIn = firstShutIn(site, blueprint, lost, (cell, other) => {
    // A ladder is no way to the place that it must be built from.
    grid.plan(grid.index(other.at), flagsOf(other), false);
    const isKept = !isLost(cell) && leadsHere(cell);
    grid.plan(grid.index(other.at), flagsOf(other), true);
    return isKept;
  });
  grid.set(index, flagsOf(blueprint), false);
  return shutIn;
}

function firstShutIn(
  site: Site,
  closer: Blueprint,
  lost: readonly number[],
  isKept: (stand: number, other: Blueprint) => boolean,
): Blueprint | undefined {
  for (const cell of lost) {
    const nearby = site.grid.around(cell);
    nearby.push(cell);
    for (const near of nearby) {
      const other = site.blueprintAt(near);
      if (!other || other === closer || standsOf(site.grid, other).some((stand) => isKept(stand, other))) continue;
      if (couldStandWithout(site, other, closer)) return other;
    }
  }
  return undefined;
}

/** Waiting for a blueprint that needs the waiter to hold it up would stop both for good. */
function couldStandWithout(site: Site, blueprint: Blueprint, without: Blueprint): boolean {
  const { grid } = site;
  return isGrounded(grid, grid.index(blueprint.at), (cell) =>
    site.blueprintAt(cell) === without ? grid.flags[cell] & ~flagsOf(without) : site.plannedFlags(cell),
  );
}

/** An item that must leave before a wall closes: one on its cell, one that is claimed, or one that would be missed. */
export function itemInTheWay(site: Site, { lost }: Closing, region: number, ownItemId: number): Item | undefined {
  const items: Item[] = [];
  for (const cell of lost) for (const item of site.itemsAt.get(cell)) if (item.id !== ownItemId) items.push(item);
  if (items.length === 0) return undefined;

  const isClaimed = (item: Item): boolean => site.claims.has(item.id);
  const surplusLeft = BUILDING_ITEM_IDS.map(
    (type) => site.ledger.surplus(region, type) - items.filter((item) => item.type === type && !isClaimed(item)).length,
  );
  const anyShort = sum(surplusLeft.map((count) => Math.max(0, count))) < site.ledger.wanted(region, 'any');
  const mustLeave = (item: Item): boolean =>
    site.regionOf(item.at) === region &&
    (site.grid.index(item.at) === lost[0] ||
      isClaimed(item) ||
      (item.type !== 'clay' && (anyShort || surplusLeft[BUILDING_ITEM_IDS.indexOf(item.type)] < 0)));
  const leaving = items.filter(mustLeave);
  const unclaimed = leaving.filter((item) => !isClaimed(item));
  return least(unclaimed.length > 0 ? unclaimed : leaving, ({ id }) => id);
}
