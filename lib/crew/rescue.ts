import { landingNear } from '../building/landing';
import type { Cell } from '../core/tiles';
import type { Crew } from './crew';

/**
 * Makes a sudden change to what is built. Every worker and item that it leaves in a solid, on air or cut off lands on
 * the nearest ground on the side that it was on.
 */
export function withRescue(crew: Crew, change: () => void): void {
  const { site, state } = crew;
  const { grid, nav, outlook } = site;
  const sideOf = <Thing extends { at: Cell }>(thing: Thing): [Thing, number | undefined] => [
    thing,
    outlook.anchorOf(site.regionOf(thing.at)),
  ];
  const [workers, itemSides] = [state.crew.workers.map(sideOf), new Map(site.building.items.map(sideOf))];
  change();

  const landingFor = (at: Cell, anchor: number | undefined): Cell | undefined => {
    if (anchor === undefined) return grid.isStandable(grid.index(at)) ? undefined : landingNear(site, at);
    return nav.connects(grid.index(at), anchor)
      ? undefined
      : landingNear(site, at, (region) => region === nav.region(anchor));
  };
  for (const [worker, anchor] of workers) {
    const landing = landingFor(worker.at, anchor);
    if (landing) crew.relocate(worker, landing);
  }
  // Whatever a worker let go of meanwhile has no side yet.
  for (const item of site.building.items.slice()) {
    const landing = landingFor(item.at, itemSides.get(item));
    if (landing) crew.moveItem(item, landing);
  }
}
