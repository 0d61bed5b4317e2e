import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { serveBuild } from '../../scripts/browser';
import { button, expect, grant, ready, test, worldOf } from './play';

const scratch = () => mkdtempSync(join(tmpdir(), 'fizz-'));

test('the download is within 1,250,000 bytes gzipped', () => {
  const files = readdirSync('dist', { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const bytes = files.reduce(
    (all, { parentPath, name }) => all + gzipSync(readFileSync(join(parentPath, name))).length,
    0,
  );
  console.log(`dist is ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThanOrEqual(1_250_000);
});

test('the title screen shows before the scene has loaded', async ({ page }) => {
  await page.route('**/Scene-*.js', () => undefined);
  await page.goto('', { waitUntil: 'commit' });
  for (const name of [/^Story/, /^Tower Rush/, /^Sandbox/]) await expect(button(page, name)).toBeVisible();
  await expect(page.getByLabel('Loading')).toBeVisible();
});

test.describe('as a web app', () => {
  test.use({ serviceWorkers: 'allow' });

  test('under a sub-path, it waits for the word to update, keeps its games, and starts offline', async ({ page }) => {
    const folder = scratch();
    cpSync('dist', folder, { recursive: true });
    const { url, server } = await serveBuild(folder);
    await page.goto(`${url}?mode=story&seed=7&debug&manual`);
    await ready(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });
    await grant(page, { cash: 432 });

    appendFileSync(join(folder, 'sw.js'), '// a later release');
    await page.reload();
    await page.evaluate(async () => {
      await (await navigator.serviceWorker.ready).update();
    });
    await expect(page.getByText('A new version is ready')).toBeVisible();
    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
    await ready(page);

    server.close();
    server.closeAllConnections();
    await page.reload();
    await ready(page);
    expect((await worldOf(page)).cash).toBe(432);
    rmSync(folder, { recursive: true });
  });
});

test('the packed command serves the game from outside the checkout', async () => {
  const folder = scratch();
  const npm = (cwd, ...args) => execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  npm('.', 'pack', '--ignore-scripts', '--pack-destination', folder);
  npm(folder, 'install', '--prefix', '.', '--prefer-offline', '--no-audit', `./${readdirSync(folder)[0]}`);
  const command = join(folder, 'node_modules', '.bin', 'fizz-and-mortar');
  const run = (...args) => spawnSync(command, args, { encoding: 'utf8' });
  expect(run('--version').stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
  expect(run('--help').stdout).toContain('--no-open');
  for (const args of [['--port', 'many'], ['--colour']])
    expect(run(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(args.at(-1)) });

  const server = spawn(command, ['--port', '0', '--no-open']);
  try {
    const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(await once(server.stdout, 'data')));
    expect(await (await fetch(address)).text()).toContain('<title>Fizz');
    expect(run('--port', port, '--no-open')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`port ${port} is busy`),
    });
  } finally {
    server.kill();
    rmSync(folder, { recursive: true });
  }
});
