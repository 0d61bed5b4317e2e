import { dequal } from 'dequal';
import { idsOf } from '../../lib/core/collections';
import type { GameEvent } from '../../lib/core/events';
import type { Point } from '../../lib/core/tiles';
import { ADDITIVE_IDS, type AdditiveId } from '../../lib/items/goods';
import { VOICE_IDS } from '../../lib/story/voices';
import { useBench } from '../state/bench';
import { useSettings } from '../state/settings';
import { useToasts } from '../state/toasts';
import { useUi } from '../state/ui';
import { useBuild } from '../tools/buildMode';
import { SOUNDS, type SoundId } from './sounds';

// Which sound answers what. All of it only listens.

export interface Cue {
  sound: SoundId;
  /** Where in the town. Without this it is heard wherever the player is. */
  at?: Point;
  step?: number;
  /** Seconds to wait. */
  delay?: number;
}

const everywhere = (sound: SoundId) => (): Cue[] => [{ sound }];
const onTheSpot =
  (sound: SoundId) =>
  ({ at }: GameEvent): Cue[] => [{ sound, at }];

/** A recipe is a tune, with a note for each flavour. */
const tuneOf = (additives: readonly AdditiveId[]): Cue[] =>
  additives.map((id, n) => ({ sound: 'flavour', step: ADDITIVE_IDS.indexOf(id), delay: n * 0.13 }));

const speech = (speakerId: string): Cue => ({ sound: 'mumble', step: VOICE_IDS.indexOf(speakerId) });

const ANSWERS: { [Type in GameEvent['type']]: (event: Extract<GameEvent, { type: Type }>) => Cue[] } = {
  mixed: () => [{ sound: 'pop' }, ...tuneOf(useBench.getState().recipe.additives)],
  sold: () => [{ sound: 'till' }, { sound: 'pop', delay: 0.35 }],
  lineTold: ({ speakerId }) => [speech(speakerId), { ...speech(speakerId), delay: 1.2 }],
  crateSold: onTheSpot('till'),
  rentPaid: onTheSpot('coins'),
  brewCollected: everywhere('lift'),
  requestsPosted: everywhere('notice'),
  commissionOffered: everywhere('notice'),
  gearCameIn: everywhere('notice'),
  redBullAppeared: everywhere('notice'),
  befriended: everywhere('success'),
  commissionPaid: everywhere('success'),
  goalReached: everywhere('success'),
  giftMade: everywhere('success'),
  pledged: everywhere('success'),
  rallyBegan: everywhere('notice'),
  rallyEnded: ({ prize }) => [{ sound: prize ? 'success' : 'notice' }],
  chaseEnded: everywhere('success'),
  visitEnded: ({ findings }) => [{ sound: findings > 0 ? 'notice' : 'success' }],
  inspectorsAnnounced: everywhere('warning'),
  visitAnnounced: everywhere('warning'),
  stationSealed: everywhere('caught'),
  caught: everywhere('caught'),
  crateTaken: onTheSpot('clink'),
  chaseBegan: everywhere('whistle'),
  rankReached: everywhere('rank'),
  gateMoved: everywhere('gate'),
  floorFinished: everywhere('floor'),
  redBullTaken: everywhere('can'),
  unitHauled: everywhere('setDown'),
  slipped: onTheSpot('slip'),
  pageFound: everywhere('coins'),
  pieceBuilt: onTheSpot('pieceSet'),
  tileCleared: onTheSpot('rubble'),
};

export const cuesFor = (event: GameEvent): Cue[] => (ANSWERS[event.type] as (event: GameEvent) => Cue[])(event);

/** How far a drag's plops climb before they start again from the bottom. */
const HIGHEST_PLOP = 12;

/** Hears what the player does in the interface. Returns how to stop. */
export function listenToInterface(hear: (cues: Cue[]) => void): () => void {
  const stops = [
    useBench.subscribe(({ recipe }, before) => {
      const isOneMore = dequal(recipe.additives.slice(0, -1), before.recipe.additives);
      if (recipe !== before.recipe && useUi.getState().panel) hear(tuneOf(recipe.additives.slice(isOneMore ? -1 : 0)));
    }),
    useBuild.subscribe(({ anchor, cursor }, before) => {
      if (!anchor || !cursor || (before.anchor && cursor === before.cursor)) return;
      const { material } = useSettings.getState();
      const step = (Math.abs(cursor.x - anchor.x) + Math.abs(cursor.z - anchor.z)) % HIGHEST_PLOP;
      hear([{ sound: idsOf(SOUNDS).find((id) => id === material) ?? 'any', step }]);
    }),
    useUi.subscribe(({ panel }, before) => {
      if (panel !== before.panel && (panel?.kind === 'buyer' || panel?.kind === 'shop')) hear([speech(panel.id)]);
    }),
    useToasts.subscribe(({ toasts }, before) => {
      const newest = toasts.at(-1);
      if (newest?.tone === 'problem' && !before.toasts.includes(newest)) hear([{ sound: 'refusal' }]);
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
