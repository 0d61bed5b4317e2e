// Plays the built game in Firefox and WebKit. Both need a display, so without one this starts itself again under Xvfb.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { build, type Rolldown } from 'vite';
import { install, onPath, serveBuild } from '../browser';
import { startFirefox, startWebKit } from './engines';
import { playShortGame } from './shortGame';
import { storyHash } from './story';

const PACKAGES = 'firefox-esr webkit2gtk-driver xvfb xauth libgl1-mesa-dri libegl1 libgles2';
const INSTALL = `apt-get update && apt-get install -y --no-install-recommends ${PACKAGES}`;
const PROGRAMS = { firefox: ['firefox-esr', 'firefox'], webkit: ['WebKitWebDriver'], xvfb: ['xvfb-run'] };

const find = (names: string[]): string | undefined => onPath(names).find((path) => existsSync(path));
const missing = (): string[] => Object.values(PROGRAMS).flatMap((names) => (find(names) ? [] : [names[0]]));

async function bundleStory(): Promise<string> {
  const lib = { entry: 'scripts/engines/story.ts', formats: ['iife' as const], name: 'story' };
  const built = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
  return (built as Rolldown.RolldownOutput[])[0].output[0].code;
}

async function testEngines(): Promise<void> {
  await build({ logLevel: 'error' });
  const [{ url }, story, hash] = [await serveBuild(), await bundleStory(), storyHash()];
  const starts = [() => startFirefox(find(PROGRAMS.firefox)!), () => startWebKit(find(PROGRAMS.webkit)!)];
  for (const start of starts) {
    const engine = await start();
    try {
      await playShortGame(engine, url);
      await engine.goto(`${url}licences.txt`);
      assert.equal(
        await engine.evaluate(`(() => { ${story}\n return story.storyHash(); })()`),
        hash,
        "The story's hash is Node's",
      );
      console.log(`${engine.version}: played a gate, a sale, a wall and a reload; the story's hash is Node's, ${hash}`);
    } finally {
      await engine.close();
    }
  }
}

if (missing().length > 0 && process.getuid?.() === 0) install(INSTALL);
if (missing().length > 0) {
  console.error(`Not found: ${missing().join(', ')}. On Debian or Ubuntu, run this as root:\n  ${INSTALL}`);
  process.exit(1);
}
if (process.env.DISPLAY) await testEngines();
else {
  const again = ['-a', '-s', '-screen 0 1280x800x24', process.execPath, ...process.execArgv, process.argv[1]];
  process.exit(spawnSync(find(PROGRAMS.xvfb)!, again, { stdio: 'inherit' }).status ?? 1);
}
