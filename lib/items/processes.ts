import { idsOf } from '../core/collections';
import type { BuildingItem, ItemType } from './items';

/** `claimId` is what a job claims to have the workshop to itself; no item or blueprint has a negative id. */
export const WORKSHOPS = {
  sawbench: { name: 'Sawbench', claimId: -1 },
  kiln: { name: 'Kiln', claimId: -2 },
};
export type WorkshopId = keyof typeof WORKSHOPS;
export const WORKSHOP_IDS = idsOf(WORKSHOPS);

interface WorkshopRecipe {
  name: string;
  /** The label over whoever is making it. */
  doing: string;
  workshop: WorkshopId;
  input: ItemType;
  output: BuildingItem;
  /** How many one input makes. */
  yields: number;
  seconds: number;
}

// prettier-ignore
const ROWS = {
  sawPlanks: { name: 'Saw Planks', doing: 'Sawing Planks', workshop: 'sawbench', input: 'log', output: 'planks', yields: 2, seconds: 4 },
  fireBricks: { name: 'Fire Bricks', doing: 'Firing Bricks', workshop: 'kiln', input: 'clay', output: 'bricks', yields: 4, seconds: 6 },
  fireTiles: { name: 'Fire Tiles', doing: 'Firing Tiles', workshop: 'kiln', input: 'clay', output: 'tiles', yields: 4, seconds: 6 },
} satisfies Record<string, WorkshopRecipe>;

export type WorkshopRecipeId = keyof typeof ROWS;
export const WORKSHOP_RECIPES: Record<WorkshopRecipeId, WorkshopRecipe> = ROWS;
export const WORKSHOP_RECIPE_IDS = idsOf(WORKSHOP_RECIPES);
