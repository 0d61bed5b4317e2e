import { hashWorld, type World } from '../../lib/index';
import { playthrough } from '../playthrough/playthrough';

const SEED = 7;

/** The hash of a whole story, played by the simulated player. It is bundled, to run in each engine as it does in Node. */
export function storyHash(): string {
  let played: World | undefined;
  playthrough({ seed: SEED, style: 'good', watch: (world) => (played = world) });
  return hashWorld(played!);
}
