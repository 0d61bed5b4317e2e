import { create } from 'zustand';
import type { World } from '../../lib/game/world';
import type { Recipe } from '../../lib/items/goods';

const PLAIN: Recipe = { base: 'syrup', additives: [] };

/** What is on the mixing bench, which stays there between visits. */
export const useBench = create(() => ({ recipe: PLAIN, batches: 1 }));

export const putOnBench = ({ base, additives }: Recipe): void => useBench.setState({ recipe: { base, additives } });

/** A game opens with its newest named recipe on the bench, and nothing of the game before it. */
export function resetBench({ trade }: World): void {
  putOnBench(trade.journal.recipes.at(-1) ?? PLAIN);
  useBench.setState({ batches: 1 });
}
