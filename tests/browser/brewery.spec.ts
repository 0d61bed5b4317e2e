import { ROOM_SPOT } from '../../lib/story/goalList';
import { doorOf, placeOf } from '../../lib/town/places';
import { button, drag, draw, expect, hold, open, positionOf, step, stepUntil, teleport, test, worldOf } from './play';

const cell = (x, z) => ({ x, z, level: 0 });

test('a brewery is drawn, staffed and hidden, sells a crate and passes an inspection', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, 'sandbox');
  await page.getByText('Tour', { exact: true }).click();
  const use = async (place) => {
    await teleport(page, doorOf(placeOf(place)));
    await page.keyboard.press('KeyE');
  };
  await use('bench');
  await button(page, 'Save recipe').click();
  await page.keyboard.press('Escape');
  await use('doug');
  await button(page, /^Open it/).click();
  await page.keyboard.press('Escape');

  await teleport(page, cell(14, -6));
  await page.keyboard.press('KeyB');
  await draw(page);
  const pick = (group, name) => page.getByRole('group', { name: group }).getByRole('button', { name }).click();
  await pick('Tool', 'Wall');
  await drag(page, cell(13, -10), cell(16, -7));
  await pick('Tool', 'Door');
  await drag(page, cell(14, -7));
  await pick('Group', 'Brewery');
  await drag(page, cell(14, -9));
  await pick('Tool', 'Bottler');
  await drag(page, cell(15, -9));
  await page.keyboard.press('KeyB');
  await page.keyboard.press('KeyK');
  for (const role of ['brewer', 'runner']) await button(page, new RegExp(`^Hire ?: a ${role}`)).click();
  await button(page, 'Ledger and outlets').click();
  await stepUntil(page, ({ trade }) => trade.takings.some(({ source }) => source === 'outlets'), 300);
  await expect(page.getByRole('dialog')).toContainText(/Outlets \$[1-9]/);

  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await button(page, /^Peaceful/).click();
  await page.keyboard.press('Escape');
  await step(page, 200 * 60);
  await expect(page.getByText(/An inspector visits the Yard in/)).toBeVisible();

  await step(page, 112 * 60);
  await expect(page.getByText('The Yard has passed its inspection')).toBeVisible();
});

test('the tower’s card sells a heap of logs for a room, once', async ({ page }) => {
  await open(page);
  await expect(button(page, /^Hurry/)).toBeHidden();
  const room = { type: 'drawRoom', area: ROOM_SPOT, level: 0, requiredItemType: 'any' };
  await page.evaluate((command) => window.game.dispatch(command), room);
  await button(page, 'Hurry your blueprints with logs: $128').click();
  await expect(button(page, /^Hurry/)).toBeHidden();
  expect((await worldOf(page)).cash).toBe(22);
});

test('a floor is let, and the lift leads to a deck that cannot be walked off', async ({ page }) => {
  await open(page, 'sandbox');
  await button(page, 'Floor 3').click();
  await button(page, /Floors to let: 3/).click();
  await button(page, /Let ?: Gym/).click();
  await expect(button(page, 'For good?')).toBeVisible();
  await expect(async () => {
    await button(page, 'For good?').click();
    expect((await worldOf(page)).perks).toEqual(['gym']);
  }).toPass();
  await page.keyboard.press('Escape');
  await teleport(page, doorOf(placeOf('craneBase')));
  await page.keyboard.press('KeyE');
  const top = await positionOf(page);
  const edge = await hold(page, ['KeyA'], 180);
  expect([top.y, edge.y, top.x - edge.x]).toEqual([
    expect.closeTo(7.5),
    expect.closeTo(7.5, 0),
    expect.closeTo(4.2, 0),
  ]);
  await page.keyboard.press('KeyE');
  expect((await positionOf(page)).y).toBe(0);
});

test('a worker’s role is picked in one step', async ({ page }) => {
  await open(page, 'sandbox');
  await page.keyboard.press('KeyK');
  await button(page, /^Change .* role/)
    .first()
    .click();
  await page.getByRole('group', { name: /role$/ }).getByRole('button', { name: 'Runner' }).click();
  expect((await worldOf(page)).crew.workers[0].role).toBe('runner');
});
