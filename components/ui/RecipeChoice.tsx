import { dequal } from 'dequal';
import type { ReactNode } from 'react';
import type { Recipe } from '../../lib/items/goods';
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
  const recipes = useView(({ world }) => world.trade.journal.recipes);
  return (
    <fieldset className="cluster" aria-label={label}>
      {children}
      {recipes.map(({ name, ...recipe }) => (
        <Button key={name} aria-pressed={dequal(recipe, chosen)} onClick={() => onPick(recipe)}>
          {name} {note?.(recipe)}
        </Button>
      ))}
      {recipes.length === 0 && <small>Save a recipe at the mixing bench, and it shows here.</small>}
    </fieldset>
  );
}
