import {
  button,
  draw,
  expect,
  figure,
  grant,
  hold,
  open,
  positionOf,
  ready,
  step,
  stepUntil,
  test,
  visit,
  walkTo,
  worldOf,
} from './play';

test('a player trades their way through every gate, reloads, and sees the first floor rise', async ({ page }) => {
  const status = page.getByRole('region', { name: 'Status' });
  const sellOne = async (id, name) => {
    await visit(page, id, name);
    const { cash } = await worldOf(page);
    await button(page, /Sell one/).click();
    expect((await worldOf(page)).cash).toBeGreaterThan(cash);
    await page.keyboard.press('Escape');
  };
  await open(page);
  await expect(status).toContainText(/\$150.*Rank 0.*The Suburbs/);

  expect((await hold(page, ['KeyW', 'ShiftLeft'], 400)).z).toBeGreaterThan(-21);
  await draw(page);
  expect(await figure(page, 'labels')).toContain('Reach rank 2');
  await hold(page, ['ArrowDown'], 245);
  expect((await hold(page, ['KeyA', 'ShiftLeft'], 400)).x).toBeGreaterThan(-21);
  await expect(page.getByText('Need the Docks Key')).toBeVisible();
  await hold(page, ['KeyD'], 60);

  await visit(page, 'supplier', 'The Supplier');
  await expect(page.getByRole('listitem').filter({ hasText: 'Mint' })).toContainText('Rank 1');
  for (const name of [/^Buy.*Syrup/, /^Buy.*Chili/, 'Close']) await button(page, name).click();
  await visit(page, 'bench', 'Mixing Bench');
  await button(page, /^Chili/).click();
  await expect(page.getByText('Worth $14 a bottle')).toBeVisible();
  await button(page, 'Mix 5 bottles').click();
  await page.keyboard.press('Escape');
  await sellOne('kim', 'Kim');

  await grant(page, { xp: 300, cash: 400 });
  await expect(page.getByText('The gate to Downtown is open')).toBeVisible();
  await sellOne('marcus', 'Marcus');
  await expect(status).toContainText('Downtown');
  await visit(page, 'hardware', 'Hardware Store');
  await button(page, /^Buy.*Docks Key/).click();
  await page.keyboard.press('KeyM');
  await expect(page.getByRole('dialog', { name: 'Map' }).getByRole('listitem')).toHaveText([
    /Open/,
    /You are here/,
    /Open/,
    /Locked: Reach rank 5/,
    /Open/,
  ]);
  await page.keyboard.press('KeyM');

  await grant(page, { xp: 700 });
  await visit(page, 'afterhours', 'After-Hours Stall');
  for (const name of [/^Buy.*Battery/, 'Close']) await button(page, name).click();
  await sellOne('vera', 'Vera');

  await walkTo(page, { x: 0, z: -27 });
  expect((await hold(page, ['KeyW'], 200)).z).toBeGreaterThan(-59);
  await grant(page, { xp: 3000 });
  await hold(page, ['KeyW'], 60);
  await sellOne('silas', 'Silas');

  const before = await worldOf(page);
  await page.reload();
  await ready(page);
  expect(await worldOf(page)).toEqual(before);
  expect([before.keys, before.currentDistrict]).toEqual([['docks_key'], 'warehouse']);

  await walkTo(page, { x: 20, z: 0 });
  await stepUntil(page, ({ tower }) => tower.floorsBuilt > 0);
  await expect(page.getByRole('region', { name: 'Tower' })).toContainText(/Floor [2-4] of 10/);
});

test('held keys are let go, and game keys leave the HUD alone', async ({ page }) => {
  await open(page);
  const interruptions = [
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    () => page.keyboard.press('Meta'),
    () => page.evaluate(() => dispatchEvent(new Event('contextmenu'))),
    () => page.keyboard.press('KeyM').then(() => page.keyboard.press('Escape')),
  ];
  for (const interrupt of interruptions) {
    const { z } = await positionOf(page);
    await page.keyboard.down('KeyW');
    await step(page, 12);
    await interrupt();
    await step(page, 30);
    expect(z - (await positionOf(page)).z).toBeCloseTo(1, 2);
    await page.keyboard.up('KeyW');
  }

  await button(page, 'Map').focus();
  await page.keyboard.press('Space');
  await expect(page.getByText('The clock is stopped')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.keyboard.down('KeyW');
  await page.mouse.move(700, 350);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(700 - Math.PI / 2 / 0.006, 350);
  await page.mouse.up({ button: 'right' });
  const from = await positionOf(page);
  await step(page, 12);
  expect((await positionOf(page)).x - from.x).toBeCloseTo(-1, 1);
});

test('in a shop, Space stops the clock rather than buying again, and walking off closes the panel', async ({
  page,
}) => {
  await open(page);
  await visit(page, 'supplier', 'The Supplier');
  await button(page, '4x').click();
  await button(page, /^Buy.*Syrup/).click();
  await page.keyboard.press('Space');
  await expect(page.getByText('The clock is stopped')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(button(page, '4x')).toHaveAttribute('aria-pressed', 'true');
  expect((await worldOf(page)).cash).toBe(140);

  await button(page, /^Buy.*Chili/).focus();
  await page.keyboard.press('Space');
  expect((await worldOf(page)).cash).toBe(137);
  const { z } = await positionOf(page);
  expect((await hold(page, ['KeyS'], 48)).z - z).toBeCloseTo(1, 2);
  await expect(page.getByRole('dialog')).toBeHidden();

  await visit(page, 'bench', 'Mixing Bench');
  await button(page, /^Chili.*\+\$4/).click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await button(page, /title/).click();
  await button(page, /^Story/).click();
  await ready(page);
  await visit(page, 'bench', 'Mixing Bench');
  await expect(page.getByText('Worth $10 a bottle')).toBeVisible();
});

test('the clock runs by itself, and stops while the tab is hidden or the game is paused', async ({ page }) => {
  await page.setViewportSize({ width: 480, height: 300 });
  await page.goto('?mode=story&seed=7&debug&quality=low');
  await ready(page);
  const ticksOver = (frames) =>
    page.evaluate(async (count) => {
      const { tick } = window.game.world;
      for (let n = 0; n < count; n++) await new Promise(requestAnimationFrame);
      return window.game.world.tick - tick;
    }, frames);
  expect(await ticksOver(4)).toBeGreaterThan(0);
  await page.keyboard.press('Escape');
  expect(await ticksOver(3)).toBe(0);
  await page.keyboard.press('Escape');
  await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true, configurable: true }));
  expect(await ticksOver(3)).toBe(0);
  await page.evaluate(() => delete document.hidden);
  expect(await ticksOver(1)).toBeLessThanOrEqual(15);
});

test('a wrong link, or no WebGL, is explained', async ({ page }) => {
  await page.goto('?mode=<b>fast</b>');
  await expect(page.getByRole('dialog')).toContainText('must be story, rush or sandbox, not "<b>fast</b>"');
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto('');
  await expect(page.getByRole('dialog')).toContainText('needs WebGL 2');
});
