import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import * as published from '../lib/index';

const PAGE = readFileSync('docs/interface.md', 'utf8');
const block = (language) => new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(PAGE)[1];

it("runs the manual's example, which prints what the manual says", () => {
  const printed = execFileSync(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', block('js')], {
    encoding: 'utf8',
  });
  expect(printed).toBe(block('text'));
});

it('publishes the names that the manual lists, and no others', () => {
  const firstColumn = PAGE.split('## ')[1]
    .match(/^\| `.*?\|/gm)
    .join();
  const listed = [...firstColumn.matchAll(/`(\w+)/g)].map(([, name]) => name);
  expect(new Set(Object.keys(published))).toEqual(new Set(listed));
});
