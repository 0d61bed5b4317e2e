export const MODES = ['story', 'rush', 'sandbox'] as const;
export type Mode = (typeof MODES)[number];
/** A sketch is a world too, but not one that a player can open. */
export type WorldMode = Mode | 'sketch';

/**
 * `town`: there is a town, a tower and a player, and workers tire. `trade`: soda, hiring, XP and rent, beyond the Yard.
 * `building`: blueprints and stockpiles. `prices`: things cost cash, and workers need beds. `goals`: the story is told.
 * `tour`: anything can be set at will. `race`: the clock is the score.
 */
export type Feature = 'town' | 'trade' | 'building' | 'prices' | 'goals' | 'tour' | 'race';

export const MODE_RULES: Record<WorldMode, { name: string; features: readonly Feature[] }> = {
  story: { name: 'Story', features: ['town', 'trade', 'building', 'prices', 'goals'] },
  rush: { name: 'Tower Rush', features: ['town', 'prices', 'race'] },
  sandbox: { name: 'Sandbox', features: ['town', 'trade', 'building', 'tour'] },
  sketch: { name: 'Sketch', features: ['building'] },
};

export const has = ({ mode }: { mode: WorldMode }, feature: Feature): boolean =>
  MODE_RULES[mode].features.includes(feature);
