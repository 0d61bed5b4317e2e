import * as v from 'valibot';
import type { Result } from '../../core/result';
import type { WorldMode } from '../../town/modes';
import type { Game } from '../game';

type Modes = readonly WorldMode[];

export const IN_TOWN: Modes = ['story', 'rush', 'sandbox'];
export const WITH_TRADE: Modes = ['story', 'sandbox'];
export const WITH_BUILDING: Modes = ['story', 'sandbox', 'sketch'];
export const IN_SANDBOX: Modes = ['sandbox'];

export interface CommandRow<Fields extends v.ObjectEntries = v.ObjectEntries> {
  modes: Modes;
  schema: v.ObjectSchema<Fields, undefined>;
  /** Must change nothing when it refuses. */
  run(game: Game, fields: v.InferOutput<v.ObjectSchema<Fields, undefined>>): Result;
}

export function command<Fields extends v.ObjectEntries>(
  modes: Modes,
  fields: Fields,
  run: CommandRow<Fields>['run'],
): CommandRow<Fields> {
  return { modes, schema: v.object(fields), run };
}
