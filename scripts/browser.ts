import { chromium, type Browser, type LaunchOptions } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import sirv from 'sirv';

const ARGS = ['--disable-gpu', '--enable-unsafe-swiftshader', '--disable-quic'];
const INSTALL_MS = 240_000;

/** Where programs of these names would be, if they were on the PATH. */
export function onPath(names: readonly string[]): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

const systemBrowsers = (): LaunchOptions[] =>
  onPath(['chromium', 'chromium-browser']).map((executablePath) => ({ executablePath }));

export function install(command: string): void {
  console.log(`No browser yet: ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    timeout: INSTALL_MS,
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/** Browsers to try, in order. It installs one only once all that might be there already have failed. */
function* candidates(): Generator<LaunchOptions> {
  if (process.env.CHROMIUM_PATH) yield { executablePath: process.env.CHROMIUM_PATH };
  yield* [{}, ...systemBrowsers(), { channel: 'chrome' }, { channel: 'msedge' }];
  if (process.getuid?.() === 0) {
    install('apt-get update && apt-get install -y chromium');
    yield* systemBrowsers();
  }
  install('npx playwright install --only-shell chromium');
  yield {};
}

/** The first browser that launches, drawing in software so that no GPU is needed. */
export async function launchBrowser(): Promise<Browser> {
  for (const candidate of candidates()) {
    const browser = await chromium.launch({ ...candidate, args: ARGS }).catch(() => null);
    if (browser) return browser;
  }
  throw new Error(
    'No browser would launch. Set CHROMIUM_PATH, put chromium on PATH, install Chrome or Edge, or run "npx playwright install chromium".',
  );
}

/** Serves a build on a free loopback port, under a sub-path as many hosts would. */
export async function serveBuild(folder = 'dist'): Promise<{ url: string; server: Server }> {
  const base = '/games/fizz/';
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url!.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url!.slice(base.length - 1);
    files(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`, server: server.unref() };
}
