#!/usr/bin/env node
// The package's command. Plain JavaScript, since it runs where it is installed, without a build.
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import open from 'open';
import sirv from 'sirv';

const DEFAULT_PORT = 4747;
const DIST = fileURLToPath(new URL('../dist', import.meta.url));
const HELP = `Usage: fizz-and-mortar [--port N] [--no-open]

Serves Fizz & Mortar to this computer alone, and opens it in your browser.

  --port N    the port to listen on (default ${DEFAULT_PORT}); saved games belong to the port they were made on
  --no-open   do not open a browser
  --help      show this help
  --version   show the version`;

function fail(message) {
  console.error(`fizz-and-mortar: ${message}`);
  process.exit(1);
}

function readFlags() {
  const flag = { type: 'boolean' };
  const options = {
    port: { type: 'string', default: String(DEFAULT_PORT) },
    'no-open': flag,
    help: flag,
    version: flag,
  };
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    return fail(`${error.message}\nSee fizz-and-mortar --help.`);
  }
}

function serve(portText, shouldOpen) {
  const port = Number(portText);
  if (!/^\d+$/.test(portText) || port > 65535) fail(`the port must be a whole number up to 65535, not "${portText}".`);
  if (!existsSync(`${DIST}/index.html`)) fail('the game is not built. Run "npm run build" in its folder.');
  // With `dev`, each file is looked up when it is asked for, so a rebuild does not pull one from under the server.
  const server = createServer(sirv(DIST, { etag: true, dev: true }));
  server.on('error', (error) => {
    const isBusy = error.code === 'EADDRINUSE';
    fail(
      isBusy
        ? `port ${port} is busy, and may be in use by the game already. --port picks another, with its own saved games.`
        : error.message,
    );
  });
  server.listen(port, '127.0.0.1', () => {
    const address = `http://127.0.0.1:${server.address().port}/`;
    console.log(`Fizz & Mortar is at ${address} (Ctrl+C stops it)`);
    if (shouldOpen) open(address).catch(() => console.log('No browser could be opened. Open that address yourself.'));
  });
}

const flags = readFlags();
if (flags.help) console.log(HELP);
else if (flags.version)
  console.log(JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version);
else serve(flags.port, !flags['no-open']);
