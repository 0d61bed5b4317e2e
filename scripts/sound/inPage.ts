import { build } from 'vite';
import type { Page } from '@playwright/test';
import type { Measure } from './measure';

/** Measures every sound in a blank page, and with `paints` leaves their spectrograms on it. */
export async function measureSounds(page: Page, paints = false): Promise<Measure[]> {
  const lib = { entry: 'scripts/sound/measure.ts', name: 'sounds', formats: ['iife' as const] };
  const built = await build({
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false, copyPublicDir: false },
  });
  const [{ output }] = built as { output: { code: string }[] }[];
  await page.addScriptTag({ content: output[0].code });
  return page.evaluate(`sounds.measureAll(${paints})`);
}
