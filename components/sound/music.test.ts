import { expect, it } from 'vitest';
import { idsOf } from '../../lib/core/collections';
import { TOWN_PLAN } from '../../lib/town/townPlan';
import { barOf } from './music';
import { SOUNDS, takeOf } from './sounds';

const THEMES = Object.values(TOWN_PLAN).map(({ theme }) => theme);
const calm = (theme) => ({ theme, isNight: false, isHurried: false });

it.each(THEMES)('plays no verse with a tune twice in an hour of the %s, and quickens in a hurry', (theme) => {
  const verses = Math.ceil(3600 / (8 * barOf(calm(theme), 0).seconds));
  const tuneful = Array.from({ length: verses }, (_, verse) => verse).filter((verse) => verse % 4 < 3);
  const played = tuneful.map((verse) =>
    JSON.stringify([0, 1, 2, 3, 4, 5, 6, 7].map((bar) => barOf(calm(theme), verse * 8 + bar))),
  );
  expect(new Set(played).size).toBe(played.length);
  expect(barOf({ ...calm(theme), isHurried: true }, 0).seconds).toBeLessThan(0.8 * barOf(calm(theme), 0).seconds);
});

it.each(idsOf(SOUNDS))('varies a repeat of %s', (id) => expect(takeOf(id, 1, 0)).not.toEqual(takeOf(id, 2, 0)));
