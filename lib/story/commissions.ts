import { movedBy } from '../building/designs';
import { perRevision } from '../building/perRevision';
import { drawingOf, PIECES, type Blueprint, type Drawing, type Piece } from '../building/pieces';
import type { Placed } from '../building/placed';
import type { Site } from '../building/site';
import { addOnce } from '../core/collections';
import type { Emit } from '../core/events';
import { centreOf, LEVELS, sameCell, tilesOf } from '../core/tiles';
import { has } from '../town/modes';
import { befriend } from '../trade/loyalty';
import { COMMISSIONS, type Commission } from './commissionList';
import { FIRST_PLANS } from './firstPlans';
import type { Story, StoryState } from './story';

export const MOST_STARS = 3;

/** What so many stars pay, against one. */
export const payFactor = (stars: number): number => (stars === 0 ? 0 : (1 + stars) / 2);

export const starsPaid = ({ stars, commissionsDone }: Story, id: string): number =>
  stars[id] ?? Number(commissionsDone.includes(id));

export const postedCommissions = (state: StoryState): Commission[] =>
  has(state, 'trade') ? COMMISSIONS.filter(({ opensAtXp }) => state.xp >= opensAtXp) : [];

/** Those that are posted and have earned no star yet. */
export const openCommissions = (state: StoryState): Commission[] =>
  postedCommissions(state).filter(({ id }) => !state.story.commissionsDone.includes(id));

/** What is on a plot, among pieces or blueprints. */
function onPlot({ plot }: Commission, things: Pick<Placed<Piece | Blueprint>, 'inCell'>): Drawing[] {
  const found: Drawing[] = [];
  for (const { x, z } of tilesOf(plot))
    for (const level of LEVELS) for (const thing of things.inCell({ x, z, level })) found.push(drawingOf(thing));
  return found;
}

const STARS_BUILT = new Map(
  COMMISSIONS.map((commission) => [
    commission,
    perRevision(
      (site) => starsEarned(site, commission),
      ({ revisions }) => revisions.paving,
    ),
  ]),
);

function starsEarned(site: Site, commission: Commission): number {
  const built = onPlot(commission, site.pieces);
  if (commission.needs.every(({ isMet }) => isMet(built)))
    return 1 + commission.extras.filter(({ isMet }) => isMet(built)).length;
  const firstPlan = FIRST_PLANS[commission.id];
  return firstPlan && movedBy(firstPlan, commission.plot).every((piece) => isBuiltAsAsked(site, piece)) ? 1 : 0;
}

/** Whether something drawn or built is the piece asked for. */
export function isAsAsked(asked: Drawing, thing: Drawing | Piece | undefined): boolean {
  if (!thing) return false;
  const { kind, at, facing, requiredItemType } = drawingOf(thing);
  const facesRight = !PIECES[kind].turns || facing === asked.facing;
  return kind === asked.kind && sameCell(at, asked.at) && requiredItemType === asked.requiredItemType && facesRight;
}

const isBuiltAsAsked = (site: Site, asked: Drawing): boolean => isAsAsked(asked, site.pieces.inPlaceOf(asked));

/** The pieces of a commission that are neither built nor drawn. */
export function undrawnPieces(site: Site, commission: Commission): Drawing[] {
  return commission.pieces.filter(
    (piece) => !isBuiltAsAsked(site, piece) && !isAsAsked(piece, site.blueprints.inPlaceOf(piece)),
  );
}

/** A commission is judged once nothing on its plot is left to build. Each star pays once, whenever it is earned. */
export function payCommissions(state: StoryState, site: Site, emit: Emit): void {
  for (const commission of postedCommissions(state)) {
    const { id, name, plot } = commission;
    const paid = starsPaid(state.story, id);
    const isDue =
      paid < MOST_STARS && site.building.pieces.length > 0 && onPlot(commission, site.blueprints).length === 0;
    const stars = isDue ? STARS_BUILT.get(commission)!(site) : 0;
    if (stars <= paid) continue;
    const [cash, xp] = [commission.cash, commission.xp].map((pay) => pay * (payFactor(stars) - payFactor(paid)));
    addOnce(state.story.commissionsDone, id);
    state.story.stars[id] = stars;
    state.cash += cash;
    state.xp += xp;
    emit({ type: 'commissionPaid', name, cash, stars, at: centreOf(plot) });
    befriend(state.trade, commission.buyerId, stars - paid, emit);
  }
}

export function meetsNeedsAsDrawn(site: Site, commission: Commission): boolean {
  const planned = [...onPlot(commission, site.pieces), ...onPlot(commission, site.blueprints)];
  return commission.needs.every(({ isMet }) => isMet(planned));
}

/** How far each wish of a commission has come. */
export function progressOf(
  site: Site,
  commission: Commission,
): { words: string; isExtra: boolean; state: 'built' | 'drawn' | 'lacking' }[] {
  const built = onPlot(commission, site.pieces);
  const planned = [...built, ...onPlot(commission, site.blueprints)];
  return [...commission.needs, ...commission.extras].map((wish) => ({
    words: wish.words,
    isExtra: commission.extras.includes(wish),
    state: wish.isMet(built) ? 'built' : wish.isMet(planned) ? 'drawn' : 'lacking',
  }));
}
