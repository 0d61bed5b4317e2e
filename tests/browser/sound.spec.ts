import { median } from '../../scripts/bench/report';
import { measureSounds } from '../../scripts/sound/inPage';
import { button, expect, grant, hold, open, ready, test } from './play';

test('no sound is silent, clips, clicks at its ends or is far louder than its kin', async ({ page }) => {
  const measures = await measureSounds(page);
  const loudnessOf = (wanted) => measures.find(({ name }) => name === wanted).loudness;
  for (const { name, kin, peak, loudness, edge } of measures) {
    const usual = median(measures.filter((other) => other.kin === kin).map((other) => other.loudness));
    expect.soft(loudness, `${name} is heard`).toBeGreaterThan(0.002);
    expect.soft(peak, `${name} does not clip`).toBeLessThan(0.96);
    expect.soft(edge / peak, `${name} does not click`).toBeLessThan(0.15);
    expect.soft(Math.max(loudness / usual, usual / loudness), `${name} is like its kin`).toBeLessThan(2);
  }
  expect(loudnessOf('hammer far off')).toBeLessThan(loudnessOf('hammer') / 4);
});

/** Keeps every audio context that the page makes, and counts the notes that it starts. */
const spyOnAudio = (page) =>
  page.addInitScript(() => {
    Object.assign(window, { contexts: [], notes: 0 });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts.push(this);
      }
    };
    window.OscillatorNode = class extends OscillatorNode {
      start(when) {
        window.notes++;
        if (window.isBroken) throw new Error('No device');
        super.start(when);
      }
    };
  });

test('it is silent until asked, remembers, hushes a hidden tab, and fails without stopping play', async ({ page }) => {
  const states = () => page.evaluate(() => window.contexts.map(({ state }) => state));
  const hide = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await spyOnAudio(page);
  await open(page);
  await hold(page, ['KeyW'], 60);
  expect([await states(), scripts.filter((url) => url.includes('speaker'))]).toEqual([[], []]);

  await button(page, 'Turn sound on').click();
  await expect.poll(() => page.evaluate(() => window.notes)).toBeGreaterThan(0);
  await hide(true);
  await expect.poll(states).toEqual(['suspended']);
  await hide(false);
  await page.keyboard.press('KeyN');
  await expect.poll(states).toEqual(['closed']);
  await page.keyboard.press('KeyN');

  await page.reload();
  await ready(page);
  await page.keyboard.press('KeyS');
  await expect.poll(states).toEqual(['running']);
  await page.evaluate(() => (window.isBroken = true));
  await grant(page, { xp: 100 });
  await expect(page.getByText('would not play sound')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Status' })).toContainText('Rank 1');
});
