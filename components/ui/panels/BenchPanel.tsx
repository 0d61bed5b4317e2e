import { ShoppingBasket, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { bottleValue, type EffectId } from '../../../lib/items/effects';
import { ADDITIVE_IDS, BASE_IDS, GOODS, type Recipe } from '../../../lib/items/goods';
import { dollars } from '../../../lib/town/wallet';
import { BUYERS } from '../../../lib/trade/buyers';
import { quoteFor, quoteLacking, whatIsLacking } from '../../../lib/trade/delivery';
import {
  BOTTLES_PER_BATCH,
  describeRule,
  MAX_ADDITIVES,
  MAX_NAME_LENGTH,
  mixOf,
  nameFor,
  needsOf,
  suggestName,
} from '../../../lib/trade/mixing';
import { offerOf, takingsFor } from '../../../lib/trade/offers';
import { inPantry } from '../../../lib/trade/trade';
import { putOnBench, useBench } from '../../state/bench';
import { act, useView } from '../../state/game';
import { Button, Choice, NameForm } from '../controls';
import { exactDollars } from '../format';
import { Bottle, Effects } from '../icons';
import { CrowdWishes, NextRally } from '../Rally';
import { PinnedWishes, Requests } from '../Requests';
import { Panel } from './Panel';

const BATCH_CHOICES = [1, 2, 3, 5, 10];

function Gain({ dollarsMore }: { dollarsMore: number }): ReactNode {
  if (dollarsMore === 0) return <small>no gain</small>;
  const [tone, sign] = dollarsMore > 0 ? ['gain', '+'] : ['warning', '−'];
  return (
    <small className={tone}>
      {sign}
      {exactDollars(Math.abs(dollarsMore))}
    </small>
  );
}

function Ingredients({ recipe }: { recipe: Recipe }): ReactNode {
  const { pantry, bases, additives } = useView(({ world }) => ({
    pantry: world.trade.pantry,
    bases: BASE_IDS.filter((id) => id === 'syrup' || id === recipe.base || inPantry(world.trade, id) > 0),
    additives: ADDITIVE_IDS.filter((id) => inPantry(world.trade, id) > 0 || quoteFor(world, id).ok),
  }));
  const gainFrom = (changed: Recipe): number =>
    Math.round((bottleValue(mixOf(changed).effects) - bottleValue(mixOf(recipe).effects)) * 100) / 100;
  return (
    <>
      <Choice
        label="Base"
        className="tiles bases"
        values={bases}
        value={recipe.base}
        onPick={(base) => putOnBench({ ...recipe, base })}
        show={(base) => (
          <>
            {GOODS[base].name} ({pantry[base] ?? 0}){' '}
            {base !== recipe.base && <Gain dollarsMore={gainFrom({ ...recipe, base })} />}
          </>
        )}
      />
      <h3>Add a flavour, and see the value change</h3>
      {additives.length === 0 && <small>Buy flavours from the Supplier, across the street.</small>}
      <div className="tiles">
        {additives.map((id) => {
          const longer = { ...recipe, additives: [...recipe.additives, id] };

          return (
            <Button
              key={id}
              repeats
              disabled={recipe.additives.length === MAX_ADDITIVES}
              onClick={() => putOnBench(longer)}
            >
              {GOODS[id].name} ({pantry[id] ?? 0}) <Gain dollarsMore={gainFrom(longer)} />
            </Button>
          );
        })}
      </div>
    </>
  );
}

/** What each buyer whom the player has met would pay for this mix, when they are thirsty. */
function Offers({ effects }: { effects: EffectId[] }): ReactNode {
  const offers = useView(({ world }) =>
    BUYERS.filter(({ id }) => world.trade.journal.tastes.includes(id)).map(({ id, name }) => {
      const offer = { ...offerOf(world, id, effects), demand: 1 };
      return { name, cash: takingsFor(offer, 1).cash, isDisliked: offer.factors.dislike < 1 };
    }),
  );
  return (
    <div>
      {offers.map(({ name, cash, isDisliked }) => (
        <span key={name} className={isDisliked ? 'chip warning' : 'chip'}>
          {name} {dollars(cash)}
          {isDisliked && ', dislikes it'}
        </span>
      ))}
    </div>
  );
}

function SavedRecipes({ recipe }: { recipe: Recipe }): ReactNode {
  const recipes = useView(({ world }) => world.trade.journal.recipes);
  return (
    <>
      <h3>Recipes</h3>
      <div className="cluster">
        {recipes.map((saved) => (
          <Button key={saved.name} onClick={() => putOnBench(saved)}>
            {saved.name}
          </Button>
        ))}
      </div>
      <NameForm
        label="Name for this recipe"
        suggestion={suggestName(recipes, recipe)}
        longest={MAX_NAME_LENGTH}
        onName={(name) => act({ type: 'nameRecipe', name: nameFor(recipes, recipe, name), recipe })}
      >
        Save recipe
      </NameForm>
    </>
  );
}

export function BenchPanel(): ReactNode {
  const { recipe, batches } = useBench();
  const { effects, rules } = mixOf(recipe);
  const needs = needsOf(recipe, batches);
  const { lack, quote } = useView(({ world }) => ({
    lack: whatIsLacking(world, needs),
    quote: quoteLacking(world, needs),
  }));
  const canBuy = lack !== null && quote.ok;
  const mix = (): boolean =>
    (!canBuy || act({ type: 'buyLacking', recipe, batches })) && act({ type: 'mix', recipe, batches });

  const footer = (
    <>
      <PinnedWishes mix={effects} />
      <CrowdWishes mix={effects} />
      <Offers effects={effects} />
      <div className="cluster">
        <b>Batches</b>
        <Choice
          label="Batches"
          values={BATCH_CHOICES}
          value={batches}
          onPick={(picked) => useBench.setState({ batches: picked })}
        />
      </div>
      <Button primary icon={canBuy ? ShoppingBasket : undefined} onClick={mix}>
        Mix {batches * BOTTLES_PER_BATCH} bottles{canBuy && `, buying what is lacking for ${dollars(quote.price)}`}
      </Button>
    </>
  );

  // What grows with the recipe comes after the ingredients, so that they stay where they are.
  return (
    <Panel title="Mixing Bench" footer={footer}>
      <Ingredients recipe={recipe} />
      <div className="preview">
        <Bottle effects={effects} />
        <div>
          <b>Worth {exactDollars(bottleValue(effects))} a bottle</b>
          <div>
            <Effects effects={effects} />
          </div>
          <div className="cluster">
            {recipe.additives.map((id, n) => (
              <Button
                key={n}
                className="quiet"
                about="take it out"
                onClick={() => putOnBench({ ...recipe, additives: recipe.additives.toSpliced(n, 1) })}
              >
                {n + 1}. {GOODS[id].name} <X aria-hidden />{' '}
              </Button>
            ))}
            {recipe.additives.length > 1 && (
              <Button className="quiet" onClick={() => putOnBench({ ...recipe, additives: [] })}>
                Clear
              </Button>
            )}
          </div>
        </div>
      </div>
      {rules.length > 0 && <small>Order matters: {rules.map(describeRule).join('; ')}.</small>}
      {lack && <small>{quote.ok ? lack : `${lack} ${quote.reason}`}</small>}
      <ul>
        <NextRally mix={effects} />
      </ul>
      <Requests mix={effects} />
      <SavedRecipes recipe={recipe} />
    </Panel>
  );
}
