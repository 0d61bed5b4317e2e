import * as v from 'valibot';
import type { Result } from '../../core/result';
import type { Feature } from '../../town/modes';
import type { Game } from '../game';

export interface CommandRow<Fields extends v.ObjectEntries = v.ObjectEntries> {
  needs: Feature;
  schema: v.ObjectSchema<Fields, undefined>;
  /** Must change nothing when it refuses. */
  run(game: Game, fields: v.InferOutput<v.ObjectSchema<Fields, undefined>>): Result;
}

export function command<Fields extends v.ObjectEntries>(
  needs: Feature,
  fields: Fields,
  run: CommandRow<Fields>['run'],
): CommandRow<Fields> {
  return { needs, schema: v.object(fields), run };
}
