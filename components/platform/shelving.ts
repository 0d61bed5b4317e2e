import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { World } from '../../lib/game/world';
import { whyUnfitToSave } from '../../lib/save/save';
// What a save is kept as in storage. A large one is deflated, so that it leaves room for the other games.

/** A late story is a third of this, and stays as plain JSON. */
export const LARGE_SAVE = 150_000;
const DEFLATED = 'deflated:';

export const shelve = (text: string): string =>
  text.length < LARGE_SAVE ? text : DEFLATED + btoa(strFromU8(deflateSync(strToU8(text), { level: 1 }), true));

/** What cannot be inflated is given back as it is, and is then refused as a damaged save. */
export function unshelve(stored: string): string {
  try {
    return stored.startsWith(DEFLATED)
      ? strFromU8(inflateSync(strToU8(atob(stored.slice(DEFLATED.length)), true)))
      : stored;
  } catch {
    return stored;
  }
}

export type Checked = { flaw: string } | { stored: string };

export function checkAndShelve(world: World, text: string): Checked {
  const flaw = whyUnfitToSave(world);
  return flaw ? { flaw } : { stored: shelve(text) };
}
