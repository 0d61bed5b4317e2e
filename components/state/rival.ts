import { create } from 'zustand';
import type { World } from '../../lib/game/world';
import { readGhost, type Ghost } from '../../lib/race/ghost';
import { has } from '../../lib/town/modes';
import { linkedGhost } from '../platform/options';
import { bestGhostOf, courseOf } from '../platform/records';
import { toast } from './toasts';

/** The ghost that the player races: one from a link, or else their own best. */
export const useRival = create<{ ghost: Ghost | null; isFriend: boolean; course?: string }>(() => ({
  ghost: null,
  isFriend: false,
}));

/** A friend's ghost stays through restarts of its map. */
export function findRival(world: World): void {
  if (!has(world, 'race')) return useRival.setState({ ghost: null, isFriend: false });
  const text = linkedGhost();
  const linked = text === null ? null : readGhost(text, world.seed);
  if (linked?.ok) return useRival.setState({ ghost: linked.ghost, isFriend: true, course: courseOf(world) });
  if (linked) toast(`${linked.reason} This is the plain map.`, 'problem');
  const { course, isFriend } = useRival.getState();
  if (isFriend && course === courseOf(world)) return;
  const best = bestGhostOf(world);
  useRival.setState({ ghost: best.ok ? best.ghost : null, isFriend: false });
}
