import axe from 'axe-core';
import { openRichStory, PANELS } from './everyPanel';
import { button, expect, grant, step, test, worldOf } from './play';

/** These stay where they are and mean the same each time, so quick presses all count. */
const REPEATING = /^(Buy \$|Sell one|Keep:|Pin to)/;

const LEAVES_THE_PANEL = /^(Design it|Improve it|Ledger|Tenants)/;

test('in every panel, the second press of a double click spends, sells and destroys nothing', async ({
  page,
  context,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openRichStory(page);
  const devtools = await context.newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const clickAfter = async (seconds, { x, y }) => {
    timestamp += seconds;
    const press = { x, y, button: 'left', clickCount: 1, timestamp };
    await Promise.all(
      ['mousePressed', 'mouseReleased'].map((type) => devtools.send('Input.dispatchMouseEvent', { type, ...press })),
    );
    return page.evaluate(() => JSON.stringify(window.game.world));
  };
  const controlAt = (n) =>
    page.evaluate((position) => {
      const control = [...document.querySelectorAll('.panel :is(.body, footer) button:enabled')][position];
      control?.scrollIntoView({ block: 'nearest' });
      const box = control?.getBoundingClientRect();
      const name = control?.ariaLabel ?? control?.textContent;
      return (
        box && { name, x: box.x + box.width / 2, y: box.y + box.height / 2, world: JSON.stringify(window.game.world) }
      );
    }, n);

  const spent = [];
  for (const name of Object.keys(PANELS).filter((each) => !['map', 'photo', 'pause', 'settings'].includes(each))) {
    await PANELS[name](page);
    for (let n = await page.locator('.panel :is(.body, footer) button:enabled').count(), control; n-- > 0;) {
      if (!(control = await controlAt(n)) || LEAVES_THE_PANEL.test(control.name)) continue;
      // A control that asks first is double-clicked again, to answer.
      for (const isAnswer of [false, true]) {
        if (isAnswer && !(control = await controlAt(n))?.name.includes('?')) break;
        const once = await clickAfter(1, control);
        const twice = await clickAfter(0.15, control);
        if (once !== control.world) spent.push(control.name);
        if (!REPEATING.test(control.name)) expect(twice === once, `${name}: ${control.name}`).toBe(true);
      }
    }
    expect(await page.evaluate(() => !!document.activeElement.closest('.panel')), `the focus in ${name}`).toBe(true);
    await page.keyboard.press('Escape');
  }
  for (const words of [
    'Sell all',
    'Mix',
    'Collect',
    'Throw in',
    'in stock',
    'Hire',
    'Dismiss?',
    'Forget?',
    'Order',
    'Draw it',
  ])
    expect(spent.join('\n')).toContain(words);
});

/** What cannot be seen whole, even once the boxes round it are scrolled. */
const faultsOnScreen = () => {
  const faults = [];
  for (const each of document.querySelectorAll('button, input, summary, .notices p')) {
    if (!each.checkVisibility()) continue;
    const name = each.ariaLabel ?? each.textContent;
    const isNotice = each.matches('p');
    const scroller = each.closest('.body, .front, .games, .tour, .buildbar, .goal, .tower, .notices, .trouble');
    if (scroller) each.scrollIntoView({ block: 'center' });
    const { left, top, right, bottom, width } = each.getBoundingClientRect();
    const isBeside = left < -1 || right > innerWidth + 1;
    if (isNotice && (isBeside || width < 120)) faults.push(`"${name}" is too narrow or off screen`);
    if (isNotice) continue;
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    if (isBeside || top < -1 || bottom > innerHeight + 1 || !each.contains(hit))
      faults.push(`"${name}" cannot be reached`);
  }
  const main = document.querySelector('main');
  return main.scrollTop || main.scrollLeft ? [...faults, 'the screen itself scrolled'] : faults;
};

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('every control is on screen or within a scroll, at any screen and interface size', async ({ page }) => {
    await openRichStory(page);
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new Error('Full');
      };
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await expect(page.getByText(/Not saved/)).toBeVisible();
    const check = async (name) => {
      await page.evaluate(() => dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch' })));
      for (const scale of [0.85, 1, 1.2, 1.4]) {
        await page.evaluate((size) => document.documentElement.style.setProperty('--scale', size), scale);
        expect
          .soft(await page.evaluate(faultsOnScreen), `${name} at ${scale}, ${JSON.stringify(page.viewportSize())}`)
          .toEqual([]);
      }
    };
    for (const [width, height] of [
      [360, 640],
      [640, 360],
      [667, 331],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      await check('the HUD');
      for (const [name, openIt] of Object.entries({ ...PANELS, building: () => page.keyboard.press('KeyB') })) {
        await openIt(page);
        await check(name);
        await page.keyboard.press('Escape');
      }
    }
    await page.keyboard.press('Escape');
    await button(page, /without saving/).click();
    for (const [width, height] of [
      [360, 640],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      await check('the title');
    }
  });
});

test("the bench's flavours and its Mix button stay put, and recipes saved under one name are both kept", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openRichStory(page);
  await PANELS.bench(page);
  const flavour = (name) => page.locator('.tiles').getByRole('button', { name });
  const before = await flavour('Donut').boundingBox();
  for (const name of ['Banana', 'Battery']) await flavour(name).click();
  await page.getByLabel('Name for this recipe').fill('Tingly Euphoric Fizz');
  await button(page, 'Save recipe').click();
  await button(page, 'Clear').click();
  for (const name of ['Chili', 'Chili', 'Chili', 'Mint', 'Liquorice', 'Liquorice', 'Banana', 'Battery'])
    await flavour(name).click();
  expect((await flavour('Donut').boundingBox()).x).toBe(before.x);
  await expect(button(page, /^Mix 5/)).toBeInViewport({ ratio: 1 });
  await page.getByLabel('Name for this recipe').fill('Tingly Euphoric Fizz');
  await button(page, 'Save recipe').click();
  expect((await worldOf(page)).trade.journal.recipes.slice(3).map(({ name }) => name)).toEqual([
    'Tingly Euphoric Fizz',
    'Tingly Euphoric Fizz 2',
  ]);
});

test('on a phone, a pinned request is ticked off in view while its flavours are picked', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openRichStory(page);
  await page.evaluate(() => {
    const { world, dispatch } = window.game;
    world.street.requests = [{ id: 900, buyerId: 'kim', count: 5, needs: ['spicy'], forbids: [], dueAt: 9000 }];
    dispatch({ type: 'pinRequest', requestId: 900 });
  });
  await PANELS.bench(page);
  const tick = (name) => page.locator('footer').getByLabel(name, { exact: true });
  await expect(tick('Not met')).toBeInViewport();
  await page.locator('.tiles').getByRole('button', { name: 'Chili' }).click();
  await expect(tick('Met')).toBeInViewport();
});

test('every panel passes axe-core, and at any size nothing covers the player or anything else', async ({ page }) => {
  await openRichStory(page);
  await grant(page, { keys: ['docks_key'] });
  await page.addScriptTag({ content: axe.source });
  await page.addStyleTag({ content: '.notices { display: none }' });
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
    while (!world.story.goalsDone.includes('brewer')) dispatch({ type: 'skipGoal' });
    for (let x = -10; x < 20; x++) {
      const [blueprint, at] = x < 12 ? ['floor', { x, z: 0 }] : ['wall', { x, z: -9 }];
      dispatch({ type: 'placeBlueprint', blueprint, at, requiredItemType: x < 12 ? 'planks' : 'tiles' });
    }
  });
  await expect(page.getByRole('region', { name: 'Goal' })).toContainText('Awaiting: Tiles');
  await expect(page.getByRole('region', { name: 'Tower' })).toContainText(/crates.*Planks.*Tiles/);
  await check('the HUD with most to say');
  await grant(page, { xp: 6000 });
  for (const [name, openIt] of Object.entries({ ...PANELS, building: () => page.keyboard.press('KeyB') })) {
    await openIt(page);
    await check(name);
    await page.keyboard.press('Escape');
  }
  await page.evaluate(() => (window.game.world.tower.floorsBuilt = 10));
  await step(page, 1);
  await check('the ending');
  await button(page, 'Menu').click();
  await button(page, /title/).click();
  await check('the title');
});
