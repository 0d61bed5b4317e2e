import { createServer } from 'node:http';
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { serveBuild } from '../../scripts/browser';
import { button, expect, grant, ready, test, worldOf } from './play';

const scratch = () => mkdtempSync(join(tmpdir(), 'fizz-'));

test('the download is within 1,300,000 bytes gzipped', () => {
  const files = readdirSync('dist', { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const bytes = files.reduce(
    (all, { parentPath, name }) => all + gzipSync(readFileSync(join(parentPath, name))).length,
    0,
  );
  console.log(`dist is ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThanOrEqual(1_300_000);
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
    await page.goto(`${url}?mode=story&seed=7&debug&manual&quality=low`);
    await ready(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });
    await grant(page, { cash: 432 });

    appendFileSync(join(folder, 'sw.js'), '// a later release');
    await page.evaluate(async () => {
      await (await navigator.serviceWorker.ready).update();
    });
    await expect(page.getByText('A new version is ready')).toBeVisible();
    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
    await ready(page);

    const other = await page.context().newPage();

    writeFileSync(join(folder, 'news.html'), '<link rel="icon" href="icon.svg">The host has pages too');
    await other.goto(`${url}news.html`);
    await expect(other.locator('body')).toHaveText('The host has pages too');

    server.close();
    server.closeAllConnections();
    await page.reload();
    await ready(page);
    expect((await worldOf(page)).cash).toBe(432);

    rmSync(folder, { recursive: true });
  });
});

test("in another site's frame, it takes the keys and leaves that page alone", async ({ page, site }) => {
  const game = `<iframe width="900" height="560" src="${site}?mode=story&seed=7&debug&manual&quality=low&build=123"></iframe>`;
  const host = createServer((_, response) =>
    response.end(`<!doctype html><link rel="icon" href="data:,"><body style="height: 400vh">${game}`),
  );
  await once(host.listen(0, '127.0.0.1'), 'listening');
  await page.goto(`http://localhost:${host.address().port}/`);
  const frame = page.frames()[1];
  await ready(frame);
  await expect(frame.getByText('Unknown option')).toBeHidden();
  await button(frame, '2x').click();
  await page.keyboard.press('KeyJ');
  await expect(frame.getByRole('dialog', { name: 'Journal' })).toBeVisible();
  for (const key of ['ArrowDown', 'ArrowDown', 'PageDown', 'End', 'Escape']) await page.keyboard.press(key);
  await page.mouse.move(400, 400);
  await page.mouse.wheel(0, 500);
  await page.waitForTimeout(500);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  host.close();
});

test('the packed command serves the game from outside the checkout, through a rebuild', async () => {
  const folder = scratch();
  const npm = (cwd, line) => execSync(`npm ${line}`, { cwd, stdio: 'pipe' });
  npm('.', `pack --ignore-scripts --pack-destination "${folder}"`);
  npm(folder, `install --prefix . --prefer-offline --no-audit ./${readdirSync(folder)[0]}`);
  expect(String(npm(folder, 'exec --no -- fizz-and-mortar --help'))).toContain('--no-open');
  const installed = join(folder, 'node_modules', 'fizz-and-mortar');
  const command = join(installed, 'scripts', 'serve.js');
  const run = (...args) => spawnSync(process.execPath, [command, ...args], { encoding: 'utf8' });
  expect(run('--version').stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);

  for (const args of [['--port', 'many'], ['--colour']])
    expect(run(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(args.at(-1)) });

  const server = spawn(process.execPath, [command, '--port', '0', '--no-open']);
  try {
    const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(await once(server.stdout, 'data')));
    renameSync(join(installed, 'dist', 'icon.svg'), join(installed, 'dist', 'new.svg'));
    expect([(await fetch(`${address}icon.svg`)).status, (await fetch(`${address}new.svg`)).status]).toEqual([404, 200]);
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
