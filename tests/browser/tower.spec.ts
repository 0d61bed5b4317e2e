import { gameOf } from '../../lib/game/game';
import { createWorld } from '../../lib/index';
import { pagesAfter } from '../../lib/race/pages';
import { MCS_DOOR } from '../../lib/town/places';
import { iceCells } from '../../lib/weather/ice';
import {
  button,
  draw,
  expect,
  figure,
  hold,
  open,
  ready,
  step,
  stepUntil,
  teleport,
  test,
  walkTo,
  worldOf,
} from './play';

test('a Rush: haul a unit, take a Red Bull, and finish on a result with a link to its ghost', async ({
  page,
  browser,
}) => {
  await open(page, 'rush');
  await expect(button(page, '2x')).toBeHidden();
  await walkTo(page, (await worldOf(page)).depots[2].pickup);
  await page.keyboard.press('KeyE');
  await walkTo(page, MCS_DOOR);
  await expect(page.locator('.prompt')).toContainText('Deliver Glass');
  await page.keyboard.press('KeyE');
  expect((await worldOf(page)).tower.stock.glass).toBe(1);

  await step(page, 300 * 60 - (await worldOf(page)).tick);
  await expect(page.getByText('A Red Bull has appeared')).toBeVisible();
  await walkTo(page, (await worldOf(page)).redBullTile);
  await expect(page.getByText(/Red Bull: [01]:\d\d left/)).toBeVisible();
  await teleport(page, { x: 12, z: 0 });
  expect((await hold(page, ['KeyD'], 60)).x).toBeCloseTo(35, 1);

  await step(page, 55 * 60 * 60);
  await expect(page.getByRole('dialog', { name: /Ten floors in/ })).toContainText('Your best on this map');
  await expect(page.getByLabel('Link to this map')).toHaveValue(/\/games\/fizz\/\?mode=rush&seed=7#ghost=/);

  const link = await page.getByLabel('Link to this map').inputValue();
  const friend = await (await browser.newContext()).newPage();
  await friend.goto(link.replace('#', '&debug&manual&quality=low#'));
  await ready(friend);
  await draw(friend);
  expect(await figure(friend, 'labels')).toContain("A friend's ghost");
  await friend.context().close();

  await page.keyboard.press('Backspace');
  await expect.poll(async () => (await worldOf(page)).tick).toBe(0);
  await expect(async () => {
    await draw(page);
    expect(await figure(page, 'labels')).toContain('Your best');
  }).toPass();
});

test('the Tour changes the material in the HUD and over the workers, and locks a gate', async ({ page }) => {
  await open(page, 'sandbox');
  const tower = page.getByRole('region', { name: 'Tower' });
  await button(page, 'Yard').click();
  for (const [floor, material, needs] of [
    [0, 'Concrete', 5],
    [3, 'Wood', 8],
    [7, 'Glass', 12],
  ]) {
    await button(page, `Floor ${floor}`).click();
    await step(page, 1);
    await draw(page);
    await expect(tower).toContainText(`Floor ${floor + 1} of 10: ${material}Needs ${needs}`);
    expect(await figure(page, 'labels')).toContain(`Fetching ${material}`);
  }
  await page.getByRole('group', { name: 'Set the rank' }).getByText('4').click();
  await expect(tower).toContainText('Glass is behind the gate to The Warehouse: Reach rank 5');
  await page.keyboard.press('KeyK');
  await button(page, 'hire a hundred builders').click();
  await expect(page.getByRole('dialog')).toContainText('106 of 1000 workers');
});

test('a Winter Rush: a load is dropped on ice at a run and picked up again, a page is caught, and a floor earns a boon', async ({
  page,
}) => {
  await page.goto('?mode=rush&seed=7&winter&debug&manual&quality=low');
  await ready(page);
  const { crew, site } = gameOf(createWorld({ seed: 7, mode: 'rush', winter: true }));
  const [ice] = iceCells(crew);
  await teleport(page, (await worldOf(page)).depots[0].pickup);
  await page.keyboard.press('KeyE');
  await teleport(page, ice);
  await hold(page, ['KeyD', 'ShiftLeft'], 3);
  await expect(page.getByText('You ran on ice')).toBeVisible();
  await page.keyboard.press('KeyE');
  expect((await worldOf(page)).player.load.material).toBe('concrete');

  await stepUntil(page, ({ tower }) => tower.work > 0);
  await expect(page.getByText('Each orange page that you catch')).toBeVisible();
  await walkTo(page, pagesAfter(7, site, [0])[0]);
  expect((await worldOf(page)).pagesFound[0]).toBeGreaterThan(0);

  await stepUntil(page, ({ tower }) => tower.floorsBuilt > 0);
  await expect(page.getByRole('region', { name: 'Tower Rush' }).getByRole('button')).toHaveCount(3);
  await page.keyboard.press('Digit2');
  expect((await worldOf(page)).boonsTaken).toBe(1);
});
