import { PIECES } from '../../lib/building/pieces';
import type { Cell } from '../../lib/core/tiles';
import { blueprintStatus, labelOf, whyIdle } from '../../lib/crew/reasons';
import { workerName } from '../../lib/crew/worker';
import { topPieceAt } from '../../lib/game/demolition';
import type { Game } from '../../lib/game/game';
import { nameOf } from '../../lib/items/items';
import type { Panel } from '../state/ui';

/** A name and a state for whatever is in a cell. */
export function describeCell({ site, crew }: Game, cell: Cell): [string, string] | undefined {
  if (!site.grid.contains(cell)) return undefined;
  const index = site.grid.index(cell);
  const blueprint = site.blueprintAt(index);
  if (blueprint) {
    const { kind, requiredItemType, urgent } = blueprint;
    return [
      `${PIECES[kind].name} blueprint, ${nameOf(requiredItemType).toLowerCase()}${urgent ? ', first' : ''}`,
      blueprintStatus(crew, blueprint),
    ];
  }
  const worker = crew.occupants.get(index).at(0);
  if (worker) return [`${workerName(worker.id)} the ${worker.role}`, whyIdle(crew, worker) ?? labelOf(crew, worker)];
  const items = site.itemsAt.get(index);
  const types = [...new Set(items.map(({ type }) => type))];
  const heap = types.map((type) => `${items.filter((item) => item.type === type).length} ${nameOf(type)}`).join(', ');
  if (site.stockpileAt.has(index)) return [`Stockpile${heap && `: ${heap}`}`, 'Select it to filter or order'];
  if (heap) return [heap, 'Lying loose'];
  const piece = topPieceAt(site, cell);
  return piece && [PIECES[piece.kind].name, `Built of ${nameOf(piece.itemType).toLowerCase()}`];
}

/** The panel that clicking a cell opens. */
export function panelFor({ site, crew }: Game, cell: Cell): Panel | undefined {
  if (!site.grid.contains(cell)) return undefined;
  const stockpile = site.stockpileAt.get(site.grid.index(cell));
  if (stockpile) return { kind: 'stockpile', id: stockpile.id };
  return crew.occupants.get(site.grid.index(cell)).length > 0 ? { kind: 'crew' } : undefined;
}
