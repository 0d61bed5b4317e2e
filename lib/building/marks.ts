import { removeFrom } from '../core/collections';
import type { Tile } from '../core/tiles';
import { takeId } from '../items/supplies';
import type { Mark } from './building';
import type { Site } from './site';

export function addMark(site: Site, { x, z }: Tile): void {
  site.building.marks.push({ id: takeId(site.building), x, z });
  site.revisions.ground++;
}

export function removeMark(site: Site, mark: Mark): void {
  removeFrom(site.building.marks, mark);
  site.revisions.ground++;
}
