import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { bottleValue, EFFECT_IDS, EFFECTS } from '../../../lib/items/effects';
import { ADDITIVES, GOODS, type Recipe } from '../../../lib/items/goods';
import { PLOT } from '../../../lib/story/plot';
import { BUYERS } from '../../../lib/trade/buyers';
import { mixOf, REWARDED_RECIPES } from '../../../lib/trade/mixing';
import { putOnBench } from '../../state/bench';
import { act, useView } from '../../state/game';
import { toast } from '../../state/toasts';
import { AskingButton, Button, Row } from '../controls';
import { exactDollars, percent } from '../format';
import { Effects } from '../icons';
import { Lines } from '../Lines';
import { Requests } from '../Requests';
import { Tastes } from '../Tastes';
import { Panel } from './Panel';

const RULE_COUNT = Object.values(ADDITIVES).flatMap(({ turns }) => Object.keys(turns)).length;

function sendToBench(recipe: Recipe & { name: string }): void {
  putOnBench(recipe);
  toast(`${recipe.name} is on the mixing bench, in the Suburbs`);
}

export function JournalPanel(): ReactNode {
  const { effects, rules, tastes, recipes, flavours } = useView(({ world }) => world.trade.journal);
  const linesTold = useView(({ world }) => world.story.linesTold);
  return (
    <Panel title="Journal">
      <Requests />
      <h3>Recipes</h3>
      <small>
        Name them at the mixing bench in the Suburbs, and mix them again there. New blends earn XP: {flavours.length} of{' '}
        {REWARDED_RECIPES} so far.
      </small>
      <ul>
        {recipes.map((recipe) => (
          <Row
            key={recipe.name}
            title={`${recipe.name}: ${exactDollars(bottleValue(mixOf(recipe).effects))}`}
            note={[recipe.base, ...recipe.additives].map((id) => GOODS[id].name).join(', ')}
          >
            <Button about={recipe.name} onClick={() => sendToBench(recipe)}>
              Put on the bench
            </Button>
            <AskingButton
              question="Forget?"
              icon={Trash2}
              label={`Forget ${recipe.name}`}
              onClick={() => act({ type: 'forgetRecipe', name: recipe.name })}
            />
          </Row>
        ))}
      </ul>
      <h3>
        Tastes: {tastes.length} of {BUYERS.length}
      </h3>
      {BUYERS.filter(({ id }) => tastes.includes(id)).map(({ id, name, basePriceFactor }) => (
        <div key={id}>
          <b>{name}</b> pays {percent(basePriceFactor)} of a bottle&apos;s value.
          <Tastes id={id} />
        </div>
      ))}
      <h3>
        Effects: {effects.length} of {EFFECT_IDS.length}
      </h3>
      <div className="cluster">
        {effects.map((id) => (
          <span key={id}>
            <Effects effects={[id]} />
            <small>{`${EFFECTS[id].bonus > 0 ? '+' : ''}${percent(EFFECTS[id].bonus)}`}</small>
          </span>
        ))}
      </div>
      <h3>
        Mixing rules: {rules.length} of {RULE_COUNT}
      </h3>
      {rules.map(({ additive, from }) => (
        <p key={additive + from}>
          <b>{ADDITIVES[additive].name}</b> turns <Effects effects={[from]} /> into{' '}
          <Effects effects={[ADDITIVES[additive].turns[from] ?? from]} />
        </p>
      ))}
      {linesTold > 0 && <h3>Talk of the town</h3>}
      <Lines lines={PLOT.slice(0, linesTold).reverse()} />
    </Panel>
  );
}
