import type { Page } from '@playwright/test';
import { createWorld, TICKS_PER_SECOND, type World } from '../../lib/index';
import { launchBrowser, serveBuild } from '../browser';
import { drawNothing, pageWith, type Host } from './pages';
import { report } from './report';
import { busyYard } from './towns';
// The game on the real clock, drawn with no GPU.

interface Rates {
  framesPerSecond: number;
  /** Game seconds for each real one. */
  clock: number;
}

function ratesOver(page: Page, seconds: number): Promise<Rates> {
  return page.evaluate(
    async ([ms, ticksPerSecond]) => {
      await new Promise(requestAnimationFrame);
      const [start, { tick }] = [performance.now(), window.game!.world];
      let frames = 0;
      for (; performance.now() - start < ms; frames++) await new Promise(requestAnimationFrame);
      const taken = (performance.now() - start) / 1000;
      return { framesPerSecond: frames / taken, clock: (window.game!.world.tick - tick) / ticksPerSecond / taken };
    },
    [seconds * 1000, TICKS_PER_SECOND],
  );
}

async function benchView(host: Host, name: string, world: World): Promise<void> {
  const page = await pageWith(host, world, 'quality=low');
  await ratesOver(page, 3);
  const { framesPerSecond } = await ratesOver(page, 6);
  await drawNothing(page);
  report(`${name}, at Low in software`, framesPerSecond, 'a second', { atLeast: 12 });
  report(
    '  against the rate with nothing drawn',
    framesPerSecond / (await ratesOver(page, 4)).framesPerSecond,
    'times',
    { atLeast: 0.25 },
  );
  await page.close();
}

async function benchClock(host: Host): Promise<void> {
  const page = await pageWith(host, createWorld({ seed: 1, mode: 'story' }), 'quality=low');
  await drawNothing(page);
  await page.evaluate(`(function dawdle() {
    requestAnimationFrame(dawdle);
    for (const end = performance.now() + 480; performance.now() < end; );
  })()`);
  const { framesPerSecond, clock } = await ratesOver(page, 6);
  report(`The game's clock at ${framesPerSecond.toFixed(1)} frames a second`, clock, 'times', { atLeast: 0.97 });
  await page.close();
}

/** From the first frame. A renderer that does not say that it is software has to be found out. */
async function benchAuto({ browser, url }: Host, isDisguised: boolean): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(`
    const { getParameter, clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return ${isDisguised} && name === 0x9246 ? 'A GPU' : getParameter.call(this, name);
    };
    window.untilLow = new Promise((resolve) => (WebGL2RenderingContext.prototype.clear = function (mask) {
      window.firstFrame ??= performance.now();
      if (document.querySelector('[data-quality=low]')) resolve(performance.now() - firstFrame);
      clear.call(this, mask);
    }));`);
  await page.goto(`${url}?mode=story`);
  const seconds = (await page.evaluate<number>('untilLow')) / 1000;
  if (isDisguised) report('  if the renderer does not say what it is', seconds, 's');
  else report('Time for Auto to reach Low in software', seconds, 's', { atMost: 3 });
  await page.close();
}

export async function benchSoftware(): Promise<void> {
  const host = { browser: await launchBrowser(), ...(await serveBuild()) };

  await benchView(host, "The story's first view", createWorld({ seed: 1, mode: 'story', inspectors: true }));
  await benchView(host, 'A busy Yard', busyYard());
  await benchClock(host);
  for (const isDisguised of [false, true]) await benchAuto(host, isDisguised);
  await host.browser.close();
}
