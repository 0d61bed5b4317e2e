import type { World } from '../../lib/game/world';
import { checkAndShelve } from './shelving';

// Checks and deflates a large save away from the main thread.

addEventListener('message', ({ data: text, ports: [reply] }: MessageEvent<string>) => {
  reply.postMessage(checkAndShelve((JSON.parse(text) as { world: World }).world, text));
});
