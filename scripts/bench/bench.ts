import { cpus } from 'node:os';
import { benchBrowser } from './browser';
import { benchAgainstFirstRelease, benchCrowds } from './crowds';
import { benchPaths } from './paths';
import { benchSoftware } from './software';
import { benchTown } from './town';

const SUITES: Record<string, () => void | Promise<void>> = {
  crowds: benchCrowds,
  release: benchAgainstFirstRelease,
  town: benchTown,
  paths: benchPaths,
  browser: benchBrowser,
  software: benchSoftware,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}
console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of asked.length > 0 ? asked : Object.keys(SUITES)) await SUITES[name]();
