import type { Browser, Page } from '@playwright/test';
import { shelve } from '../../components/platform/shelving';
import { serializeSave, type World } from '../../lib/index';
import { report } from './report';
declare global {
  interface Window {
    reactCommits: number;
  }
}

export interface Host {
  browser: Browser;
  url: string;
}

/** A page with a world open in it, and these options in its address. */
export async function pageWith(
  { browser, url }: Host,
  world: World,
  query: string,
  viewport = { width: 1280, height: 720 },
): Promise<Page> {
  const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
  // A shader that fails draws nothing, and would flatter the figures.
  page.on(
    'console',
    (message) =>
      message.type() === 'error' && report(`Console errors: ${message.text().slice(0, 40)}`, 1, '', { atMost: 0 }),
  );
  // As text, because the helper that `tsx` adds to named functions does not exist in the page.
  await page.addInitScript(`
    window.__name = (named) => named;
    localStorage.setItem('cookgame:game:bench', ${JSON.stringify(shelve(serializeSave(world)))});
    window.reactCommits = 0;
    window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = { supportsFiber: true, inject: () => 1, onCommitFiberRoot: () => reactCommits++ };`);
  await page.goto(`${url}?game=bench&debug&${query}`);
  await page.waitForFunction(() => window.game && window.reactCommits > 0, null, { polling: 100 });
  return page;
}

/** From now on no triangle is drawn, which leaves the cores to the script as a GPU would. */
export async function drawNothing(page: Page): Promise<void> {
  await page.evaluate(`for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
    WebGL2RenderingContext.prototype[name] = () => {};`);
}
