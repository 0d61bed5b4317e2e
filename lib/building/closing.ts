import { least, sum } from '../core/collections';
import { tilesApart } from '../core/tiles';
import { BUILDING_ITEMS, isFor, type Item } from '../items/items';
import { flagsOf, isPaving, isSolid, standsOf, type Blueprint } from './pieces';
import type { Site } from './site';
import { isSupported } from './support';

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

  const pocket =
    nav.region(index) === region ? nav.floods.pocketOf(index, flagsOf(blueprint), site.outlook.anchorOf(region)) : [];
  const isAlone = pocket.length === 0 && site.blueprints.aloft === 0 && !site.blueprints.isAnyBeside(index);
  if (isAlone) return { lost: [index], stands, shutIn: undefined };
  const lost = [index].concat(pocket.filter((cell) => nav.region(cell) === region));
  const lostCells = new Set(lost);
  const isKept = (cell: number): boolean => nav.region(cell) === region && !lostCells.has(cell);
  const shutIn = nav.region(index) === region ? shutInNow(site, blueprint, lost, isKept) : undefined;
  return { lost, stands: stands.filter(isKept), shutIn: shutIn ?? shutInLater(site, blueprint, region, isKept) };
}

/** A blueprint that could be built now, and whose last stand would be lost. */
function shutInNow(
  site: Site,
  closer: Blueprint,
  lost: readonly number[],
  isKept: (cell: number) => boolean,
): Blueprint | undefined {
  const { grid, blueprints } = site;
  for (const cell of lost) {
    const other = blueprints
      .near(cell)
      .find((each) => each !== closer && !standsOf(grid, each).some(isKept) && isSupported(grid, each));
    if (other) return other;
  }
  return undefined;
}

/** How far round a wall the look-ahead goes. It takes in a whole house, and bounds the cost in a Yard full of them. */
const FORESEEN_TILES = 7;

/** A blueprint that could be built in the end without this one, and never once this one is up. */
function shutInLater(
  site: Site,
  closer: Blueprint,
  region: number,
  isKept: (cell: number) => boolean,
): Blueprint | undefined {
  if (site.blueprints.aloft === 0) return undefined;
  const { grid, nav, blueprints, foresight } = site;
  const outside = site.outlook.anchorOf(region);
  const others = blueprints.rows.filter(
    (other) => other !== closer && !isPaving(other) && tilesApart(other.at, closer.at) <= FORESEEN_TILES,
  );
  const withIt = foresight.neverBuilt(others, outside, isKept, (trial) =>
    trial.set(grid.index(closer.at), flagsOf(closer), true),
  );
  if (withIt.length === 0) return undefined;
  const anyway = new Set(foresight.neverBuilt(others, outside, (cell) => nav.region(cell) === region));
  return least(
    withIt.filter((other) => !anyway.has(other)),
    ({ id }) => id,
  );
}

/** An item that must leave before a wall closes: one on its cell, one that is claimed, or one that would be missed. */
export function itemInTheWay(site: Site, { lost }: Closing, region: number, ownItemId: number): Item | undefined {
  const items: Item[] = [];
  for (const cell of lost) for (const item of site.items.at(cell)) if (item.id !== ownItemId) items.push(item);
  if (items.length === 0) return undefined;

  const isClaimed = (item: Item): boolean => site.claims.has(item.id);
  const surplusLeft = BUILDING_ITEMS.map(
    (type) => site.ledger.surplus(region, type) - items.filter((item) => item.type === type && !isClaimed(item)).length,
  );
  const anyShort = sum(surplusLeft.map((count) => Math.max(0, count))) < site.ledger.wanted(region, 'any');
  const mustLeave = (item: Item): boolean =>
    site.regionOf(item.at) === region &&
    (site.grid.index(item.at) === lost[0] ||
      isClaimed(item) ||
      (isFor('building', item.type) && (anyShort || surplusLeft[BUILDING_ITEMS.indexOf(item.type)] < 0)));
  const leaving = items.filter(mustLeave);
  const unclaimed = leaving.filter((item) => !isClaimed(item));
  return least(unclaimed.length > 0 ? unclaimed : leaving, ({ id }) => id);
}
