import { readFileSync } from 'node:fs';
import { step as stepWorld } from '../../lib/game/tick';
import { hashWorld, parseSave, serializeSave } from '../../lib/index';
import { drawNothing } from '../../scripts/bench/pages';
import { busyTown, order, yardFullOf } from '../../scripts/bench/towns';
import { button, draw, expect, figure, open, ready, step, teleport, test, worldOf } from './play';
function busyWinter() {
  const world = order(
    busyTown(),
    { type: 'jumpToFloor', floor: 9 },
    { type: 'setWinter', on: true },
    { type: 'callRedBull' },
  );
  stepWorld(world, 45 * 60);
  return world;
}

const YARDS = {
  'a busy town in winter': busyWinter,
  'a Yard full of ladders': () => yardFullOf('ladder'),
  'a Yard full of windows': () => yardFullOf('window'),
};

for (const [name, make] of Object.entries(YARDS))
  test(`no view of ${name} takes more than 100 draw calls or 300,000 triangles`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 540 });
    await page.addInitScript((text) => localStorage.setItem('cookgame:game:yard', text), serializeSave(make()));
    await page.goto('?game=yard&debug&manual');
    await ready(page);
    await drawNothing(page);
    for (const key of ['KeyB', 'KeyT', 'KeyX', 'KeyX', 'KeyX']) await page.keyboard.press(key);
    await page.mouse.move(600, 100);
    await page.mouse.wheel(0, 3000);
    for (const [tile, turn, tilt] of [
      [{ x: 0, z: 0 }, 0, 0],
      [{ x: 24, z: 0 }, 0, 0],
      [{ x: 24, z: 0 }, -190, -130],
      [{ x: 0, z: -20 }, -300, 0],
      [{ x: -12, z: 0 }, -260, 0],
      [{ x: 12, z: 0 }, -290, 60],
    ]) {
      await teleport(page, tile);
      await page.mouse.move(700, 200);
      await page.mouse.down({ button: 'right' });
      await page.mouse.move(700 + turn, 200 + tilt);
      await page.mouse.up({ button: 'right' });
      await draw(page);
      const [draws, triangles] = [Number(await figure(page, 'draws')), Number(await figure(page, 'triangles'))];
      expect.soft(draws).toBeLessThanOrEqual(100);
      expect.soft(triangles).toBeLessThanOrEqual(300_000);
      expect.soft(triangles).toBeGreaterThan(30_000);
    }
  });

test('a town of 1,000 workers is kept deflated, reloads whole and exports as plain JSON', async ({ page }) => {
  await open(page, 'sandbox');
  const stored = () => page.evaluate(() => localStorage.getItem('cookgame:game:link-sandbox-7'));
  await page.evaluate(() => window.game.dispatch({ type: 'demonstrate' }));
  await step(page, 60);
  await expect.poll(stored).toMatch(/^deflated:/);
  expect((await stored()).length).toBeLessThan(100_000);
  await step(page, 60);
  const before = await worldOf(page);
  await page.reload();
  await ready(page);
  expect(hashWorld(await worldOf(page))).toBe(hashWorld(before));
  await button(page, 'Menu').click();
  await button(page, /title/).click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, /^Export/).click()]);
  expect(parseSave(readFileSync(await download.path(), 'utf8')).world.crew.workers).toHaveLength(1000);
});

test('Auto starts at Low in software, and a change of quality keeps the game', async ({ page }) => {
  await page.setViewportSize({ width: 480, height: 300 });
  await page.goto('?mode=story&seed=7');
  await expect(page.locator('.world')).toHaveAttribute('data-quality', 'low');
  await page.keyboard.press('Escape');
  await button(page, /Settings/).click();
  for (const quality of ['Medium', 'Low']) {
    await button(page, quality).click();
    await expect(page.locator('.world')).toHaveAttribute('data-quality', quality.toLowerCase());
  }
  await page.keyboard.press('Escape');
  await expect(page.getByText('Next Red Bull in 4:5')).toBeVisible();
});
