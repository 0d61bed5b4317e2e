import { button, expect, open, ready, test, worldOf } from './play';

// Nothing here steps the clock or looks inside the game: it is played as a visitor on a slow machine plays it.

test.use({ viewport: { width: 640, height: 400 } });

const stall = (page, ms) =>
  page.evaluate((wait) => {
    for (const end = performance.now() + wait; performance.now() < end;);
  }, ms);

async function savedWorld(page) {
  const text = await page.evaluate(() => {
    document.dispatchEvent(new Event('visibilitychange'));
    return localStorage.getItem(`cookgame:game:${new URLSearchParams(location.search).get('game')}`);
  });
  return JSON.parse(text).world;
}

test('on a slow machine that stalls, a visitor starts, walks while turning, buys and reloads', async ({
  page,
  context,
}) => {
  const devtools = await context.newCDPSession(page);
  await page.addInitScript(() => {
    localStorage.setItem('cookgame:settings', '{"quality":"low"}');
    // The page stalls for a second whenever it asks for a game's lock.
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (...all) => {
      const asked = request(...all);
      for (const end = performance.now() + 1000; performance.now() < end;);
      return asked;
    };
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  await page.goto('');
  await button(page, /^Story/).click();
  const status = page.getByRole('region', { name: 'Status' });
  await expect(status).toContainText('$150', { timeout: 60_000 });
  await expect(page.getByLabel('Loading')).toBeHidden({ timeout: 60_000 });

  // This turn points the camera, and so W, at the Supplier.
  await page.mouse.move(380, 250);
  await page.keyboard.down('KeyS');
  await page.keyboard.down('KeyW');
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(380 - 0.62 / 0.006, 250);
  await page.keyboard.up('KeyS');
  await stall(page, 1000);
  await expect(page.locator('.prompt')).toContainText('Supplier', { timeout: 60_000 });
  await page.keyboard.up('KeyW');
  await page.mouse.up({ button: 'right' });
  await page.keyboard.press('KeyE');
  await button(page, /^Buy.*Syrup/).click();
  await expect(status).toContainText('$140');

  await page.reload();
  await expect(status).toContainText('$140', { timeout: 60_000 });
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await savedWorld(page)).trade.pantry).toEqual({ syrup: 1 });
});

test('a tab that hung and lost its game writes nothing when it wakes', async ({ page, context }) => {
  await open(page);
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(second.getByRole('dialog')).toContainText('open in another tab');
  const hang = page.evaluate(() => {
    window.game.step(100);
    window.writes = [];
    Storage.prototype.setItem = (key) => window.writes.push(key);
    for (const end = performance.now() + 9000; performance.now() < end;);
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await button(second, 'Take it over').click();
  await ready(second);
  await hang;
  await expect(page.getByRole('dialog')).toContainText('Another tab has taken this game over');
  expect(await page.evaluate(() => window.writes)).toEqual([]);
});

test('a page that stalls and is then closed at once keeps its progress', async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    window.game.world.cash = 555;
    for (const end = performance.now() + 2600; performance.now() < end;);
    dispatchEvent(new Event('pagehide'));
    Storage.prototype.setItem = Storage.prototype.removeItem = () => {};
  });
  await page.reload();
  await ready(page);
  expect((await worldOf(page)).cash).toBe(555);
});
