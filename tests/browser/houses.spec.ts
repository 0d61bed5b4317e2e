import { readFileSync } from 'node:fs';
import { button, drag, draw, expect, open, ready, teleport, test, worldOf } from './play';

const cell = (x, z) => ({ x, z, level: 0 });

test('a house is one drag, and its link stands it in a fresh profile', async ({ page, browser }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, 'sandbox');
  await page.getByText('Tour', { exact: true }).click();
  await teleport(page, cell(14, -6));
  await page.keyboard.press('KeyB');
  await button(page, /^Room/).click();
  await draw(page);
  await drag(page, cell(13, -10), cell(16, -7));
  const drawn = (await worldOf(page)).building.blueprints;
  expect(new Set(drawn.map(({ kind }) => kind))).toEqual(new Set(['floor', 'wall', 'door', 'window', 'roof']));

  await button(page, /^Change/).click();
  await button(page, /^Copy/).click();
  await drag(page, cell(13, -10), cell(16, -7));
  await button(page, 'Book and share').click();
  await button(page, /^Share/).click();
  const link = new URL(await page.getByLabel(/^Link to/).inputValue());

  const friend = await (await browser.newContext()).newPage();
  await friend.goto(`${link.origin}${link.pathname}?debug&manual${link.hash}.`);
  await ready(friend);
  expect((await worldOf(friend)).building.pieces).toHaveLength(drawn.length);
  await button(friend, 'Keep in the book').click();
  await expect(friend.getByText(/It is in your book/)).toBeVisible();
  await friend.context().close();
});

test('the Tour starts a house and stays folded, a roof goes on top, and the book copies the building at hand', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, 'sandbox');
  await button(page, 'Build a house').click();
  await draw(page);
  await drag(page, cell(13, -9), cell(16, -6));
  const { pieces } = (await worldOf(page)).building;
  expect(pieces.filter(({ kind }) => kind === 'roof')).toHaveLength(16);

  await button(page, /^Roof/).click();
  await expect(page.getByText('Level 1')).toBeVisible();
  await button(page, /^Wall/).click();
  await expect(page.getByText('Level 0')).toBeVisible();

  await page.keyboard.press('KeyP');
  await page.keyboard.press('KeyP');
  await button(page, 'Menu').click();
  await button(page, 'Keep or share a building').click();
  await button(page, 'Copy the building nearest you').click();
  await expect(page.getByText(`4 by 4, ${pieces.length} pieces`).first()).toBeVisible();
  await expect(button(page, 'Build a house')).toBeHidden();
});

test('photo mode hides the HUD and saves a PNG', async ({ page }) => {
  await open(page);
  await page.keyboard.press('KeyP');
  await expect(page.getByRole('region', { name: 'Goal' })).toBeHidden();
  await button(page, 'Night').click();
  await draw(page);
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('KeyE')]);
  const picture = readFileSync(await download.path());
  expect(picture.subarray(1, 4).toString()).toBe('PNG');
  expect(picture.length).toBeGreaterThan(20_000);
  await expect(page.getByText('The picture is in your downloads')).toBeVisible();
});
