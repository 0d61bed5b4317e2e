import { dequal } from 'dequal';
import type { ReactNode } from 'react';
import { sourceLacking } from '../../lib/crew/jobs/brew';
import type { Recipe } from '../../lib/items/goods';
import { STATIONS } from '../../lib/items/processes';
import { useView } from '../state/game';
import { Button } from './controls';
interface Props {
  label: string;
  chosen: Recipe | null | undefined;
  onPick: (recipe: Recipe) => void;
  /** What else to say of each. */
  note?: (recipe: Recipe) => string;
  children?: ReactNode;
}

/** One of the journal's recipes. */
export function RecipeChoice({ label, chosen, onPick, note, children }: Props): ReactNode {
  const recipes = useView(({ world, site }) =>
    world.trade.journal.recipes.map(({ name, ...recipe }) => ({
      name,
      recipe,
      lacks: sourceLacking(site, recipe.base),
    })),
  );
  return (
    <fieldset className="cluster" aria-label={label}>
      {children}
      {recipes.map(({ name, recipe, lacks }) => (
        <Button key={name} aria-pressed={dequal(recipe, chosen)} onClick={() => onPick(recipe)}>
          {name} {note?.(recipe)}
          {lacks && ` (needs a ${STATIONS[lacks].name.toLowerCase()})`}
        </Button>
      ))}
      {recipes.length === 0 && <small>Save a recipe at the mixing bench, and it shows here.</small>}
    </fieldset>
  );
}
