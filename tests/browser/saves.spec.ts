import { readFileSync } from 'node:fs';
import { parseSave } from '../../lib/index';
import { button, draw, expect, grant, open, ready, step, test, worldOf } from './play';

const KEY = 'cookgame:game:link-story-7';
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const saveNow = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

test('a second tab says so and takes the game over, and neither overwrites newer progress', async ({
  page,
  context,
}) => {
  await open(page);
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(second.getByRole('dialog')).toContainText('open in another tab');
  await grant(page, { cash: 777 });
  await button(second, 'Take it over').click();
  await ready(second);
  expect((await worldOf(second)).cash).toBe(777);
  await expect(page.getByRole('dialog')).toContainText('Another tab has taken this game over');

  await grant(second, { cash: 888 });
  await saveNow(second);
  await grant(page, { cash: 1 });
  await page.reload();
  expect(parseSave(await stored(second)).world.cash).toBe(888);
});

test('with a full store play goes on, the player is told, and the game can be exported and imported', async ({
  page,
}) => {
  await open(page);
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.evaluate(() => {
    for (let size = 1 << 22, n = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler${n++}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await step(page, 600);
  await expect(page.getByText(/Not saved/)).toBeVisible();
  await expect(page.getByText('Saved', { exact: true })).toBeHidden();
  expect(parseSave(await stored(page)).world.tick).toBe(0);

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  await page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith('filler'))
      .forEach((key) => localStorage.removeItem(key)),
  );
  await button(page, 'Menu').click();
  await button(page, /title|without saving/).click();
  const text = readFileSync(await download.path(), 'utf8');
  const pick = (content) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(content) });
  await pick(text.slice(0, 999));
  await expect(page.getByText('mine.json was not imported. The save is cut short.')).toBeVisible();
  await pick(Buffer.from(`\uFEFF${text}`, 'utf16le'));
  await ready(page);
  expect((await worldOf(page)).tick).toBe(600);

  const dataTransfer = await page.evaluateHandle(
    (content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], 'late.json'));
      return transfer;
    },
    readFileSync('tests/saves/v2-rush.json', 'utf8'),
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await button(page, 'Open it').click();
  await expect(page.getByRole('region', { name: 'Tower Rush' })).toBeVisible();

  await button(page, 'Menu').click();
  await button(page, /title/).click();
  const games = page.getByRole('list', { name: 'Saved games' }).getByRole('listitem');
  await expect(games).toHaveText([
    /lateTower Rush · 8 floors/,
    /mineStory · Rank 0 · 0 floors · 0:10 played · .*20\d\d/,
    /StoryRank/,
  ]);
  await button(page, 'Delete: late').click();
  await expect(games).toHaveText([/for good\?/, /mine/, /Story/]);
  await page.getByRole('button', { name: 'Delete', exact: true }).press('Enter');
  await expect(games).toHaveCount(2);
});

test('when the newest save is damaged it is kept, and the last good copy is offered', async ({ page, context }) => {
  await page.clock.install();
  await open(page);
  for (const cash of [201, 202, 203, 204]) {
    await page.clock.setSystemTime(Date.now() + (cash - 200) * 3 * 60_000);
    await grant(page, { cash });
    await saveNow(page);
  }
  const copies = () =>
    page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const [all] = await done(
        (await done(indexedDB.open('keyval-store'))).transaction('keyval').objectStore('keyval').getAll(),
      );
      return all.map(({ text }) => JSON.parse(text).world.cash);
    });
  await expect.poll(copies).toEqual([204, 203, 202]);

  const again = await context.newPage();
  const address = page.url();
  await page.goto('?mode=none');
  await page.evaluate((key) => localStorage.setItem(key, '{"game":"cookg'), KEY);
  await again.goto(address);
  await expect(again.getByRole('dialog')).toContainText('The save is cut short. It is kept');
  await button(again, 'Play on from the good copy').click();
  await ready(again);
  expect([(await worldOf(again)).cash, await stored(again)]).toEqual([204, '{"game":"cookg']);
});

test('a page closed in mid-write leaves a whole save, and a faulty world replaces none', async ({ page, context }) => {
  await open(page);
  await page.evaluate(() =>
    setInterval(() => {
      window.game.world.cash++;
      document.dispatchEvent(new Event('visibilitychange'));
    }),
  );
  await page.waitForFunction(() => window.game.world.cash > 170);
  await page.close();

  const next = await context.newPage();
  await open(next);
  const { cash } = await worldOf(next);
  expect(cash).toBeGreaterThan(170);
  await grant(next, { cash: -5 });
  await saveNow(next);
  await expect(next.getByText(/your last good save is kept/)).toBeVisible();
  expect(parseSave(await stored(next)).world.cash).toBe(cash);
});

test('forbidden storage does not stop play', async ({ page }) => {
  await page.addInitScript(() => {
    const forbid = () => {
      throw new DOMException('Forbidden', 'SecurityError');
    };
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get: forbid });
  });
  await open(page);
  await expect(page.getByText(/storage is full or forbidden/)).toBeVisible();
});

test('a lost context or a crash pauses, saves and says so', async ({ page, errors }) => {
  await open(page);
  await draw(page);
  await grant(page, { cash: 321 });
  const extension = await page.evaluateHandle(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await extension.evaluate((lose) => lose.loseContext());
  await expect(page.getByRole('dialog')).toContainText('The graphics were lostYour game is paused and saved');
  await expect.poll(async () => parseSave(await stored(page)).world.cash).toBe(321);
  await extension.evaluate((lose) => lose.restoreContext());
  await expect(page.getByRole('dialog')).toBeHidden();
  await draw(page);

  await grant(page, { cash: 322 });
  await page.evaluate(() => {
    WebGL2RenderingContext.prototype.drawElements = () => {
      throw new Error('planted');
    };
    setTimeout(() => window.game.draw());
  });
  await expect(page.getByRole('dialog')).toContainText(/Something went wrong.*planted/);
  expect([parseSave(await stored(page)).world.cash, errors.splice(0)]).toEqual([322, ['planted']]);
});

test('a tab with the only copy keeps its game, and settings changed in two tabs both hold', async ({
  page,
  context,
}) => {
  await open(page);
  const second = await context.newPage();
  await open(second, 'sandbox');
  await page.keyboard.press('Escape');
  await button(page, /Settings/).click();
  await button(page, /Walk forward/).click();
  await page.keyboard.press('KeyM');
  await expect(page.getByText('M was in use, so “Map” is now on W')).toBeVisible();
  for (const key of ['KeyB', 'KeyC']) await second.keyboard.press(key);
  await expect
    .poll(() => page.evaluate(() => JSON.parse(localStorage.getItem('cookgame:settings'))))
    .toMatchObject({ keys: { forward: 'KeyM' }, material: 'log' });

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error('Full');
    };
  });
  await grant(page, { cash: 777 });
  await second.goto(page.url());
  await button(second, 'Take it over').click();
  await expect(second.getByRole('dialog')).toContainText('The other tab has the only copy');
  await expect(page.getByText('Another tab asked for this game')).toBeVisible();
});

test('a restart replaces its run, a finished link races again, and a stopped clock stays stopped', async ({ page }) => {
  await open(page, 'rush');
  await step(page, 60);
  await page.keyboard.press('Escape');
  await button(page, 'Start this map again').click();
  await expect.poll(() => page.evaluate(() => window.game?.world.tick)).toBe(0);
  await page.keyboard.press('Space');
  await page.evaluate(() =>
    Object.assign(window.game.world.tower, { floorsBuilt: 9, stock: { concrete: 0, wood: 0, glass: 14 } }),
  );
  await step(page, 60 * 60);
  await page.reload();
  await expect(page.getByRole('dialog', { name: /Ten floors in/ })).toBeVisible();
  await expect(page.getByText('The clock is stopped')).toBeVisible();
  await open(page, 'rush');
  expect((await worldOf(page)).tick).toBe(0);
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('cookgame:game:'))),
  ).toHaveLength(1);
});
