import { doorOf, placeOf } from '../../lib/town/places';
import { button, draw, expect, hold, open, pixelOf, positionOf, step, teleport, test, worldOf } from './play';

const withBottles = (page) =>
  page.evaluate(() => window.game.world.trade.bottles.push({ effects: ['spicy'], count: 9 }));

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a sale and a wall are made by touch, each finger minding its own control', async ({ page, context }) => {
    await open(page);
    await withBottles(page);
    await teleport(page, { x: 0, z: 3 });
    const devtools = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const box = await page.locator('.stick').boundingBox();
    const thumb = { id: 1, x: box.x + box.width * 0.9, y: box.y + box.height / 2 };
    await touch('touchStart', thumb);
    await touch('touchStart', thumb, { id: 2, x: 250, y: 300 });
    await touch('touchEnd', { id: 2, x: 250, y: 300 });
    const pause = await button(page, 'Pause').boundingBox();
    const finger = { id: 2, x: pause.x + 9, y: pause.y + 9 };
    await touch('touchStart', thumb, finger);
    await touch('touchEnd', finger);
    await expect(page.getByText('The clock is stopped')).toBeVisible();
    await step(page, 95);
    await touch('touchEnd');
    await page.locator('.prompt').tap();
    await button(page, /Sell all/).tap();
    expect((await worldOf(page)).story.figures.bottlesSold).toBe(9);
    await button(page, 'Close').tap();

    await teleport(page, { x: 14, z: -6 });
    await button(page, 'Build').tap();
    await button(page, /^Wall/).tap();
    await draw(page);
    const [from, to] = await Promise.all([13, 15].map(async (x) => pixelOf(page, { x, z: -8, level: 0 })));
    await touch('touchStart', { x: from[0], y: from[1] });
    await touch('touchMove', { x: to[0], y: to[1] });
    await touch('touchEnd');
    await step(page, 90 * 60);
    expect((await worldOf(page)).building.pieces).toHaveLength(3);
  });

  test('the first tap after a key lands where it was aimed, before the stick takes its room', async ({ page }) => {
    await open(page);
    await teleport(page, doorOf(placeOf('bench')));
    await hold(page, ['KeyW'], 1);
    await expect(page.locator('.stick')).toBeHidden();
    const box = await page.locator('.prompt').boundingBox();
    await page.touchscreen.tap(box.x + 14, box.y + box.height / 2);
    await expect(page.getByRole('dialog')).toBeVisible();
    await button(page, 'Close').tap();
    await expect(page.locator('.stick')).toBeVisible();
  });
});

test('a sale and a wall are made by gamepad', async ({ page }) => {
  await page.addInitScript(() => {
    window.pad = {
      connected: true,
      mapping: 'standard',
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    };
    navigator.getGamepads = () => [{ connected: true, mapping: '', axes: [1, 1], buttons: [] }, window.pad];
  });
  const set = (index, pressed) =>
    page.evaluate(([n, down]) => (window.pad.buttons[n].pressed = down), [index, pressed]).then(() => step(page, 0));
  const tap = (index) => set(index, true).then(() => set(index, false));
  const push = async (x, ticks) => {
    await page.evaluate((tilt) => (window.pad.axes[0] = tilt), x);
    await step(page, ticks);
    await page.evaluate(() => (window.pad.axes[0] = 0));
    await draw(page);
  };
  const [A, B, X, Y, LB, RB, DOWN] = [0, 1, 2, 3, 4, 5, 13];
  await open(page);
  await withBottles(page);
  await teleport(page, { x: 0, z: 3 });
  await push(1, 80);
  await expect(page.locator('.prompt')).toHaveText('A Doug');
  for (const each of [A, DOWN, DOWN, A, B]) await tap(each);
  expect((await worldOf(page)).story.figures.bottlesSold).toBeGreaterThan(0);

  await page.setViewportSize({ width: 640, height: 200 });
  for (const each of [LB, DOWN, DOWN]) await tap(each);
  expect(await page.locator('.panel .body').evaluate((body) => body.scrollTop)).toBeGreaterThan(0);
  await tap(LB);
  await expect(page.getByRole('dialog')).toBeHidden();

  await teleport(page, { x: 12, z: -8 });
  for (const each of [Y, RB, X, X, X]) await tap(each);
  await expect(page.locator('.statusline')).toContainText('Wall (Bricks)');
  await set(A, true);
  await push(1, 24);
  await set(A, false);
  await teleport(page, { x: 12, z: -5 });
  await step(page, 60 * 60);
  expect((await worldOf(page)).building.pieces.map(({ itemType }) => itemType)).toEqual(['bricks', 'bricks']);
});

test('a key can be rebound by keyboard alone, and the prompts follow', async ({ page }) => {
  await open(page);
  for (const key of ['Escape', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await button(page, /Walk forward/).focus();
  for (const key of ['Enter', 'KeyI', 'Escape']) await page.keyboard.press(key);
  await expect(page.getByRole('region', { name: 'Goal' })).toContainText('IASD');
  await hold(page, ['KeyW'], 12);
  await hold(page, ['KeyI'], 12);
  expect((await positionOf(page)).z).toBeCloseTo(5, 2);
});
