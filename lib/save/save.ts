import * as v from 'valibot';
import { describeIssue } from '../core/describeIssue';
import { refuse, type Refusal } from '../core/result';
import { auditWorld } from '../game/audit';
import { settled } from '../game/game';
import type { World } from '../game/world';
import { MIGRATIONS, SAVE_VERSION } from './migrations';
import { WorldSchema } from './schema';

export const SLUG = 'cookgame';
export const MAX_SAVE_BYTES = 32 * 1024 * 1024;
export const TOO_LARGE = 'The save is too large: the limit is 32 MB.';
const MAX_NESTING = 32;

export type ParsedSave = { ok: true; world: World } | Refusal;

export function serializeSave(world: World): string {
  return JSON.stringify({ game: SLUG, version: SAVE_VERSION, world: settled(world).world });
}

/** A save spends far more than this on each of its lists and objects, which are what makes parsing costly. */
const LEAST_CHARACTERS_A_BRACKET = 12;
/** Text up to this length is parsed in no time, whatever it holds. */
const SHORT_TEXT = 100_000;
const FOREIGN = 'The file is from another program, not a Fizz & Mortar save.';

/** Counts the brackets left open, or refuses text that no save is like, before any time goes into parsing it. */
function scanBrackets(text: string): number | Refusal {
  let [open, opened, quoted] = [0, 0, false];
  for (let n = 0; n < text.length; n++) {
    const character = text[n];
    if (character === '"') quoted = !quoted;
    else if (quoted) n += Number(character === '\\');
    else if (character === '}' || character === ']') open--;
    else if (character === '{' || character === '[') {
      if (++open > MAX_NESTING) return refuse('The file is nested too deeply to be a save.');
      if (++opened * LEAST_CHARACTERS_A_BRACKET > n + SHORT_TEXT) return refuse(FOREIGN);
    }
  }
  return text.length > SHORT_TEXT && open === 0 && !text.includes(`"${SLUG}"`) ? refuse(FOREIGN) : open;
}

function readJson(text: string): { ok: true; value: unknown } | Refusal {
  if (typeof text !== 'string') return refuse('The save is not text.');
  if (text.length > MAX_SAVE_BYTES) return refuse(TOO_LARGE);
  // Trimming also drops a byte-order mark.
  const json = text.trim();
  if (json === '') return refuse('The save is empty.');
  const open = scanBrackets(json);
  if (typeof open !== 'number') return open;
  try {
    return { ok: true, value: JSON.parse(json) };
  } catch {
    return refuse(
      open > 0 && json.startsWith('{') ? 'The save is cut short.' : 'The file is not a save: it is not valid JSON.',
    );
  }
}

const Envelope = v.object({ game: v.literal(SLUG), version: v.optional(v.unknown()), world: v.optional(v.unknown()) });

/** Reads a save: text, version, migrations, shape, audit. It never throws. */
export function parseSave(text: string): ParsedSave {
  const json = readJson(text);
  if (!json.ok) return json;
  if (!v.is(Envelope, json.value)) return refuse(FOREIGN);
  const { version } = json.value;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
    return refuse('The save has no valid version.');
  if (version > SAVE_VERSION)
    return refuse(`The save is from a newer version of the game (format ${version}). Update to open it.`);

  let data = json.value.world;
  for (const schema of [...MIGRATIONS.slice(version - 1), WorldSchema]) {
    const parsed = v.safeParse(schema, data, { abortEarly: true });
    if (!parsed.success) return refuse(`The save is damaged (${describeIssue(parsed.issues[0])}).`);
    data = parsed.output;
  }
  const world = data as World;
  const problems = auditWorld(world);
  return problems.length === 0 ? { ok: true, world } : refuse(`The save is damaged. ${problems[0]}.`);
}

/** Why `parseSave` would refuse this world's save, if it would. */
export function whyUnfitToSave(world: World): string | null {
  const parsed = v.safeParse(WorldSchema, world, { abortEarly: true });
  return parsed.success ? (auditWorld(world).at(0) ?? null) : describeIssue(parsed.issues[0]);
}
