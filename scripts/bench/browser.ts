import type { Page } from '@playwright/test';
import { isPaving } from '../../lib/building/pieces';
import { sum } from '../../lib/core/collections';
import { sameTile, tilesOf } from '../../lib/core/tiles';
import { gameOf } from '../../lib/game/game';
import { createWorld, dispatch, serializeSave, step, type World } from '../../lib/index';
import { BUILDING_ITEMS } from '../../lib/items/items';
import { takeId } from '../../lib/items/supplies';
import { TOWN_PLAN } from '../../lib/town/townPlan';
import { launchBrowser, serveBuild } from '../browser';
import { playthrough } from '../playthrough/playthrough';
import { median, report } from './report';

declare global {
  interface Window {
    reactCommits: number;
  }
}

/** A thousand workers in mid-haul, in a town with 4,000 pieces: the Yard is paved and decked over. */
function deckedTown(): World {
  const world = createWorld({ seed: 1, mode: 'sandbox' });
  dispatch(world, { type: 'demonstrate' });
  const { site } = gameOf(world);
  const isFree = (index: number): boolean =>
    site.blueprints.allAt(index).length === 0 && site.grid.isOpen(index % site.grid.layer);
  const houses = world.building.blueprints.filter((each) => !isPaving(each));
  const yard = tilesOf(TOWN_PLAN.yard.bounds).filter((tile) => !houses.some(({ at }) => sameTile(at, tile)));
  for (let n = 0; world.building.pieces.length < 4000; n++) {
    const [tile, deck] = [yard[n % yard.length], Math.floor(n / yard.length)];
    const at = { ...tile, level: deck < 4 ? deck : 7 - deck };
    const kind = deck < 4 ? 'floor' : 'wall';
    const placement = { kind, at, facing: 'north' } as const;
    if (!isFree(site.grid.index(at))) continue;
    const blueprint = {
      ...placement,
      id: takeId(world.building),
      requiredItemType: 'any',
      urgent: false,
      blocker: null,
    } as const;
    site.blueprints.add(blueprint);
    site.build(blueprint, BUILDING_ITEMS[n % BUILDING_ITEMS.length], () => at);
  }
  dispatch(world, { type: 'movePlayer', position: { x: 10, y: 0, z: 0 } });
  step(world, 900);
  return world;
}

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
  return frames.slice(count / 2);
}

async function benchFrames(page: Page): Promise<void> {
  const drawn = await timeFrames(page, 60, 300);
  // Drawing in software takes the cores and caches that a GPU would leave to the script, so now no triangle is drawn.
  await page.evaluate(`for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
    WebGL2RenderingContext.prototype[name] = () => {};`);
  const frames = await timeFrames(page, 600, 16);
  report('A frame with 1,000 workers and 4,000 pieces: script', median(frames.map(({ ms }) => ms)), 'ms', {
    atMost: 4,
  });
  report('The same, while the CPU also draws it', median(drawn.map(({ ms }) => ms)), 'ms');
  report('The same: draw calls', Math.max(...frames.map(({ draws }) => draws)), '', { atMost: 100 });
  report('The same: React renders while the HUD was unchanged', sum(frames.map(({ renders }) => renders)), '', {
    atMost: 0,
  });
}

async function benchAutosave(page: Page): Promise<void> {
  const times = await page.evaluate(() =>
    Array.from({ length: 21 }, () => {
      window.game!.step(1);
      const start = performance.now();
      document.dispatchEvent(new Event('visibilitychange'));
      return performance.now() - start;
    }),
  );
  report('An autosave in the late story', median(times), 'ms', { atMost: 8 });
}

async function benchLongGame(page: Page): Promise<void> {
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
    [deckedTown, benchFrames],
    [lateStory, benchAutosave],
    [() => createWorld({ seed: 1, mode: 'sandbox' }), benchLongGame],
  ] as const;
  for (const [makeWorld, bench] of runs) {
    const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
    // As text, because the helper that `tsx` adds to named functions does not exist in the page.
    await page.addInitScript(`
      localStorage.setItem('cookgame:game:bench', ${JSON.stringify(serializeSave(makeWorld()))});
      window.reactCommits = 0;
      window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = { supportsFiber: true, inject: () => 1, onCommitFiberRoot: () => reactCommits++ };`);
    await page.goto(`${url}?game=bench&debug&manual`);
    await page.waitForFunction(() => window.game && window.reactCommits > 0);
    await bench(page);
    await page.close();
  }
  await browser.close();
}
