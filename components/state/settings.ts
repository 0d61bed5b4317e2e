import { dequal } from 'dequal';
import * as v from 'valibot';
import { create } from 'zustand';
import { PAINT_IDS } from '../../lib/building/paints';
import { REQUIREMENTS } from '../../lib/items/items';
import { QUALITIES } from '../platform/qualities';
import { readText, storageKey, writeText } from '../platform/storage';

export const SCALES = [0.85, 1, 1.2, 1.4] as const;

export const VOLUMES = [0, 0.25, 0.5, 0.75, 1] as const;

/** A value that cannot be read falls back alone, and costs the player none of the others. */
const Settings = v.object({
  quality: v.fallback(v.picklist(['auto', ...QUALITIES]), 'auto'),
  scale: v.fallback(v.picklist(SCALES), 1),
  stillness: v.fallback(v.boolean(), false),
  sound: v.fallback(v.picklist(['unasked', 'on', 'off']), 'unasked'),
  music: v.fallback(v.picklist(VOLUMES), 0.75),
  effects: v.fallback(v.picklist(VOLUMES), 1),
  material: v.fallback(v.picklist(REQUIREMENTS), 'any'),
  paint: v.fallback(v.picklist(['bare', ...PAINT_IDS]), 'cream'),
  /** The key codes that differ from the defaults, by action. */
  keys: v.fallback(v.record(v.string(), v.string()), {}),
});
const Stored = v.fallback(v.pipe(v.string(), v.parseJson(), Settings), v.parse(Settings, {}));

const readSettings = (): v.InferOutput<typeof Stored> => v.parse(Stored, readText('settings'));

export const useSettings = create(readSettings);

// Every tab shares the settings, so each writes only those that it changed, and takes on the others'.
useSettings.subscribe((settings, before) => {
  const stored = readSettings();
  const changed = Object.entries(settings).filter(([name, value]) => !dequal(value, Reflect.get(before, name)));
  const merged = { ...stored, ...Object.fromEntries(changed) };
  if (!dequal(merged, stored)) writeText('settings', JSON.stringify(merged));
});
addEventListener('storage', ({ key }) => key === storageKey('settings') && useSettings.setState(readSettings()));

export const toggleSound = (): void => useSettings.setState(({ sound }) => ({ sound: sound === 'on' ? 'off' : 'on' }));

const systemStillness = matchMedia('(prefers-reduced-motion: reduce)');
export const prefersStillness = (): boolean => useSettings.getState().stillness || systemStillness.matches;
