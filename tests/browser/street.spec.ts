import { grown, inArea } from '../../lib/core/tiles';
import { stepOf } from '../../lib/nav/route';
import { newWalker } from '../../lib/people/walker';
import { districtAt } from '../../lib/town/districts';
import { doorOf, placeOf, PROPS } from '../../lib/town/places';
import { newOutlet } from '../../lib/trade/outlets';
import { button, expect, grant, hold, open, ready, step, teleport, test, visit, worldOf } from './play';

const stock = (page, effects, count) =>
  page.evaluate((crate) => window.game.world.trade.bottles.push(crate), { effects, count });

/** Stands the inspector a few tiles east of the player, looking at them, and sells to Kim. */
async function sellInView(page) {
  await teleport(page, doorOf(placeOf('kim')));
  await page.evaluate((pose) => Object.assign(window.game.world.street.inspectors[0], pose), {
    ...newWalker({ x: 0, z: 4, level: 0 }),
    step: stepOf(-1, 0, 0),
  });
  await page.keyboard.press('KeyE');
  await expect(page.getByRole('alert')).toContainText('An inspector can see you');
  await button(page, /Sell one/).click();
  await page.keyboard.press('Escape');
  await expect(page.getByText(/Wanted!/)).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('a player fills a request, sells in the street, is chased, hides, and is caught', async ({ page }) => {
  await page.goto('?mode=story&seed=7&inspectors&debug&manual&quality=low');
  await ready(page);
  await grant(page, { xp: 100 });
  await step(page, 600);
  await expect(page.getByText(/Inspectors of Flatness/)).toBeVisible();

  const request = (await worldOf(page)).street.requests.find(({ buyerId }) => buyerId === 'kim');
  await stock(page, request.needs, request.count + 9);
  await visit(page, 'kim', 'Kim');
  await button(page, 'Fill the request').click();
  await expect(page.getByRole('dialog')).toContainText('Loyalty 1');
  await page.keyboard.press('Escape');

  const isClear = (tile) => PROPS.every((prop) => !prop.role || !inArea(grown(prop, 2), tile));
  const customer = (await worldOf(page)).street.townsfolk.find(
    ({ thirst, at }) => thirst && districtAt(at) === 'suburbs' && isClear(at),
  );
  await teleport(page, customer.at);
  await expect(page.locator('.prompt')).toContainText('Sell');
  await page.keyboard.press('KeyE');
  expect((await worldOf(page)).street.townsfolk.filter(({ drink }) => drink)).toHaveLength(1);

  await step(page, 30 * 60);
  await sellInView(page);
  await hold(page, ['ShiftLeft', 'KeyW', 'KeyD'], 80);
  await hold(page, ['ShiftLeft', 'KeyD'], 420);
  await step(page, 300);
  await expect(page.getByText('You have lost them')).toBeVisible();

  await button(page, '4x').click();
  await sellInView(page);
  await expect(button(page, '1x')).toHaveAttribute('aria-pressed', 'true');
  await step(page, 360);
  await expect(page.getByText(/Caught! Bottles poured away: 3/)).toBeVisible();
});

test('a story from the title has inspectors unless it is Peaceful, and the pause menu changes that', async ({
  page,
}) => {
  await page.goto('?debug&manual&quality=low');
  await button(page, /^Story/).click();
  await ready(page);
  await expect.poll(async () => (await worldOf(page)).street.patrols).toBe('on');
  await page.keyboard.press('Escape');
  await button(page, /^Peaceful/).click();
  expect((await worldOf(page)).street.patrols).toBe('off');
});

test('a gift at the fountain moves the poll, and the ending gives that count', async ({ page }) => {
  await open(page);
  await page.evaluate(() => (window.game.world.tower.floorsBuilt = 7));
  await grant(page, { xp: 3000, cash: 800 });
  await expect(button(page, 'Poll: 24 for, 23 against')).toBeVisible();
  await teleport(page, doorOf(placeOf('fountain')));
  await page.keyboard.press('KeyE');
  await button(page, /^Throw in/).click();
  await page.keyboard.press('Escape');
  await button(page, 'Poll: 25 for, 22 against').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Gifts' })).toContainText('1 of 6');
  await page.evaluate(() => {
    window.game.world.story.pledges = 6;
    window.game.world.tower.floorsBuilt = 10;
  });
  await step(page, 600);
  await expect(page.getByRole('dialog')).toContainText('Carried: 25 for repeal, 22 against.');
  const figures = await page.locator('.panel dl').first().textContent();
  await step(page, 3600);
  await expect(page.locator('.panel dl').first()).toHaveText(figures);
});

test('a player mixes for a crowd, holds a rally at Doug’s and wins a vote', async ({ page }) => {
  await open(page);
  await page.evaluate((outlet) => {
    const { tower, trade } = window.game.world;
    tower.floorsBuilt = 7;
    trade.outlets.suburbs = outlet;
  }, newOutlet());
  await grant(page, { xp: 1500 });
  await visit(page, 'bench', 'Mixing Bench');
  const rally = page.getByRole('listitem').filter({ hasText: 'The rally' });
  await expect(rally).toContainText('Your bottles could raise 0');
  await stock(
    page,
    (await page.locator('footer .wish').allTextContents()).map((name) => name.trim().toLowerCase()),
    10,
  );
  await page.keyboard.press('Escape');
  await visit(page, 'doug', 'Doug');
  await button(page, '4x').click();
  await button(page, /^Hold the rally/).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(button(page, '1x')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByText('Cheers: 0 of 14')).toBeVisible();
  for (const { at } of (await worldOf(page)).street.townsfolk.filter(({ errand }) => errand === 'rally')) {
    await teleport(page, at);
    await page.keyboard.press('KeyE');
  }
  await step(page, 1);
  await expect(page.getByText('Cheers: 20. +20 XP, and a vote')).toBeVisible();
  await expect(button(page, 'Poll: 26 for, 21 against')).toBeVisible();
});
