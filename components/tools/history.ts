import { dispatch, type Command } from '../../lib/game/dispatch';
import type { Game } from '../../lib/game/game';
import type { Edit } from './edits';

const MOST_STROKES = 100;

/**
 * Carries out as many as it can, going round again while that helps: a piece may be refused only because another in
 * the same stroke rests on it. Returns those carried out, and why the first of the rest was refused.
 */
function carryOut<T>(game: Game, all: readonly T[], commandOf: (each: T) => Command): { done: T[]; reason?: string } {
  const done: T[] = [];
  for (let left = all; ;) {
    const before = done.length;
    const reasons: string[] = [];
    left = left.filter((each) => {
      const result = dispatch(game.world, commandOf(each));
      if (result.ok) done.push(each);
      else reasons.push(result.reason);
      return !result.ok;
    });
    if (left.length === 0 || done.length === before) return { done, reason: reasons.at(0) };
  }
}

/**
 * Undo and redo for strokes. Each method returns what the player should be told, if anything.
 * A stroke that can no longer be undone or redone at all is forgotten, so that it blocks none behind it.
 */
export class History {
  private readonly done: Edit[][] = [];
  private undone: Edit[][] = [];

  apply(game: Game, edits: Edit[]): string | undefined {
    const { done, reason } = carryOut(game, edits, (edit) => edit.command);
    if (done.length === 0) return reason;
    this.undone = [];
    if (this.done.push(done) > MOST_STROKES) this.done.shift();
    return reason;
  }

  undo(game: Game): string | undefined {
    const edits = this.done.pop();
    if (!edits) return 'There is nothing to undo.';
    const commands = edits.toReversed().flatMap((edit) => edit.undo(game));
    const { done, reason } = carryOut(game, commands, (command) => command);
    if (done.length === 0) return `That stroke can no longer be undone. ${reason ?? 'Nothing of it is left.'}`;
    this.undone.push(edits);
    const demolished = done.filter(({ type }) => type === 'demolish').length;
    return (
      reason ?? (demolished > 0 ? `Built pieces taken down: ${demolished}. Redo has them built again.` : undefined)
    );
  }

  redo(game: Game): string | undefined {
    const edits = this.undone.pop();
    if (!edits) return 'There is nothing to redo.';
    // Undoing a demolition draws a blueprint, which may not have been built again yet.
    const again = ({ command }: Edit): Command =>
      command.type === 'demolish' && game.site.blueprintInCell({ level: 0, ...command.at })
        ? { ...command, type: 'cancelBlueprint' }
        : command;
    const { done, reason } = carryOut(game, edits, again);
    if (done.length > 0) this.done.push(done);
    return reason;
  }
}
