import * as v from 'valibot';
import { drawingsOn, type Blueprint } from '../../building/pieces';
import { accept, refuse, type Result } from '../../core/result';
import type { Cell } from '../../core/tiles';
import { commit, commitPlainly } from '../../drawing/commit';
import { Draft } from '../../drawing/draft';
import { cell, facing, pieceKind, requirement } from '../fields';
import type { Game } from '../game';
import { command } from './command';

// Strokes of one cell, for programs.

function withBlueprint({ crew, site }: Game, at: Cell, change: (draft: Draft, blueprint: Blueprint) => Draft): Result {
  const blueprint = site.blueprints.inCell(at).at(0);
  if (!blueprint)
    return refuse(
      site.pieces.inCell(at).length > 0
        ? 'That is built already. Demolish it instead.'
        : 'There is no blueprint there.',
    );
  commit(change(new Draft(crew), blueprint));
  return accept();
}

export const BLUEPRINT_COMMANDS = {
  placeBlueprint: command(
    'building',
    { blueprint: pieceKind, at: cell, requiredItemType: requirement, facing: v.optional(facing, 'north') },
    ({ crew }, c) =>
      commitPlainly(new Draft(crew).draw(drawingsOn(c.blueprint, c.requiredItemType, c.at.level, [c.at], c.facing))),
  ),
  cancelBlueprint: command('building', { at: cell }, (game, { at }) =>
    withBlueprint(game, at, (draft, blueprint) => draft.cancel([blueprint])),
  ),
  setBlueprintMaterial: command(
    'building',
    { at: cell, requiredItemType: requirement },
    (game, { at, requiredItemType }) =>
      withBlueprint(game, at, (draft, blueprint) => draft.alter([blueprint], { requiredItemType })),
  ),
  setBlueprintUrgent: command('building', { at: cell, urgent: v.boolean() }, (game, { at, urgent }) =>
    withBlueprint(game, at, (draft, blueprint) => draft.alter([blueprint], { urgent })),
  ),
  demolish: command('building', { at: cell }, ({ crew, site }, { at }) =>
    commitPlainly(new Draft(crew).demolish(site.pieces.inCell(at).slice(0, 1)), 'Nothing is built there.'),
  ),
};
