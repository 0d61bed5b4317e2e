import type { Page } from '@playwright/test';
import { mkdirSync } from 'node:fs';
import { area, centreOf, outlineOf, tilesOf } from '../lib/core/tiles';
import { ticksIn } from '../lib/core/time';
import type { Command } from '../lib/index';
import { BUILDING_ITEMS } from '../lib/items/items';
import { doorOf, placeOf } from '../lib/town/places';
import { launchBrowser, serveBuild } from './browser';
import { measureSounds } from './sound/inPage';

const FOLDER = 'screenshots';
const DESKTOP = { width: 1280, height: 720 };
const VIEWS = { suburbs: [0, -2], downtown: [0, -33], docks: [-44, -3], warehouse: [0, -73], yard: [42, 1] };

const browser = await launchBrowser();
const { url } = await serveBuild();
mkdirSync(FOLDER, { recursive: true });

async function open(mode: string, viewport = DESKTOP): Promise<Page> {
  const page = await browser.newPage({ viewport, hasTouch: viewport.width < 720, isMobile: viewport.width < 720 });
  page.on('pageerror', (error) => console.error(error));
  page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
  await page.goto(`${url}?mode=${mode}&seed=7&debug&manual`);
  await page.waitForFunction(() => window.game);
  await page.addStyleTag({ content: '.figures, .notices { visibility: hidden }' });
  return page;
}

async function shoot(page: Page, name: string): Promise<void> {
  await page.evaluate(() => window.game?.draw());
  await page.screenshot({ path: `${FOLDER}/${name}.png`, animations: 'disabled', timeout: 120_000 });
  console.log(name.padEnd(24), (await page.locator('.figures').allTextContents()).join());
}

const go = (page: Page, [x, z]: number[]): Promise<void> =>
  page.evaluate(([a, b]) => window.game!.teleport(a, b), [x, z]);
const wait = (page: Page, seconds: number): Promise<void> =>
  page.evaluate((ticks) => window.game!.step(ticks), ticksIn(seconds));
const send = (page: Page, ...commands: Command[]): Promise<void> =>
  page.evaluate((all) => all.forEach((each) => window.game!.dispatch(each)), commands);

async function visit(page: Page, placeId: string): Promise<void> {
  const { x, z } = centreOf(doorOf(placeOf(placeId)));
  await page.keyboard.press('Escape');
  if (await page.getByRole('dialog').isVisible()) await page.keyboard.press('Escape');
  await go(page, [x, z]);
  await page.keyboard.press('KeyE');
}

async function dragCamera(page: Page, dx: number, dy: number, wheel: number): Promise<void> {
  await page.mouse.move(640, 400);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(640 + dx, 400 + dy);
  await page.mouse.up({ button: 'right' });
  await page.mouse.wheel(0, wheel);
  await page.mouse.move(640, 5);
}

const SETS: Record<string, () => Promise<Page>> = {
  async districts() {
    const page = await open('sandbox');
    await page.getByText('Tour', { exact: true }).click();
    await send(page, { type: 'jumpToFloor', floor: 3 });
    for (const [time, seconds] of [
      ['day', 62],
      ['night', 190],
    ] as const) {
      await wait(page, seconds);
      for (const [name, spot] of Object.entries(VIEWS)) {
        await go(page, spot);
        await shoot(page, `${name}-${time}`);
      }
    }
    return page;
  },
  async tower() {
    const page = await open('sandbox');
    await page.getByText('Tour', { exact: true }).click();
    await go(page, [48, 8]);
    await dragCamera(page, 50, -120, 400);
    for (const floor of [3, 7, 10]) {
      await send(page, { type: 'jumpToFloor', floor });
      await wait(page, 20);
      await shoot(page, `tower-${floor}`);
    }
    return page;
  },
  async building() {
    const page = await open('sandbox');
    await page.getByText('Tour', { exact: true }).click();
    const place = (
      blueprint: 'wall' | 'floor' | 'ladder' | 'ramp',
      x: number,
      z: number,
      level: number,
      n: number,
    ): Command => ({
      type: 'placeBlueprint',
      blueprint,
      at: { x, z, level },
      requiredItemType: BUILDING_ITEMS[n % BUILDING_ITEMS.length],
    });
    const stockpileId = await page.evaluate(() => window.game!.world.building.stockpiles[0].id);
    await send(
      page,
      { type: 'orderItems', stockpileId, itemType: 'tiles', count: 20 },
      { type: 'hire', role: 'builder', count: 6 },
    );
    await send(
      page,
      ...outlineOf(area(12, -10, 5, 4)).flatMap(({ x, z }) =>
        x === 14 && z === -7 ? [] : [place('wall', x, z, 0, x)],
      ),
    );
    await send(
      page,
      ...tilesOf(area(12, -10, 5, 3)).map(({ x, z }) => place('floor', x, z, 1, x + 2)),
      place('ramp', 12, -6, 0, 1),
      place('ladder', 17, -7, 0, 0),
    );
    await go(page, [31, -10]);
    await wait(page, 25);
    await page.keyboard.press('KeyB');
    await page.mouse.move(700, 250);
    await shoot(page, 'build-mode');
    await page.keyboard.press('KeyB');
    await wait(page, 110);
    await dragCamera(page, -60, 0, -330);
    await page.evaluate(() => window.game!.draw());
    await shoot(page, 'hut');
    await send(page, { type: 'demonstrate' });
    await go(page, [30, 0]);
    await dragCamera(page, 60, 0, 500);
    await wait(page, 16);
    await shoot(page, 'crowd');
    await go(page, [70, 10]);
    await wait(page, 260);
    await shoot(page, 'village');
    return page;
  },
  async houses() {
    const page = await open('sandbox');
    await send(page, { type: 'buildAtOnce', on: true }, { type: 'demonstrate' });
    await send(page, { type: 'drawRoom', area: area(12, -10, 4, 3), requiredItemType: 'planks', paint: 'cream' });
    await page.evaluate(() => {
      const { world, dispatch } = window.game!;
      for (const { id } of world.crew.workers.slice(4)) dispatch({ type: 'dismiss', workerId: id });
    });

    await page.addStyleTag({ content: '.hud { visibility: hidden }' });
    await go(page, [23, -12]);
    await wait(page, 40);
    await shoot(page, 'cottage');
    await go(page, [73, 0]);
    await dragCamera(page, 0, 0, 350);
    await shoot(page, 'street');
    await go(page, [65, -7]);
    await dragCamera(page, 0, 0, -900);
    await wait(page, 210);
    await shoot(page, 'interior');
    return page;
  },
  async panels() {
    const page = await open('story');
    await shoot(page, 'start');
    await go(page, [0, -15]);
    await shoot(page, 'gate-locked');
    await page.evaluate(() => Object.assign(window.game!.world, { xp: 800, cash: 900 }));
    await wait(page, 1);
    await shoot(page, 'gate-open');
    await visit(page, 'supplier');
    await page.getByRole('button', { name: /^Buy.*Syrup/ }).click();
    await shoot(page, 'panel-shop');
    await visit(page, 'bench');
    for (const name of [/^Chili/, /^Liquorice/, /^Banana/, /^Mint/, /^Mix 5/, /^Save recipe/])
      await page.getByRole('button', { name }).click();
    await shoot(page, 'panel-bench');
    for (const place of ['kim', 'garden', 'kettle', 'kiln', 'noticeboard', 'dorm']) {
      await visit(page, place);
      await shoot(page, `panel-${place}`);
    }
    for (const [name, key] of Object.entries({ map: 'KeyM', journal: 'KeyJ' })) {
      await page.keyboard.press(key);
      await shoot(page, `panel-${name}`);
    }
    await page.keyboard.press('Escape');
    await go(page, [29, 8]);
    await page.evaluate(() => window.game!.draw());
    await page.mouse.click(640, 372);
    await shoot(page, 'panel-stockpile');
    await page.getByRole('button', { name: 'Menu' }).click();
    await shoot(page, 'panel-pause');
    await page.getByRole('button', { name: 'Settings' }).click();
    await shoot(page, 'panel-settings');
    await page.goto(url);
    await page.locator('.loading').waitFor({ state: 'detached' });
    await shoot(page, 'title');
    return page;
  },
  async ending() {
    const page = await open('story');
    await page.evaluate(() => {
      const { world } = window.game!;
      Object.assign(world, { xp: 3000, keys: ['docks_key'] });
      Object.assign(world.tower, { floorsBuilt: 9, stock: { concrete: 0, wood: 0, glass: 18 } });
      world.perks.push(
        'bunkhouse',
        'flavourLab',
        'speakeasy',
        'dentist',
        'adAgency',
        'laundry',
        'critic',
        'optician',
        'radio',
      );
    });
    while (!(await page.getByRole('dialog').isVisible())) await wait(page, 1);
    await shoot(page, 'ending');
    return page;
  },

  async sounds() {
    const page = await browser.newPage({ viewport: { width: 1380, height: 620 } });
    console.table(await measureSounds(page, true));
    await shoot(page, 'spectrograms');
    return page;
  },

  async phone() {
    const page = await open('story', { width: 360, height: 640 });
    await go(page, [-9, -5]);
    await shoot(page, 'phone');
    await page.locator('.prompt').tap();
    await shoot(page, 'phone-shop');
    await page.getByRole('button', { name: 'Close' }).tap();
    await go(page, [30, -12]);
    await page.getByRole('button', { name: 'Build' }).tap();
    await shoot(page, 'phone-build');
    return page;
  },
};

const asked = process.argv.slice(2);
for (const [name, take] of Object.entries(SETS))
  if (asked.length === 0 || asked.includes(name)) await (await take()).close();
await browser.close();
