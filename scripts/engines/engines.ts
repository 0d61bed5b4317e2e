import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { launch } from 'puppeteer-core';
import { Builder, Key } from 'selenium-webdriver';
import { setTimeout as pause } from 'node:timers/promises';

export type KeyName = 'w' | 'd' | 'e' | 'b' | 'Escape';
export type Pixel = [x: number, y: number];

/** As much of a browser as a short game needs. Keys and the mouse go through the engine's own input. */
export interface Engine {
  version: string;
  goto: (url: string) => Promise<unknown>;
  reload: () => Promise<unknown>;
  evaluate: <T>(expression: string) => Promise<T>;
  keyDown: (key: KeyName) => Promise<unknown>;
  keyUp: (key: KeyName) => Promise<unknown>;
  drag: (from: Pixel, to: Pixel) => Promise<unknown>;
  close: () => Promise<unknown>;
}

const PATIENCE_MS = 240_000;

export async function startFirefox(executablePath: string): Promise<Engine> {
  // Headless Firefox has no WebGL without a GPU.
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    headless: false,
    protocolTimeout: PATIENCE_MS,
    defaultViewport: { width: 900, height: 560 },
    extraPrefsFirefox: { 'webgl.force-enabled': true },
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: <T>(expression: string) => page.evaluate(expression) as Promise<T>,
    keyDown: (key) => page.keyboard.down(key),
    keyUp: (key) => page.keyboard.up(key),
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to);
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export async function startWebKit(driverPath: string): Promise<Engine> {
  const port = await freePort();
  const server = spawn(driverPath, [`--port=${port}`, '--host=127.0.0.1'], { stdio: 'ignore' });
  process.once('exit', () => server.kill());
  const address = `http://127.0.0.1:${port}`;
  while (server.exitCode === null && !(await fetch(`${address}/status`).catch(() => null))) await pause(100);
  const driver = await new Builder().usingServer(address).withCapabilities({ browserName: 'MiniBrowser' }).build();
  await driver.manage().setTimeouts({ script: PATIENCE_MS });
  const keyOf = (key: KeyName): string => (key === 'Escape' ? Key.ESCAPE : key);
  const to = ([x, y]: Pixel): { x: number; y: number } => ({ x: Math.round(x), y: Math.round(y) });
  return {
    version: `WebKitGTK/${(await driver.getCapabilities()).getBrowserVersion()}`,
    goto: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    keyDown: (key) => driver.actions().keyDown(keyOf(key)).perform(),
    keyUp: (key) => driver.actions().keyUp(keyOf(key)).perform(),
    drag: (start, end) => driver.actions().move(to(start)).press().move(to(end)).release().perform(),
    close: () => driver.quit().finally(() => server.kill()),
  };
}
