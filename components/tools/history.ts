import type { Edit } from '../../lib/drawing/edits';
import type { Stroke } from '../../lib/game/commands/strokes';
import { gameStore } from '../state/game';
import { toast } from '../state/toasts';

const MOST_STROKES = 100;

/** The edits of each stroke that can be undone, and of each undo, which redoing takes back in its turn. */
const strokes = { done: [] as Edit[][], undone: [] as Edit[][] };

export const forgetStrokes = (): void => void Object.assign(strokes, { done: [], undone: [] });

function carryOut(stroke: Stroke, ifRefused = ''): Edit[][] {
  const result = gameStore.getState().dispatch({ type: 'stroke', stroke });
  const problem = result.ok ? result.note : ifRefused + result.reason;
  if (problem) toast(problem, 'problem');
  return result.ok ? [result.edits] : [];
}

/** Returns whether it changed anything. */
export function makeStroke(stroke: Stroke): boolean {
  const made = carryOut(stroke);
  if (made.length > 0) Object.assign(strokes, { done: [...strokes.done, ...made].slice(-MOST_STROKES), undone: [] });
  return made.length > 0;
}

/** A stroke that cannot be taken back is forgotten, so that it blocks none behind it. */
function takeBack(from: Edit[][], to: Edit[][], verb: 'undo' | 'redo'): void {
  const edits = from.pop();
  if (!edits) return toast(`There is nothing to ${verb}.`, 'problem');
  const made = carryOut({ tool: 'undo', edits }, `That cannot be ${verb}ne. `);
  to.push(...made);
  const demolished = made.flat().filter(({ does }) => does === 'demolish').length;
  if (verb === 'undo' && demolished > 0) toast(`Built pieces taken down: ${demolished}. Redo puts them back.`);
}

export const undo = (): void => takeBack(strokes.done, strokes.undone, 'undo');
export const redo = (): void => takeBack(strokes.undone, strokes.done, 'redo');
