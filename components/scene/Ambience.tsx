import type { ReactNode } from 'react';
import { centreOf, type Point } from '../../lib/core/tiles';
import type { Game } from '../../lib/game/game';
import { EFFECTS } from '../../lib/items/effects';
import { BASES } from '../../lib/items/goods';
import { placeOf } from '../../lib/town/places';
import { TOWN_PLAN } from '../../lib/town/townPlan';
import { processOf, ripeness } from '../../lib/trade/brewing';
import type { Brew } from '../../lib/trade/trade';
import { gull } from '../models/backdrop';
import type { Kit } from '../models/kit';
import { bottle } from '../models/parts';
import { frame } from './frame';
import { Instances } from './instances';
import { theTown } from './town';
import { useLayer } from './useLayer';

const PUFFS = 4;
const GULLS = 6;
const DOCKS = centreOf(TOWN_PLAN.docks.bounds);
const FOUNTAIN = centreOf(placeOf('fountain'));
const GARDEN = placeOf('garden');

function plant(kit: Kit): void {
  for (let leaf = 0; leaf < 5; leaf++)
    kit.place({ yaw: leaf * 1.26, pitch: 0.7 }, () =>
      kit.post('leaf', 0.2, 0.9, [0, 0, 0], { sides: 3, taper: 0.1, sway: 0.03 }),
    );
}

const colourOf = (brew: Brew): string => EFFECTS[BASES[processOf(brew).output].effects[0]].colour;

/** Smoke and gulls, what grows in the garden and bubbles in the kettle, and the statue that grows with each gift. */
export function Ambience({ game: { world } }: { game: Game }): ReactNode {
  return useLayer({
    make: () => ({
      puffs: new Instances((kit) => kit.ball('#ffffff', 1, [0, 0, 0], { pattern: 'plain' })),
      gulls: new Instances(gull),
      plants: new Instances(plant),
      statue: new Instances((kit) => bottle(kit, [0, 0, 0], 'yellow')),
    }),
    draw({ puffs, gulls, plants, statue }) {
      const { giftsMade } = world.story;
      if (giftsMade > 0) statue.add(FOUNTAIN.x, 1.97, FOUNTAIN.z, 0, 1.6 + giftsMade * 0.8);
      const rise = ({ x, y, z }: Point, colour: string, size: number): void => {
        for (let n = 0; n < PUFFS; n++) {
          const age = (frame.seconds * 0.25 + n / PUFFS + Math.abs(x)) % 1;
          puffs
            .add(
              x + age * age * 1.2,
              y + age * 2.4,
              z + Math.sin(age * 5 + n) * 0.15,
              age * 3,
              Math.sin(age * Math.PI) * size,
            )
            .tint(colour);
        }
      };
      for (const chimney of theTown().chimneys) rise(chimney, 'cream', chimney.y > 3 ? 0.38 : 0.16);
      const { plots, kettle } = world.trade;
      if (kettle)
        rise({ ...centreOf(placeOf('kettle')), y: 2 }, colourOf(kettle), 0.15 + 0.3 * ripeness(kettle, world.tick));
      plots.forEach((brew, n) => {
        if (!brew) return;
        const { x, z } = centreOf({ x: GARDEN.x + n, z: GARDEN.z });
        const grown = ripeness(brew, world.tick);
        plants.add(x, 0.5, z, n, 0.4 + grown * 0.8);
        if (grown === 1) puffs.add(x, 1.2, z, n, 0.36).tint(colourOf(brew));
      });
      for (let n = 0; n < GULLS; n++) {
        const angle = frame.seconds * (0.25 + n * 0.03) + n * 2;
        gulls.add(
          DOCKS.x - 10 + Math.sin(angle) * (6 + n * 2),
          5 + n * 0.5 + Math.sin(angle * 3) * 0.4,
          DOCKS.z + Math.cos(angle) * (6 + n * 2),
          angle + Math.PI / 2,
        );
      }
    },
  });
}
