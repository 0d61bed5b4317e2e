import axe from 'axe-core';
import { doorOf, placeOf } from '../../lib/town/places';
import { button, draw, expect, grant, hold, open, pixelOf, positionOf, step, teleport, test, worldOf } from './play';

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
    await step(page, 95);
    await touch('touchEnd');
    await page.locator('.prompt').tap();
    await button(page, /Sell all/).tap();
    expect((await worldOf(page)).story.figures.bottlesSold).toBe(9);
    await button(page, 'Close').tap();

    await teleport(page, { x: 14, z: -6 });
    await button(page, 'Build').tap();
    await draw(page);
    const [from, to] = await Promise.all([13, 15].map(async (x) => pixelOf(page, { x, z: -8, level: 0 })));
    await touch('touchStart', { x: from[0], y: from[1] });
    await touch('touchMove', { x: to[0], y: to[1] });
    await touch('touchEnd');
    await step(page, 90 * 60);
    expect((await worldOf(page)).building.pieces).toHaveLength(3);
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
    navigator.getGamepads = () => [window.pad];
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
  const [A, B, X, Y, DOWN] = [0, 1, 2, 3, 13];
  await open(page);
  await withBottles(page);
  await teleport(page, { x: 0, z: 3 });
  await push(1, 80);
  await expect(page.locator('.prompt')).toHaveText('A Doug');
  for (const each of [A, DOWN, DOWN, A, B]) await tap(each);
  expect((await worldOf(page)).story.figures.bottlesSold).toBeGreaterThan(0);

  await teleport(page, { x: 12, z: -8 });
  for (const each of [Y, X, X, X]) await tap(each);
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

test('every panel passes axe-core, and at any size nothing covers the player or anything else', async ({ page }) => {
  await open(page);
  await withBottles(page);
  await grant(page, { xp: 6000, keys: ['docks_key'] });
  await page.addScriptTag({ content: axe.source });
  await page.addStyleTag({ content: '* { animation: none !important } .world, .notices { display: none }' });
  const check = async (name) => {
    expect(
      await page.evaluate(async () =>
        (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ),
      name,
    ).toEqual([]);
    for (const [width, height] of [
      [360, 640],
      [640, 360],
      [3840, 2160],
      [1024, 640],
    ]) {
      await page.setViewportSize({ width, height });
      const faults = await page.evaluate(() => {
        const boxes = [...document.querySelectorAll('.hud .card, .prompt')]
          .filter((each) => each.checkVisibility())
          .map((each) => ({ label: each.className, box: each.getBoundingClientRect() }));
        const isUpright = innerWidth < innerHeight;
        const [x, y] = document.querySelector('.panel')
          ? isUpright
            ? [0.5, 0.3]
            : [0.34, 0.5]
          : [0.5, isUpright ? 0.54 : document.querySelector('.buildbar') ? 0.42 : 0.5];
        const rows = [...(document.querySelector('.panel .body')?.children ?? [])];
        const spills = rows
          .filter((row) => row.scrollHeight > row.clientHeight + 8 && row.clientHeight > 0)
          .map((row) => `${row.className} spills`);
        for (const box of document.querySelectorAll('main *'))
          if (getComputedStyle(box).overflowX === 'auto' && box.scrollWidth > box.clientWidth)
            spills.push(`${box.className} scrolls sideways`);
        boxes.push({ label: 'player', box: new DOMRect(x * innerWidth - 10, y * innerHeight - 15, 20, 30) });
        const meets = (a, b) =>
          a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
        return spills.length > 0
          ? spills
          : boxes.flatMap(({ label: one, box: a }, n) => [
              ...(a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight
                ? [`${one} is off screen`]
                : []),
              ...boxes
                .slice(n + 1)
                .flatMap(({ label: other, box: b }) => (meets(a, b) ? [`${one} covers ${other}`] : [])),
            ]);
      });
      expect.soft(faults, `${name} at ${width}x${height}`).toEqual([]);
    }
  };

  await check('the HUD');
  await page.evaluate(() => {
    const { world, dispatch } = window.game;
    Object.assign(world, { xp: 1600, cash: 5000 }).tower.floorsBuilt = 7;
    while (!world.story.goalsDone.includes('commission')) dispatch({ type: 'skipGoal' });
    for (let x = -10; x < 20; x++) {
      const [blueprint, at] = x < 12 ? ['floor', { x, z: 0 }] : ['wall', { x, z: -9 }];
      dispatch({ type: 'placeBlueprint', blueprint, at, requiredItemType: x < 12 ? 'planks' : 'tiles' });
    }
  });
  await expect(page.getByRole('region', { name: 'Goal' })).toContainText('Awaiting: Tiles');
  await expect(page.getByRole('region', { name: 'Tower' })).toContainText(/fountain.*Planks.*Tiles/);
  await check('the HUD with most to say');
  await grant(page, { xp: 6000 });
  for (const place of ['supplier', 'kim', 'bench', 'garden', 'kiln', 'noticeboard', 'fountain', 'dorm']) {
    await teleport(page, doorOf(placeOf(place)));
    await page.keyboard.press('KeyE');
    await check(place);
    await page.keyboard.press('Escape');
  }
  await teleport(page, { x: 14, z: 2 });
  await page.keyboard.press('KeyE');
  await check('a stockpile');
  await page.keyboard.press('KeyE');
  for (const key of ['KeyM', 'KeyJ', 'Escape', 'KeyB', 'KeyB', 'Escape']) {
    await page.keyboard.press(key);
    await check(key);
  }
  await button(page, /Settings/).click();
  await check('settings');
  await page.evaluate(() => (window.game.world.tower.floorsBuilt = 10));
  await step(page, 1);
  await check('the ending');
  await button(page, 'Menu').click();
  await button(page, /title/).click();
  await check('the title');
});
