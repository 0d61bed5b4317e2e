import * as v from 'valibot';
import type { Blueprint } from '../../building/pieces';
import { accept, refuse, type Result } from '../../core/result';
import type { Cell } from '../../core/tiles';
import { demolish, topPieceAt } from '../demolition';
import { cell, facing, pieceKind, requirement } from '../fields';
import type { Game } from '../game';
import { cancelBlueprint, placeBlueprint } from '../placing';
import { command } from './command';

function withBlueprint({ site }: Game, at: Cell, change: (blueprint: Blueprint) => void): Result {
  const blueprint = site.blueprintInCell(at);
  if (!blueprint)
    return refuse(
      topPieceAt(site, at) ? 'That is built already. Demolish it instead.' : 'There is no blueprint there.',
    );
  change(blueprint);
  return accept();
}

export const BLUEPRINT_COMMANDS = {
  placeBlueprint: command(
    'building',
    { blueprint: pieceKind, at: cell, requiredItemType: requirement, facing: v.optional(facing, 'north') },
    (game, c) => placeBlueprint(game, { kind: c.blueprint, at: c.at, facing: c.facing }, c.requiredItemType),
  ),
  cancelBlueprint: command('building', { at: cell }, (game, { at }) =>
    withBlueprint(game, at, (blueprint) => cancelBlueprint(game, blueprint)),
  ),
  setBlueprintMaterial: command(
    'building',
    { at: cell, requiredItemType: requirement },
    (game, { at, requiredItemType }) =>
      withBlueprint(game, at, (blueprint) => {
        if (blueprint.requiredItemType !== requiredItemType) game.crew.revoke(blueprint.id);
        game.site.changeBlueprint(blueprint, { requiredItemType });
      }),
  ),
  setBlueprintUrgent: command('building', { at: cell, urgent: v.boolean() }, (game, { at, urgent }) =>
    withBlueprint(game, at, (blueprint) => game.site.changeBlueprint(blueprint, { urgent })),
  ),
  demolish: command('building', { at: cell }, (game, { at }) => {
    const piece = topPieceAt(game.site, at);
    return piece ? demolish(game, piece) : refuse('Nothing is built there.');
  }),
};
