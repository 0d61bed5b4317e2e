import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { HABITS } from './good/habits';
import { playthrough, STYLES } from './playthrough';

const USAGE = `Usage: npm run playthrough -- [--seed N] [--style ${STYLES.join('|')}] [--without ${HABITS.join('|')}] [--peaceful] [--winter] [--json]`;

const Options = v.object({
  seed: v.pipe(v.string(), v.regex(/^-?\d{1,15}$/, 'The seed must be a whole number.'), v.transform(Number)),
  style: v.picklist(STYLES, `The style must be ${STYLES.join(' or ')}.`),
  without: v.array(v.picklist(HABITS, `Only ${HABITS.join(', ')} can be left out.`)),
  peaceful: v.boolean(),
  winter: v.boolean(),
  json: v.boolean(),
});

function readOptions(): v.InferOutput<typeof Options> {
  try {
    const { values } = parseArgs({
      options: {
        seed: { type: 'string', default: '1' },
        style: { type: 'string', default: 'good' },
        without: { type: 'string', multiple: true, default: [] },
        peaceful: { type: 'boolean', default: false },
        winter: { type: 'boolean', default: false },
        json: { type: 'boolean', default: false },
      },
    });
    return v.parse(Options, values);
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

const options = readOptions();
const minutes = playthrough(options);
if (options.json) console.log(JSON.stringify(minutes));
else
  for (const [name, minute] of Object.entries(minutes))
    console.log(
      `${name.padEnd(16)}${[minute]
        .flat()
        .map((each) => each.toFixed(1).padStart(6))
        .join('')} min`,
    );
