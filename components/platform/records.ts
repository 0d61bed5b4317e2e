import { readGhost } from '../../lib/race/ghost';
import type { Season } from '../../lib/town/squalls';
import { readText, writeText } from './storage';

// The best time and ghost of each Rush.

/** A seed's Winter Rush has records of its own. */
export const courseOf = ({ seed, winter }: Season): string => (winter ? `winter:${seed}` : String(seed));
export const bestGhostOf = (map: Season): ReturnType<typeof readGhost> =>
  readGhost(readText(`ghost:${courseOf(map)}`) ?? '', map.seed);

/** Notes a Rush's time and its ghost, and returns the best time for its course, in ticks. An older best may have no ghost. */
export function recordRush(map: Season, ticks: number, ghost: string): number {
  const kept = bestGhostOf(map);
  if (!kept.ok || ticks < kept.ghost.splits.at(-1)!) writeText(`ghost:${courseOf(map)}`, ghost);
  const best = Math.min(ticks, Number(readText(`best:${courseOf(map)}`)) || Infinity);
  writeText(`best:${courseOf(map)}`, String(best));
  return best;
}
