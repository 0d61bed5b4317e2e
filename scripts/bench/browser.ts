import type { Page } from '@playwright/test';
import { sum } from '../../lib/core/collections';
import { centreOf } from '../../lib/core/tiles';
import { createWorld, type World } from '../../lib/index';
import { launchBrowser, serveBuild } from '../browser';
import { playthrough } from '../playthrough/playthrough';
import { drawNothing, pageWith } from './pages';
import { median, report } from './report';
import { bareSandbox, busyYard, order } from './towns';

const STORAGE_CHARACTERS = 5 * 1024 * 1024;

function lateStory(): World {
  let late: World | undefined;
  playthrough({
    seed: 1,
    style: 'good',
    watch: (world) => (late ??= world.tower.floorsBuilt === 9 ? structuredClone(world) : undefined),
  });
  return late!;
}

/** Steps one tick and draws, so many times, with a pause before each. The first half only warms up. */
async function timeFrames(
  page: Page,
  count: number,
  pauseMs: number,
): Promise<{ ms: number; draws: number; renders: number }[]> {
  const frames = await page.evaluate(
    async ([frameCount, pause]) => {
      const [game, figures, hud] = [
        window.game!,
        document.querySelector<HTMLElement>('.figures')!,
        document.querySelector('.hud')!,
      ];
      const measured = [];
      for (let n = 0; n < frameCount; n++) {
        await new Promise((resolve) => setTimeout(resolve, pause));
        const [html, commits, start] = [hud.innerHTML, window.reactCommits, performance.now()];
        game.step(1);
        game.draw();
        const ms = performance.now() - start;
        measured.push({
          ms,
          draws: Number(figures.dataset.draws),
          renders: html === hud.innerHTML ? window.reactCommits - commits : 0,
        });
      }
      return measured;
    },
    [count, pauseMs],
  );
  return frames.slice(count >> 1);
}

async function benchFrames(page: Page): Promise<void> {
  await drawNothing(page);
  const frames = await timeFrames(page, 600, 16);
  report('A frame of the busy Yard at High: script, with no drawing', median(frames.map(({ ms }) => ms)), 'ms', {
    atMost: 4,
  });
  report('  the slowest of 300', Math.max(...frames.map(({ ms }) => ms)), 'ms');
  report('The same: draw calls', Math.max(...frames.map(({ draws }) => draws)), '', { atMost: 100 });
  report('The same: React renders while the HUD was unchanged', sum(frames.map(({ renders }) => renders)), '', {
    atMost: 0,
  });
}

/** An autosave's time on the main thread is that of its start, and of writing what comes back from the worker. */
const benchAutosave =
  (name: string) =>
  async (page: Page): Promise<void> => {
    const { times, closing, characters } = await page.evaluate(async () => {
      let busy = 0;
      const timed = (action: () => unknown): void => {
        const start = performance.now();
        action();
        busy += performance.now() - start;
      };
      Object.defineProperty(MessagePort.prototype, 'onmessage', {
        set(this: MessagePort, listener: (event: Event) => void) {
          this.addEventListener('message', (event) => timed(() => listener(event)));
          this.start();
        },
      });
      const timeOf = async (save: () => unknown): Promise<number> => {
        window.game!.step(1);
        busy = 0;
        timed(save);
        await new Promise((resolve) => setTimeout(resolve, 500));
        return busy;
      };
      const all = [];
      for (let n = 0; n < 15; n++) all.push(await timeOf(() => document.dispatchEvent(new Event('visibilitychange'))));
      const last = await timeOf(() => dispatchEvent(new Event('pagehide')));
      return { times: all, closing: last, characters: localStorage.getItem('cookgame:game:bench')!.length };
    });
    report(`An autosave ${name}, on the main thread`, median(times), 'ms', { atMost: 8 });
    report('  the save as the page closes', closing, 'ms');
    report("  its share of Chromium's storage", (100 * characters) / STORAGE_CHARACTERS, '%', { atMost: 5 });
  };

/** Frames in which the preview of a Yard-wide drag changes, each followed by one in which it does not. */
async function benchPreview(page: Page): Promise<void> {
  await drawNothing(page);
  await page.getByText('Tour', { exact: true }).click();
  await page.keyboard.press('KeyB');
  for (const name of [/^Wall/, 'Outline']) await page.getByRole('button', { name }).click();
  await page.mouse.move(500, 100);
  await page.mouse.wheel(0, 3000);
  await page.evaluate('game.draw()');
  await page.mouse.move(180, 120);
  await page.mouse.down();
  const [changing, still]: number[][] = [[], []];
  for (let n = 0; n < 21; n++) {
    await page.mouse.move(1270 - 40 * (n % 2), 520);
    for (const times of [changing, still]) times.push((await timeFrames(page, 1, 16))[0].ms);
  }
  const size = await page.locator('.statusline b').last().textContent();
  report(`What a preview of walls${size} adds to a frame`, median(changing) - median(still), 'ms', { atMost: 8 });
  report('  the whole frame, with no drawing', median(changing), 'ms');
}

async function benchLongGame(page: Page): Promise<void> {
  await drawNothing(page);
  const devtools = await page.context().newCDPSession(page);
  const playAnHour = async (): Promise<number[]> => {
    for (let turn = 0; turn < 30; turn++) {
      await page.evaluate((n) => {
        const game = window.game!;
        const at = { x: 12 + (n % 5), z: -8, level: 0 };
        if (!game.dispatch({ type: 'demolish', at }).ok)
          game.dispatch({ type: 'placeBlueprint', blueprint: 'wall', at });
        if (n % 10 === 0) game.dispatch({ type: 'jumpToFloor', floor: (n / 10) * 3 });
        game.teleport([0, 0, -30, 44][n % 4], [0, -62, 0, 0][n % 4]);
        game.step(7200);
        game.draw();
      }, turn);
    }
    await devtools.send('HeapProfiler.collectGarbage');
    const counts = ['geometries', 'textures'].map((name) => page.locator('.figures').getAttribute(`data-${name}`));
    return [(await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6, ...(await Promise.all(counts)).map(Number)];
  };
  const [first, second] = [await playAnHour(), await playAnHour()];
  ['heap in MB', 'geometries', 'textures'].forEach((name, n) => {
    report(`Second game hour against the first: ${name} (${Math.round(first[n])})`, second[n] / first[n], 'times', {
      atMost: 1.1,
    });
  });
}

async function benchTitle(page: Page, url: string): Promise<void> {
  await page.addInitScript(`window.titleShown = new Promise((resolve) =>
    new MutationObserver(() => document.querySelector('.front') && requestAnimationFrame(() => resolve(performance.now())))
      .observe(document, { childList: true, subtree: true }));`);
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  report('The title screen on a first visit, over loopback', await page.evaluate<number>('titleShown'), 'ms', {
    atMost: 1000,
  });
  await page.close();
}

export async function benchBrowser(): Promise<void> {
  const browser = await launchBrowser();
  const { url } = await serveBuild();
  await benchTitle(await browser.newPage(), url);
  const runs = [
    [busyYard, benchFrames],
    [lateStory, benchAutosave('in the late story')],
    [busyYard, benchAutosave('with 1,000 workers')],
    [() => order(bareSandbox(), { type: 'movePlayer', position: centreOf({ x: 29, z: 5 }) }), benchPreview],
    [() => createWorld({ seed: 1, mode: 'sandbox' }), benchLongGame],
  ] as const;
  for (const [makeWorld, bench] of runs) {
    const page = await pageWith({ browser, url }, makeWorld(), 'manual');
    await bench(page);
    await page.close();
  }
  await browser.close();
}
