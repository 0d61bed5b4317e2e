import { useState, type ReactNode } from 'react';
import { clamp, recordOf } from '../../../lib/core/collections';
import { centreOf } from '../../../lib/core/tiles';
import { ticksIn } from '../../../lib/core/time';
import type { Game } from '../../../lib/game/game';
import type { EffectId } from '../../../lib/items/effects';
import { isRepealed } from '../../../lib/story/plot';
import { has } from '../../../lib/town/modes';
import { MCS, placeOf } from '../../../lib/town/places';
import { BUYER_IDS } from '../../../lib/trade/buyers';
import { plainMaterial } from '../../models/material';
import { BUYER_FIGURES, person } from '../../models/people';
import { useGameEvents } from '../../state/game';
import { useUi } from '../../state/ui';
import { eased, frame, turnedToward } from '../frame';
import { Instances } from '../instances';
import { useLayer } from '../useLayer';
import { addDrinker, drinkModels } from './drinkers';
import { ARMS_UP, figureOf } from './figure';

const SHOWN_METRES = 45;
/** Each shadow is a draw call. */
const SHADOW_METRES = 14;
const NOTICE_METRES = 9;
const REACTION_TICKS = ticksIn(8);
/** Pablo turns no further than his deckchair allows. */
const RECLINED_TURN = 0.25;

/** The front of the tower's plinth. */
const VOTE = { ...centreOf(MCS), z: centreOf(MCS).z + 3.3 };

interface Mood {
  yaw: number;
  drank: { effects: EffectId[]; until: number };
}

/** They turn to the player, wave if there is something to ask, fidget, and show what they have just drunk. */
export function Buyers({ game: { world } }: { game: Game }): ReactNode {
  const [moods] = useState(() => recordOf(BUYER_IDS, (): Mood => ({ yaw: 0, drank: { effects: [], until: 0 } })));
  useGameEvents((event) => {
    if (event.type === 'sold' && event.buyerId)
      Object.assign(moods[event.buyerId].drank, { effects: event.effects, until: world.tick + REACTION_TICKS });
  });
  return useLayer<string>({
    make: () => ({
      ...drinkModels(),
      ...recordOf(BUYER_IDS, (id) => new Instances((kit) => person(kit, BUYER_FIGURES[id].look), plainMaterial, true)),
    }),
    draw({ sparks, glows, ...bodies }) {
      BUYER_IDS.forEach((id, n) => {
        const [{ at, scale, pitch = 0 }, mood] = [BUYER_FIGURES[id], moods[id]];
        // They are seen at the vote, and are back at their spots by the time that anyone could get there.
        const isAtVote = isRepealed(world) && useUi.getState().panel?.kind === 'ending';
        const middle = isAtVote ? { ...VOTE, x: VOTE.x + (n - 2.5) * 1.3 } : centreOf(placeOf(id));
        if (!has(world, 'trade') || frame.focus.distanceTo(middle) > SHOWN_METRES) return;
        bodies[id].mesh.castShadow = frame.focus.distanceTo(middle) < SHADOW_METRES;
        const [x, z] = [middle.x + at[0], middle.z + at[2]];
        const isNear = frame.player.distanceTo(middle) < NOTICE_METRES;
        const wanted = isNear
          ? Math.atan2(frame.player.x - x, frame.player.z - z)
          : Math.sin(frame.seconds / 3 + n) * 0.6;
        mood.yaw = turnedToward(mood.yaw, pitch ? clamp(wanted, -RECLINED_TURN, RECLINED_TURN) : wanted, eased(5));
        const figure = {
          ...figureOf({ x, y: at[1], z, yaw: mood.yaw, doing: 'talking' }, frame.seconds * 4 + n * 9),
          scale,
          pitch,
        };
        if (world.street.chase || isAtVote) Object.assign(figure, { leftArm: ARMS_UP, rightArm: ARMS_UP });
        else if (isNear && world.street.requests.some(({ buyerId }) => buyerId === id))
          figure.leftArm = ARMS_UP - 0.4 + Math.sin(frame.seconds * 9) * 0.4;
        addDrinker(bodies[id], { sparks, glows }, figure, world.tick < mood.drank.until ? mood.drank.effects : []);
      });
    },
  });
}
