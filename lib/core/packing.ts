import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { describeIssue } from './describeIssue';
import { digestOf } from './digest';
import { refuse, type Refusal } from './result';

// A value as text for a link: `<name><version>-<deflated JSON in base64url>-<checksum>`. Released links must open for ever.

const MAX_CHARACTERS = 200_000;
const MAX_BYTES = 1024 * 1024;
/** Deflate swells a thousandfold at most, so a step of this many bytes overshoots the limit by little. */
const STEP_BYTES = 256;

export interface Format<Value> {
  name: string;
  version: number;
  schema: v.GenericSchema<unknown, Value>;
}

const checksumOf = (body: string): string => digestOf(body).slice(0, 6);

export function pack<Value>({ name, version }: Format<Value>, value: Value): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(JSON.stringify(value)), { level: 9 }), true));
  const body = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${name}${version}-${body}-${checksumOf(body)}`;
}

/** `null` if it swells past the limit. */
function inflate(body: string): string | null {
  const packed = strToU8(atob(body.replaceAll('-', '+').replaceAll('_', '/')), true);
  const bytes = new Uint8Array(MAX_BYTES);
  let length = 0;
  const inflater = new Inflate((chunk) => {
    if (length + chunk.length <= MAX_BYTES) bytes.set(chunk, length);
    length += chunk.length;
  });
  for (let at = 0; at < packed.length && length <= MAX_BYTES; at += STEP_BYTES)
    inflater.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
  return length > MAX_BYTES ? null : strFromU8(bytes.subarray(0, length));
}

/** Takes no notice of the line breaks that a chat adds, nor of the punctuation round a link. It never throws. */
export function unpack<Value>(
  { name, version, schema }: Format<Value>,
  text: string,
): { ok: true; value: Value } | Refusal {
  if (text.length > MAX_CHARACTERS) return refuse(`The ${name} is too large.`);
  const clean = text.replace(/\s|%0[AD]|%20/gi, '').replace(/(%[\dA-F]{2}|[^\w-]){1,8}$/i, '');
  const [, written, rest] = new RegExp(`^${name}(\\d+)-(.*)$`).exec(clean) ?? [];
  if (!written) return refuse(`That is not a ${name} from Fizz & Mortar.`);
  if (Number(written) > version) return refuse(`The ${name} is from a newer version of the game. Update to open it.`);
  const body = rest.slice(0, -7);
  if (rest !== `${body}-${checksumOf(body)}`)
    return refuse(`The ${name} is cut short or damaged. Copy the whole link again.`);
  try {
    const json = inflate(body);
    if (json === null) return refuse(`The ${name} is too large: it unpacks to more than 1 MB.`);
    const parsed = v.safeParse(schema, JSON.parse(json), { abortEarly: true });
    return parsed.success
      ? { ok: true, value: parsed.output }
      : refuse(`The ${name} cannot be read (${describeIssue(parsed.issues[0])}).`);
  } catch {
    return refuse(`The ${name} is damaged.`);
  }
}
