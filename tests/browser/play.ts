import { test as base, expect } from '@playwright/test';
import { Vector3, PerspectiveCamera } from 'three';
import { cellAt, centreOf, onGround } from '../../lib/core/tiles';
import { findPath, parseSave } from '../../lib/index';
import { SAVE_VERSION } from '../../lib/save/migrations';
import { doorOf, placeOf } from '../../lib/town/places';
import { launchBrowser, serveBuild } from '../../scripts/browser';

export { expect };

/** Every test also checks that the console shows no error and that no request leaves the page's origin. */
export const test = base.extend({
  browser: [
    async ({ browserName: _chromium }, provide) => {
      const browser = await launchBrowser();
      await provide(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],
  site: [async ({ browserName: _chromium }, provide) => provide((await serveBuild()).url), { scope: 'worker' }],
  baseURL: ({ site }, provide) => provide(site),
  errors: [
    async ({ context }, provide) => {
      const errors = [];
      context.on('weberror', (error) => errors.push(error.error().message));
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on(
        'request',
        (request) =>
          /^(http:\/\/(127\.0\.0\.1|localhost):|blob:|data:)/.test(request.url()) || errors.push(request.url()),
      );
      await provide(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const ready = (page) => page.waitForFunction(() => window.game, null, { polling: 100 });

export async function open(page, mode = 'story', quality = 'low') {
  await page.goto(`?mode=${mode}&seed=7&debug&manual&quality=${quality}`);
  await ready(page);
}

export const step = (page, ticks) => page.evaluate((count) => window.game.step(count), ticks);
export const draw = (page) => page.evaluate(() => window.game.draw());
export const worldOf = (page) => page.evaluate(() => window.game.world);
export const positionOf = (page) => page.evaluate(() => window.game.world.player.position);
export const button = (page, name) => page.getByRole('button', { name });
export const figure = (page, name) => page.locator('.figures').getAttribute(`data-${name}`);

export async function grant(page, fields) {
  await page.evaluate((values) => Object.assign(window.game.world, values), fields);
  await step(page, 1);
}

export async function teleport(page, tile) {
  await page.evaluate(({ x, z }) => window.game.teleport(x, z), centreOf(tile));
}

export async function hold(page, keys, ticks) {
  for (const key of keys) await page.keyboard.down(key);
  await step(page, ticks);
  for (const key of keys) await page.keyboard.up(key);
  return positionOf(page);
}

/** Walks to a tile with the keys, by the way that a worker would go. */
export async function walkTo(page, tile) {
  const world = await worldOf(page);
  const { world: copy } = parseSave(JSON.stringify({ game: 'cookgame', version: SAVE_VERSION, world }));
  const from = cellAt(world.player.position);
  const path = findPath(copy, from, onGround(tile)) ?? [from, onGround(tile)];
  const turns = path.filter(
    (at, n) =>
      n === 0 ||
      n === path.length - 1 ||
      path[n - 1].x + path[n + 1].x !== 2 * at.x ||
      path[n - 1].z + path[n + 1].z !== 2 * at.z,
  );
  for (const target of turns.map(centreOf)) {
    for (let tries = 0, here = await positionOf(page); tries < 6; tries++) {
      const [dx, dz] = [target.x - here.x, target.z - here.z];
      const keys = [
        Math.abs(dx) > 0.3 && (dx > 0 ? 'KeyD' : 'KeyA'),
        Math.abs(dz) > 0.3 && (dz > 0 ? 'KeyS' : 'KeyW'),
      ].filter(Boolean);
      if (keys.length === 0) break;
      const metres = keys.length === 2 ? Math.min(Math.abs(dx), Math.abs(dz)) * Math.SQRT2 : Math.hypot(dx, dz);
      here = await hold(page, keys, Math.ceil((metres * 12) / (world.redBullBuff.active ? 2 : 1)));
    }
  }
}

export async function visit(page, placeId, name) {
  await walkTo(page, doorOf(placeOf(placeId)));
  await expect(page.locator('.prompt')).toContainText(name);
  await page.keyboard.press('KeyE');
  await expect(page.getByRole('dialog', { name })).toBeVisible();
}

/** Where the middle of a cell's floor is in the window, with the camera as it starts. Draw a frame first. */
export async function pixelOf(page, cell, isBuilding = true) {
  const { width, height } = page.viewportSize();
  const isUpright = width < height;
  const focus = new Vector3().copy(await positionOf(page)).add(new Vector3(0, 1, 0));
  const camera = new PerspectiveCamera(35, width / height);
  camera.position.setFromSphericalCoords(32 * Math.max(1, (height / width) ** 0.7), Math.PI / 2 - 0.61, 0).add(focus);
  camera.lookAt(focus);
  camera.setViewOffset(width, height, 0, (isUpright ? -0.04 : isBuilding ? 0.08 : 0) * height, width, height);
  camera.updateMatrixWorld();
  const { x, y } = new Vector3().copy(centreOf(cell)).project(camera);
  return [((x + 1) / 2) * width, ((1 - y) / 2) * height];
}

export async function drag(page, from, to = from) {
  await page.mouse.move(...(await pixelOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, to)));
  await page.mouse.up();
}

export async function stepUntil(page, isDone, limitSeconds = 900) {
  for (let seconds = 0; !isDone(await worldOf(page)); seconds += 10) {
    expect(seconds, 'game seconds waited').toBeLessThan(limitSeconds);
    await step(page, 600);
  }
}
