import { readOptions, type Options } from './readOptions';

export const options: Options = readOptions(location.search);

export const linkedGameId = ({ mode, seed, inspectors }: NonNullable<Options['game']>): string =>
  `link-${mode}-${seed}${inspectors ? '-inspectors' : ''}`;

const fragmentAfter = (start: string): string | null =>
  location.hash.startsWith(start) ? location.hash.slice(start.length) : null;

const GHOST_FRAGMENT = '#ghost=';
export const linkToRace = (seed: number, ghost: string): string =>
  `${location.origin}${location.pathname}?mode=rush&seed=${seed}${GHOST_FRAGMENT}${ghost}`;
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
  for (const name of ['mode', 'seed', 'inspectors', 'game']) address.searchParams.delete(name);
  address.hash = '';
  if (gameId) address.searchParams.set('game', gameId);
  history.replaceState(null, '', address);
}
