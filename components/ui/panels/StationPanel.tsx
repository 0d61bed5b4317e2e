import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { stationOf } from '../../../lib/building/stations';
import { recipeOf } from '../../../lib/crew/jobs/brew';
import { stationStatus } from '../../../lib/crew/lineReasons';
import { bottleValue } from '../../../lib/items/effects';
import { STATIONS } from '../../../lib/items/processes';
import { mixOf } from '../../../lib/trade/mixing';
import { act, useView } from '../../state/game';
import { openPanel } from '../../state/ui';
import { Button } from '../controls';
import { exactDollars } from '../format';
import { Effects } from '../icons';
import { RecipeChoice } from '../RecipeChoice';
import { Panel } from './Panel';

export function StationPanel({ id }: { id: number }): ReactNode {
  const view = useView(({ site, crew }) => {
    const station = stationOf(site, id);
    return station && { kind: station.kind, status: stationStatus(crew, station), recipe: recipeOf(crew, id) };
  });
  if (!view) return <Panel title="Station">It has been taken down.</Panel>;
  return (
    <Panel title={STATIONS[view.kind].name}>
      <p>{view.status}</p>
      {view.kind === 'vat' && (
        <>
          <h3>It brews</h3>
          <div>{view.recipe && <Effects effects={mixOf(view.recipe).effects} />}</div>
          <RecipeChoice
            label="Recipe"
            chosen={view.recipe}
            note={(recipe) => exactDollars(bottleValue(mixOf(recipe).effects))}
            onPick={(recipe) => act({ type: 'giveRecipe', vatId: id, recipe })}
          />
          <small>Syrup and flavours come on a standing order, paid for as each keg is filled.</small>
        </>
      )}
      <Button icon={ChartColumn} onClick={() => openPanel({ kind: 'ledger' })}>
        Ledger and outlets
      </Button>
    </Panel>
  );
}
