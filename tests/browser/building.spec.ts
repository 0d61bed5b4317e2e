import {
  button,
  drag,
  draw,
  expect,
  hold,
  open,
  pixelOf,
  positionOf,
  ready,
  step,
  stepUntil,
  teleport,
  test,
  visit,
  walkTo,
  worldOf,
} from './play';

const cell = (x, z, level = 0) => ({ x, z, level });

test('Harvest marks the tree whose body is pointed at, and not what is behind it', async ({ page }) => {
  await open(page, 'sandbox');
  await page.keyboard.press('KeyB');
  await button(page.getByRole('group', { name: 'Group' }), 'Yard').click();
  await button(page, 'Harvest').click();
  for (const tree of [
    { x: 23, z: 13 },
    { x: 19, z: 10 },
  ]) {
    await teleport(page, { x: tree.x - 2, z: 12 });
    await draw(page);
    await drag(page, cell(tree.x, tree.z, 1.2));
    expect((await worldOf(page)).building.marks.at(-1)).toMatchObject(tree);
  }
});

test('a two-storey hut is drawn with the mouse, waits for tiles, and is climbed', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, 'sandbox');
  await page.getByText('Tour', { exact: true }).click();
  await teleport(page, cell(14, -6));
  await page.keyboard.press('KeyB');
  await draw(page);
  const pick = (group, name) => page.getByRole('group', { name: group }).getByRole('button', { name }).click();
  const bar = page.locator('.statusline');

  await pick('Tool', 'Wall');
  await expect(bar).toContainText('Wall (Any)');
  await pick('Material', /Bricks/);
  await expect(bar).toContainText('Wall (Bricks)');
  await drag(page, cell(13, -10), cell(16, -7));
  await pick('Group', 'Change');
  await pick('Tool', 'Cancel');
  await drag(page, cell(14, -7));
  await pick('Group', 'House');
  await pick('Tool', 'Ladder');
  await pick('Material', /Planks/);
  await drag(page, cell(14, -9));
  await page.keyboard.press('KeyX');
  await drag(page, cell(14, -9, 1));
  await pick('Tool', 'Wall');
  await drag(page, cell(13, -10, 1), cell(16, -7, 1));
  await page.keyboard.press('Control+z');
  expect((await worldOf(page)).building.blueprints).toHaveLength(13);
  await page.keyboard.press('KeyY');
  await pick('Tool', 'Floor');
  await drag(page, cell(14, -9, 1), cell(15, -8, 1));
  await page.keyboard.press('KeyX');
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('KeyC');
  await expect(bar).toContainText('Floor (Tiles)');
  await drag(page, cell(14, -9, 2), cell(15, -8, 2));
  await page.keyboard.press('KeyB');

  await stepUntil(page, ({ building }) => building.blueprints.length <= 6);
  await step(page, 3600);
  await draw(page);
  await page.mouse.move(...(await pixelOf(page, cell(15, -9, 2), false)));
  await step(page, 1);
  await expect(page.locator('.pointed')).toContainText('Awaiting: Tiles');
  await expect(page.getByText('short of Tiles × 4')).toBeVisible();

  await visit(page, 'kiln', 'Kiln');
  await button(page, /Make 8.*Fire Tiles/).click();
  await page.keyboard.press('Escape');
  await stepUntil(page, ({ building }) => building.blueprints.length === 0);

  await walkTo(page, cell(14, -8));
  await hold(page, ['KeyW'], 25);
  await step(page, 60);
  expect((await positionOf(page)).y).toBe(2);
  await expect(page.locator('.prompt')).toContainText('Climb up');
  await page.keyboard.press('KeyE');
  await step(page, 60);
  await expect(page.locator('.prompt')).toContainText('Climb down');
  expect(await hold(page, ['KeyD'], 16)).toMatchObject({ y: 4, x: expect.closeTo(31, 0) });

  await page.keyboard.press('Escape');
  await button(page, 'Unstuck').click();
  expect(await positionOf(page)).toEqual({ x: 0, y: 0, z: 6 });
  await page.reload();
  await ready(page);
  await page.keyboard.press('KeyB');
  await expect(bar).toContainText('(Tiles)');
});
