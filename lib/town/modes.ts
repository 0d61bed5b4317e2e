export const MODES = ['story', 'rush', 'sandbox'] as const;
export type Mode = (typeof MODES)[number];
/** A sketch is a world too, but not one that a player can open. */
export type WorldMode = Mode | 'sketch';

export const MODE_NAMES: Record<Mode, string> = { story: 'Story', rush: 'Tower Rush', sandbox: 'Sandbox' };
