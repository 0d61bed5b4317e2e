import { MODES, type Mode } from '../../lib/town/modes';
import { QUALITIES, type Quality } from './qualities';

export interface Options {
  /** A game to go straight into. */
  game: { mode: Mode; seed: number; inspectors?: true; winter?: true } | null;
  /** A saved game to resume. */
  savedId: string | null;
  debug: boolean;
  manual: boolean;
  /** One to hold to, whatever the settings say. */
  quality?: Quality;
  /** What is wrong with the address, if anything. */
  problem: string | null;
  /** Options that mean nothing here. Sites add their own to links, so these stop nothing. */
  unknown: string[];
}

/** Hosts add `v` to defeat caches. */
const KNOWN = ['mode', 'seed', 'inspectors', 'winter', 'game', 'debug', 'manual', 'quality', 'v'];
const quoted = (text: string): string => `"${text.slice(0, 40)}"`;

export function readOptions(search: string): Options {
  const query = new URLSearchParams(search);
  const [modeText, seedText] = [query.get('mode') ?? 'story', query.get('seed') ?? '1'];
  const mode = MODES.find((each) => each === modeText);
  const seed = /^-?\d+$/.test(seedText) ? Number(seedText) + 0 : NaN;
  const quality = QUALITIES.find((each) => each === query.get('quality'));
  let problem = null;
  if (query.has('quality') && !quality)
    problem = `The quality in the address must be high, medium or low, not ${quoted(query.get('quality')!)}.`;
  if (!Number.isSafeInteger(seed)) problem = `The seed in the address must be a whole number, not ${quoted(seedText)}.`;
  if (!mode) problem = `The mode in the address must be story, rush or sandbox, not ${quoted(modeText)}.`;
  return {
    game:
      mode && !problem && (query.has('mode') || query.has('seed'))
        ? {
            mode,
            seed,
            ...(query.has('inspectors') && { inspectors: true }),
            ...(query.has('winter') && { winter: true }),
          }
        : null,
    savedId: query.get('game'),
    debug: query.has('debug'),
    manual: query.has('manual'),
    quality,
    problem,
    unknown: [...query.keys()].filter((name) => !KNOWN.includes(name)).map(quoted),
  };
}
