import { sum } from '../../lib/core/collections';
import { allCulled } from './culled';
import { view } from './view';

let last = { revision: -1, leastPixels: 0, look: view.look };

const trianglesDrawn = (): number => sum([...allCulled].map(({ drawn }) => drawn));

/** Culls whatever needs it, leaving out ever larger triangles until the rest are within the quality's budget. */
export function cullScenery(): void {
  const { look, revision } = view;
  const hasMoved = last.revision !== revision;
  const hasRoom = hasMoved && trianglesDrawn() < 0.6 * look.mostTriangles;
  const eased = look !== last.look ? 0 : hasRoom ? last.leastPixels / 2 : last.leastPixels;
  let leastPixels = Math.max(look.leastPixels, eased < 1 ? 0 : eased);
  for (const each of allCulled) if (hasMoved || each.isStale) each.cull(leastPixels);
  while (trianglesDrawn() > look.mostTriangles) {
    leastPixels = Math.max(1, leastPixels * 1.6);
    for (const each of allCulled) each.cull(leastPixels);
  }
  last = { revision, leastPixels, look };
}
