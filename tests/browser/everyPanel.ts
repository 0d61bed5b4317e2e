import { doorOf, placeOf } from '../../lib/town/places';
import { button, open, teleport } from './play';

/** A story with something in every list, so that each panel shows all of its controls. */
export async function openRichStory(page) {
  await open(page);
  await page.addStyleTag({ content: '* { animation: none !important } .world { display: none }' });
  await page.evaluate(() => {
    const { world, dispatch, step } = window.game;
    Object.assign(world, { xp: 6000, cash: 90_000 });
    world.tower.floorsBuilt = 2;
    world.trade.accounts.push('supplier', 'hardware', 'afterhours');
    for (const effects of [['spicy'], ['calming'], ['tingly', 'sneaky'], ['glowing']])
      world.trade.bottles.push({ effects, count: 12 });
    world.trade.plots[0] = { input: 'seed_zoomhaze', readyAt: 0 };
    world.trade.kettle = { input: 'reagent', readyAt: 0 };
    for (const name of ['Pep', 'Zing', 'Hum'])
      dispatch({ type: 'nameRecipe', name, recipe: { base: 'syrup', additives: ['chili'] } });
    step(1);
  });
}

const atPlace = (id) => async (page) => {
  await teleport(page, doorOf(placeOf(id)));
  await page.keyboard.press('KeyE');
};
const byKey = (key) => (page) => page.keyboard.press(key);

/** How to open each panel from play. */
export const PANELS = {
  ...Object.fromEntries(
    ['supplier', 'hardware', 'kim', 'bench', 'garden', 'kettle', 'kiln', 'noticeboard', 'fountain', 'dorm'].map(
      (id) => [id, atPlace(id)],
    ),
  ),
  async stockpile(page) {
    await teleport(page, { x: 14, z: 2 });
    await page.keyboard.press('KeyE');
  },
  async ledger(page) {
    await page.keyboard.press('KeyK');
    await button(page, /^Ledger/).press('Enter');
  },
  async tenants(page) {
    await page.keyboard.press('KeyK');
    await button(page, /^Tenants/).press('Enter');
  },
  async poll(page) {
    await page.evaluate(() => {
      window.game.world.tower.floorsBuilt = 7;
      window.game.step(1);
    });
    await page.keyboard.press('KeyK');
    await button(page, /^Poll/).press('Enter');
  },
  map: byKey('KeyM'),
  photo: byKey('KeyP'),
  journal: byKey('KeyJ'),
  pause: byKey('Escape'),
  async settings(page) {
    await page.keyboard.press('Escape');
    await button(page, /Settings/).press('Enter');
  },
};
