import { PIECES } from '../../lib/building/pieces';
import type { Cell } from '../../lib/core/tiles';
import { blueprintStatus, labelOf, whyIdle } from '../../lib/crew/reasons';
import { workerName } from '../../lib/crew/worker';
import { nameOf } from '../../lib/items/items';
import type { Crew } from '../crew/crew';
import type { Counter } from './reach';

/** A name and a state for whatever is in a cell. */
export function describeCell(crew: Crew, cell: Cell): [string, string] | undefined {
  const { site } = crew;
  if (!site.grid.contains(cell)) return undefined;
  const index = site.grid.index(cell);
  const blueprint = site.blueprints.allAt(index).at(0);
  if (blueprint) {
    const { kind, requiredItemType, urgent } = blueprint;
    return [
      `${PIECES[kind].name} blueprint, ${nameOf(requiredItemType).toLowerCase()}${urgent ? ', first' : ''}`,
      blueprintStatus(crew, blueprint),
    ];
  }
  const worker = crew.occupants.get(index).at(0);
  if (worker) return [`${workerName(worker.id)} the ${worker.role}`, whyIdle(crew, worker) ?? labelOf(crew, worker)];
  const items = site.items.at(index);
  const types = [...new Set(items.map(({ type }) => type))];
  const heap = types.map((type) => `${items.filter((item) => item.type === type).length} ${nameOf(type)}`).join(', ');
  if (site.stockpiles.at(index)) return [`Stockpile${heap && `: ${heap}`}`, 'Select it to filter or order'];
  if (heap) return [heap, 'Lying loose'];
  const piece = site.pieces.allAt(index).at(0);
  return piece && [PIECES[piece.kind].name, `Built of ${nameOf(piece.itemType).toLowerCase()}`];
}

/** What selecting a cell opens. */
export function counterAt(crew: Crew, cell: Cell): Counter | undefined {
  const { site } = crew;
  if (!site.grid.contains(cell)) return undefined;
  const stockpile = site.stockpiles.at(site.grid.index(cell));
  if (stockpile) return { kind: 'stockpile', id: stockpile.id };
  return crew.occupants.get(site.grid.index(cell)).length > 0 ? { kind: 'crew' } : undefined;
}
