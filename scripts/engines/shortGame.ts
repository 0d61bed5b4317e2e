import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import type { World } from '../../lib/index';
import type { Engine, KeyName, Pixel } from './engines';

const POLLS = 600;

/** Plays a gate, a sale, a wall and a reload, and throws if any goes wrong. */
export async function playShortGame(engine: Engine, url: string): Promise<void> {
  const { evaluate } = engine;
  const waitFor = async (condition: string): Promise<void> => {
    for (let polls = 0; !(await evaluate(`Boolean(${condition})`)); polls++, await pause(100))
      assert(polls < POLLS, `Waited in vain for ${condition}`);
  };
  const world = async (): Promise<World> => JSON.parse(await evaluate<string>('JSON.stringify(game.world)')) as World;
  const hold = async (key: KeyName, ticks = 0): Promise<void> => {
    await engine.keyDown(key);
    await evaluate(`game.step(${ticks})`);
    await engine.keyUp(key);
  };
  const click = async (words: string): Promise<void> => {
    const control = `[...document.querySelectorAll('button')].find((each) => each.textContent.includes('${words}'))`;
    await waitFor(control);
    await evaluate(`${control}.scrollIntoView({ block: 'center' })`);
    const middle = await evaluate<Pixel>(
      `((box) => [box.x + box.width / 2, box.y + box.height / 2])(${control}.getBoundingClientRect())`,
    );
    await engine.drag(middle, middle);
  };

  await engine.goto(`${url}?mode=story&seed=7&debug&manual`);
  await waitFor('window.game');
  await hold('w', 400);
  assert.equal((await world()).currentDistrict, 'suburbs', 'A locked gate stops the player');
  await evaluate('(game.world.xp = 300)');
  await hold('w', 90);
  assert.equal((await world()).currentDistrict, 'downtown', 'An open gate lets them through');

  await evaluate("[game.teleport(1, 7), game.world.trade.bottles.push({ effects: ['spicy'], count: 5 })].length");
  await hold('d', 80);
  await hold('e');
  await click('Sell all');
  await waitFor('game.world.story.figures.bottlesSold === 5');
  await hold('Escape');

  await evaluate('game.teleport(29, -11)');
  await hold('b');
  await click('Wall');
  await evaluate('game.draw()');
  const [width, height] = await evaluate<Pixel>('[innerWidth, innerHeight]');
  await engine.drag([width * 0.47, height * 0.3], [width * 0.53, height * 0.3]);
  await waitFor('game.world.building.blueprints.length > 0');
  await evaluate('game.step(90 * 60)');
  await evaluate('game.draw()');
  const before = await world();
  assert(before.building.pieces.length > 0, 'The wall is built');

  await engine.reload();
  await waitFor('window.game');
  assert.deepEqual(await world(), before, 'A reload resumes the game');
  assert(await evaluate("!document.querySelector('dialog')"), 'Nothing went wrong on screen');
}
