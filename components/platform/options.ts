import type { Season } from '../../lib/town/squalls';
import { readOptions, type Options } from './readOptions';

export const options: Options = readOptions(location.search);

export const linkedGameId = ({ mode, seed, inspectors, winter }: NonNullable<Options['game']>): string =>
  `link-${mode}-${seed}${inspectors ? '-inspectors' : ''}${winter ? '-winter' : ''}`;

const fragmentAfter = (start: string): string | null =>
  location.hash.startsWith(start) ? location.hash.slice(start.length) : null;

const GHOST_FRAGMENT = '#ghost=';
export const linkToRace = ({ seed, winter }: Season, ghost: string): string =>
  `${location.origin}${location.pathname}?mode=rush&seed=${seed}${winter ? '&winter' : ''}${GHOST_FRAGMENT}${ghost}`;
export const linkedGhost = (): string | null => fragmentAfter(GHOST_FRAGMENT);

const DESIGN_FRAGMENT = '#design=';
export const linkToDesign = (design: string): string =>
  `${location.origin}${location.pathname}${DESIGN_FRAGMENT}${design}`;
export const linkedDesign = (): string | null => fragmentAfter(DESIGN_FRAGMENT);

/** Keeps the address pointing at the game being played, so that a reload resumes it. */
export function showInAddress(gameId: string | null, keepsLink = true): void {
  const { game } = readOptions(location.search);
  if (keepsLink && game && gameId === linkedGameId(game)) return;
  const address = new URL(location.href);
  for (const name of ['mode', 'seed', 'inspectors', 'winter', 'game']) address.searchParams.delete(name);
  address.hash = '';
  if (gameId) address.searchParams.set('game', gameId);
  history.replaceState(null, '', address);
}
