import * as v from 'valibot';
import { describeIssue } from '../core/describeIssue';
import { refuse, type Result } from '../core/result';
import type { StrokeResult } from '../drawing/edits';
import { checkGoals } from '../story/goals';
import { has, MODE_RULES } from '../town/modes';
import { BLUEPRINT_COMMANDS } from './commands/blueprints';
import { BREWERY_COMMANDS } from './commands/brewery';
import type { CommandRow } from './commands/command';
import { CREW_COMMANDS } from './commands/crew';
import { PLAYER_COMMANDS } from './commands/player';
import { STORY_COMMANDS } from './commands/story';
import { STREET_COMMANDS } from './commands/street';
import { STROKE_COMMANDS } from './commands/strokes';
import { SUPPLY_COMMANDS } from './commands/supplies';
import { TOUR_COMMANDS } from './commands/tour';
import { TRADE_COMMANDS } from './commands/trade';
import { gameOf } from './game';
import type { World } from './world';

const COMMANDS = {
  ...PLAYER_COMMANDS,
  ...TRADE_COMMANDS,
  ...STREET_COMMANDS,
  ...BREWERY_COMMANDS,
  ...BLUEPRINT_COMMANDS,
  ...STROKE_COMMANDS,
  ...SUPPLY_COMMANDS,
  ...CREW_COMMANDS,
  ...STORY_COMMANDS,
  ...TOUR_COMMANDS,
};
type Commands = typeof COMMANDS;

export type Command = {
  [Type in keyof Commands]: { type: Type } & v.InferInput<Commands[Type]['schema']>;
}[keyof Commands];

/** A stroke's result also says what it changed. */
export type ResultOf<C extends Command> = C extends { type: 'stroke' } ? StrokeResult : Result;

const Typed = v.object({ type: v.picklist(Object.keys(COMMANDS) as (keyof Commands)[]) });

/** Carries out a command, or changes nothing and says why. Commands may come from other programs, so each is checked. */
export const dispatch = <C extends Command>(world: World, command: C): ResultOf<C> =>
  carryOut(world, command) as ResultOf<C>;

function carryOut(world: World, command: Command): Result {
  if (!v.is(Typed, command)) return refuse('There is no such command.');
  const row = COMMANDS[command.type] as CommandRow;
  if (!has(world, row.needs)) return refuse(`That cannot be done in ${MODE_RULES[world.mode].name} mode.`);
  const fields = v.safeParse(row.schema, command, { abortEarly: true });
  if (!fields.success) return refuse(`That is not right (${describeIssue(fields.issues[0])}).`);
  const game = gameOf(world);
  game.catchUp();
  const result = row.run(game, fields.output);
  game.catchUp();
  // A goal that is reached while the clock is stopped counts at once. Walking reaches none, and happens every tick.
  if (result.ok && command.type !== 'movePlayer') checkGoals(world, game.crew);
  return result;
}
